#include "swamp_game/words/standing.hpp"

#include "swamp/turns.hpp"
#include "swamp_game/words/accounts.hpp"
#include "swamp_game/words/formats.hpp"
#include "swamp_game/words/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

namespace swamp_game {
namespace {

Phrase animals_of(const swamp::Match& match, const swamp::State& state, swamp::Player player) {
    const int count = state.of(player).size();
    if (swamp::only_person(match.setup()) == match.seat_of(player)) {
        return trn("You have {count} animal.", "You have {count} animals.", count);
    }
    // Translators: {player} is a colour, such as Red.
    return trn("{player} has {count} animal.", "{player} has {count} animals.", count)
        .with("player", name_of(match, player));
}

} // namespace

std::string status_of(const swamp::Match& match, const swamp::Position& position) {
    const swamp::State& state = position.state;
    if (position.phase == swamp::Phase::over) {
        const std::string winner = name_of_side(match, state.winners().front()).english();
        return state.is_draw() ? "draw" : fmt::format("{} {}", winner, state.format.teams ? "win" : "wins");
    }
    const std::string when = position.phase == swamp::Phase::play ? fmt::format("round {}", state.round) : "setup";
    return fmt::format("{}, {} to move", when, name_of(match, state.to_move).english());
}

Phrase turn_of(const swamp::Setup& setup, swamp::Seat seat) {
    static const std::array turns{tr("Red's turn"),   tr("Blue's turn"), tr("Yellow's turn"), tr("Purple's turn"),
                                  tr("Green's turn"), tr("Pink's turn"), tr("White's turn"),  tr("Black's turn")};
    return swamp::only_person(setup) == seat ? tr("Your turn") : turns.at(index_of(seat));
}

Phrase turn_of(const swamp::Setup& setup, const Roster& roster, swamp::Seat seat) {
    const Sitter& sitter = roster[seat];
    if (sitter.naming != Sitter::Naming::own_name || swamp::only_person(setup) == seat) {
        return turn_of(setup, seat);
    }
    return (setup.viewpoint.is_distant ? tr("{name}'s turn") : tr("{name}, your turn")).with("name", sitter.short_name);
}

Phrase outlook_of(const swamp::Match& match, const swamp::Position& position) {
    if (position.phase == swamp::Phase::over) {
        return {};
    }
    std::vector<Phrase> sentences;
    for (std::size_t player = 0; position.phase == swamp::Phase::play && player < position.state.players; ++player) {
        sentences.push_back(animals_of(match, position.state, static_cast<swamp::Player>(player)));
        if (position.state.format.is_feast()) {
            sentences.push_back(
                trn("And {count} capture.", "And {count} captures.", position.state.captures.at(player)));
        }
    }
    sentences.push_back(turn_of(match.setup(), match.seat_of(position.state.to_move)));
    return core::joined(std::move(sentences));
}

Phrase briefing_of(const swamp::Match& match, const Roster& roster) {
    const swamp::State& state = match.state();
    if (match.position().phase != swamp::Phase::play ||
        !((state.spent & state.of(state.to_move)) - match.position().stunned).empty()) {
        return {};
    }
    std::vector<Phrase> lines;
    const bool is_first_turn = state.round == 1 && state.to_move == swamp::Player{};
    if (!swamp::only_person(match.setup()) && swamp::count_of_people(match.setup()) > 1 && !is_first_turn) {
        lines.push_back(turn_of(match.setup(), roster, match.seat_of(state.to_move)));
    }
    std::vector<Phrase> events;
    if (state.round == 1) {
        events.push_back(introduction_to(match));
    }
    for (std::size_t move = match.moves().size();
         move-- > 0 && match.position_at(move).state.to_move != state.to_move;) {
        if (std::holds_alternative<swamp::Resign>(match.moves()[move])) {
            events.push_back(account_of(match, move));
        }
    }
    std::array<int, 3> lost{};
    for (const swamp::Loss loss : swamp::losses_in(match)) {
        ++lost.at(index_of(loss.kind));
    }
    if (const Phrase animals = count_of_kinds(lost); !animals.empty()) {
        // Translators: {animals} is such as "2 frogs and 1 fly".
        events.push_back(tr("You lost {animals}.").with("animals", animals));
    }
    lines.push_back(core::joined(std::move(events)));
    return core::joined(std::move(lines), "\n");
}

Phrase captures_of(const swamp::State& state, swamp::Player player) {
    return trn("{count} capture", "{count} captures", state.captures.at(index_of(player)));
}

Phrase headcount_of(const swamp::State& state, swamp::Player player) {
    const int count = state.side_of(player).size();
    // Animals win a Feast too, which is worth a word once it is in sight. For a team it always is.
    if (state.format.teams) {
        return trn("Team: {count}/{total} animals", "Team: {count}/{total} animals", count)
            .with("total", state.areas_to_win());
    }
    if (3 * count >= 2 * state.areas_to_win()) {
        return trn("{count} of {total} animals", "{count} of {total} animals", count)
            .with("total", state.areas_to_win());
    }
    return trn("{count} animal", "{count} animals", state.of(player).size());
}

Phrase warning_of(const swamp::Match& match, const swamp::State& state, const swamp::Threat& threat) {
    const Phrase attacker =
        name_of(match.seat_of(state.owner_at(threat.action.from)), state.kind_at(threat.action.from));
    // Translators: {animal} is "Red's frog", "Blue's snake" and so on.
    const std::array warnings{
        trn("{animal} can capture {count} fly.", "{animal} can capture {count} flies.", threat.haul.size()),
        tr("{animal} can capture a frog."), tr("{animal} can exchange with a snake.")};
    return Phrase(warnings.at(index_of(state.kind_at(threat.haul.first())))).with("animal", attacker);
}

Phrase dangers_of(const swamp::Match& match, const swamp::State& state, std::span<const swamp::Threat> threats) {
    std::vector<Phrase> sentences;
    for (const swamp::Threat& threat : threats) {
        std::vector<Phrase> areas;
        for (const swamp::Area area : threat.haul) {
            areas.push_back(verbatim(match.board().name_of(area)));
        }
        sentences.push_back(warning_of(match, state, threat));
        sentences.push_back(tr("From {start} to {end}.")
                                .with("start", verbatim(match.board().name_of(threat.action.from)))
                                .with("end", core::listed(std::move(areas))));
    }
    return threats.empty() ? tr("No threats") : core::joined(std::move(sentences));
}

Phrase reach_of(const swamp::Match& match, swamp::Area enemy) {
    const swamp::State& state = match.state();
    const int prey = (swamp::range_of(match.board(), state, enemy) & state.of(state.to_move)).size();
    return core::joined(
        {tr("{animal} can reach the ringed areas now.")
             .with("animal", name_of(match.seat_of(state.owner_at(enemy)), state.kind_at(enemy))),
         prey == 0 ? tr("of your animals", "None of yours is there.")
                   : trn("of your animals", "{count} of yours is there!", "{count} of yours are there!", prey)});
}

Phrase record_of(const Results& results) {
    if (results == Results()) {
        return {};
    }
    return core::joined({trn("games", "Won {count}", "Won {count}", results.wins),
                         trn("games", "lost {count}", "lost {count}", results.losses),
                         results.draws == 0 ? Phrase() : trn("games", "drawn {count}", "drawn {count}", results.draws)},
                        ", ");
}

Phrase round_of(const swamp::Position& position) {
    if (position.phase < swamp::Phase::play) {
        return tr("Setting up");
    }
    return tr("Round {round}").with("round", position.state.round);
}

Phrase news_of(const swamp::Match& match, std::size_t shown, swamp::Player player, std::size_t most_extras) {
    const swamp::Position& position = match.position_at(shown);
    if (position.phase >= swamp::Phase::play && position.state.of(player).empty()) {
        return tr("Out of the game");
    }
    const std::optional<swamp::Turn> turn = swamp::last_turn_of(match, shown, player);
    return turn ? tally_of(match, turn->first, turn->end, most_extras) : Phrase();
}

Phrase growth_of(const swamp::Match& match, std::size_t shown, swamp::Player player) {
    const std::optional<swamp::Turn> turn = swamp::last_turn_of(match, shown, player);
    const auto count_at = [&](std::size_t move) { return match.position_at(move).state.of(player).size(); };
    return turn ? tr("Went from {before} to {after}.")
                      .with("before", count_at(turn->first))
                      .with("after", count_at(turn->end))
                : Phrase();
}

} // namespace swamp_game
