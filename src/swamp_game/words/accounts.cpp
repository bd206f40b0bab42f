#include "swamp_game/words/accounts.hpp"

#include "swamp/names.hpp"
#include "swamp_game/words/names.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace swamp_game {
namespace {

using swamp::Kind;
using swamp::Verb;

int captures_by(const swamp::Match& match, std::size_t move) {
    const swamp::State& before = match.position_at(move).state;
    return match.position_at(move + 1).state.captures.at(index_of(before.to_move)) -
           before.captures.at(index_of(before.to_move));
}

Phrase toll_of(int captures) {
    return captures == 0 ? Phrase() : trn("{count} animal was captured.", "{count} animals were captured.", captures);
}

/// With {animal} left to fill. A verb may have to agree with its animal, so no two kinds share a sentence.
Phrase deed_of(Kind kind, Verb verb) {
    // Translators: {animal} is "Red's fly", "Blue's frog" and so on, of the kind that the context names.
    static const std::array<std::array<Phrase, 4>, 3> deeds{{
        {tr("of a fly", "{animal} moved."), tr("of a fly", "{animal} evolved."), tr("of a fly", "{animal} doubled."),
         tr("of a fly", "{animal} waited.")},
        {tr("of a frog", "{animal} moved."), tr("of a frog", "{animal} evolved."),
         tr("of a frog", "{animal} devolved."), tr("of a frog", "{animal} waited.")},
        {tr("of a snake", "{animal} moved."), tr("of a snake", "{animal} devolved."),
         tr("of a snake", "{animal} displaced."), tr("of a snake", "{animal} exchanged.")},
    }};
    const std::array<Verb, 4> verbs = swamp::verbs_of(kind);
    return deeds.at(index_of(kind)).at(static_cast<std::size_t>(std::ranges::find(verbs, verb) - verbs.begin()));
}

Phrase account_of_action(swamp::Seat seat, Kind kind, Verb verb, int captures) {
    if (verb == Verb::eat && captures > 0) {
        return trn("of a frog", "{animal} ate {count} fly.", "{animal} ate {count} flies.", captures)
            .with("animal", name_of(seat, kind));
    }
    return core::joined({deed_of(kind, verb).with("animal", name_of(seat, kind)), toll_of(captures)});
}

Phrase route_of(const swamp::Board& board, const swamp::Action& action) {
    const auto named = [&board](swamp::Area area) { return verbatim(board.name_of(area)); };
    if (action.steps == 0) {
        return tr("On {area}.").with("area", named(action.from));
    }
    std::vector<Phrase> sentences{
        // Translators: both are names of areas, such as A0.
        tr("From {start} to {end}.").with("start", named(action.from)).with("end", named(action.to()))};
    for (std::size_t step = 0; step < action.steps; ++step) {
        if (const std::optional<swamp::Area> push = action.pushes.at(step)) {
            sentences.push_back(tr("The fly on {start} is pushed to {end}.")
                                    .with("start", named(action.path.at(step)))
                                    .with("end", named(*push)));
        }
    }
    return core::joined(std::move(sentences));
}

/// Empty for an action that is not worth telling of by itself.
Phrase times_done(Verb verb, int count) {
    switch (verb) {
    case Verb::displace: return trn("in a turn", "Displaced\u00a0{count}.", "Displaced\u00a0{count}.", count);
    case Verb::evolve: return trn("in a turn", "Evolved\u00a0{count}.", "Evolved\u00a0{count}.", count);
    case Verb::double_up: return trn("in a turn", "Doubled\u00a0{count}.", "Doubled\u00a0{count}.", count);
    case Verb::exchange: return trn("in a turn", "Exchanged\u00a0{count}.", "Exchanged\u00a0{count}.", count);
    case Verb::devolve: return trn("in a turn", "Devolved\u00a0{count}.", "Devolved\u00a0{count}.", count);
    case Verb::move: return trn("in a turn", "Moved\u00a0{count}.", "Moved\u00a0{count}.", count);
    default: return {};
    }
}

} // namespace

Phrase tally_of(const swamp::Match& match, std::size_t first, std::size_t end, std::size_t most_extras) {
    std::array<int, swamp::all_verbs.size()> counts{};
    int captures = 0;
    for (std::size_t move = first; move < end; ++move) {
        captures += captures_by(match, move);
        if (const swamp::Action* action = std::get_if<swamp::Action>(&match.moves()[move])) {
            ++counts.at(static_cast<std::size_t>(action->verb));
        } else if (const swamp::State& before = match.position_at(move).state;
                   std::holds_alternative<swamp::EndTurn>(match.moves()[move])) {
            counts.at(static_cast<std::size_t>(Verb::devolve)) += before.ready(Kind::snake).size();
        }
    }
    std::vector<Phrase> deeds;
    const auto tell = [&](std::initializer_list<Verb> verbs, std::size_t most_deeds) {
        for (const Verb verb : verbs) {
            if (const int count = counts.at(static_cast<std::size_t>(verb)); count > 0 && deeds.size() < most_deeds) {
                deeds.push_back(times_done(verb, count));
            }
        }
    };
    tell({Verb::double_up, Verb::exchange}, all_deeds);
    if (const int eaten = captures - counts.at(static_cast<std::size_t>(Verb::exchange)); eaten > 0) {
        deeds.push_back(trn("in a turn", "Captured\u00a0{count}.", "Captured\u00a0{count}.", eaten));
    }
    tell({Verb::evolve, Verb::devolve, Verb::displace, Verb::move},
         std::max<std::size_t>(1, deeds.size() + most_extras));
    if (std::holds_alternative<swamp::Resign>(match.moves().at(end - 1))) {
        deeds.push_back(tr("in a turn", "Resigned."));
    }
    return deeds.empty() ? tr("in a turn", "Waited.") : core::joined(std::move(deeds));
}

Phrase account_of(const swamp::Match& match, std::size_t move) {
    const swamp::State& before = match.position_at(move).state;
    const swamp::Seat seat = match.seat_of(before.to_move);
    const int captures = captures_by(match, move);
    const swamp::Move& made = match.moves()[move];
    if (const swamp::Action* action = std::get_if<swamp::Action>(&made)) {
        return account_of_action(seat, before.kind_at(action->from), action->verb, captures);
    }
    if (std::holds_alternative<swamp::EndTurn>(made)) {
        // Translators: {player} is a colour, such as Red, and "the rest" are that player's other animals.
        return core::joined({tr("{player} let the rest wait.").with("player", name_of(seat)), toll_of(captures)});
    }
    if (std::holds_alternative<swamp::Resign>(made)) {
        return tr("{player} resigned.").with("player", name_of(seat));
    }
    if (std::holds_alternative<swamp::TakeHome>(made)) {
        return tr("{player} chose a home.").with("player", name_of(seat));
    }
    return tr("{player} placed a fly.").with("player", name_of(seat));
}

Phrase whereabouts_of(const swamp::Board& board, const swamp::Move& move) {
    if (const swamp::Action* action = std::get_if<swamp::Action>(&move)) {
        return route_of(board, *action);
    }
    if (const swamp::PlaceFly* place = std::get_if<swamp::PlaceFly>(&move)) {
        return tr("On {area}.").with("area", verbatim(board.name_of(place->area)));
    }
    const swamp::TakeHome* take = std::get_if<swamp::TakeHome>(&move);
    return take == nullptr ? Phrase() : name_of(board, take->home);
}

Phrase report_of(const swamp::Match& match, std::size_t move) {
    return core::joined({account_of(match, move), whereabouts_of(match.board(), match.moves()[move])});
}

Phrase name_of(const swamp::Match& match, const swamp::Turn& turn) {
    const Phrase player = name_of(match, turn.player);
    if (turn.round == 0) {
        return tr("Setting up, {player}").with("player", player);
    }
    return tr("Round {round}, {player}").with("round", turn.round).with("player", player);
}

} // namespace swamp_game
