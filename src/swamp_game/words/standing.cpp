#include "swamp_game/words/standing.hpp"

#include "swamp_game/words/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

namespace swamp_game {
namespace {

Phrase animals_of(const swamp::Match& match, const swamp::State& state, swamp::Player player) {
    const int count = state.of(player).size();
    if (only_person(match.setup()) == match.seat_of(player)) {
        return trn("You have {count} animal.", "You have {count} animals.", count);
    }
    // Translators: {player} is Red, Blue, Yellow or Purple.
    return trn("{player} has {count} animal.", "{player} has {count} animals.", count)
        .with("player", name_of(match, player));
}

Phrase reason_for_stop(swamp::Ending ending) {
    if (ending == swamp::Ending::stalemate) {
        return trn("No animal came or went for {count} round.", "No animal came or went for {count} rounds.",
                   swamp::stalemate_rounds);
    }
    return trn("{count} round has been played.", "All {count} rounds have been played.", swamp::last_round);
}

Phrase decision_on_points(const swamp::Match& match) {
    const swamp::State& state = match.state();
    const std::vector<swamp::Player> winners = state.winners();
    if (winners.size() > 1) {
        return tr("Animals and captures are level.");
    }
    const Phrase winner = name_of(match, winners.front());
    if (std::ranges::count(state.owned, state.of(winners.front()).size(), &swamp::AreaSet::size) > 1) {
        return tr("{player} has the most captures, with animals level.").with("player", winner);
    }
    return tr("{player} has the most animals.").with("player", winner);
}

} // namespace

std::string status_of(const swamp::Match& match, const swamp::Position& position) {
    const swamp::State& state = position.state;
    if (position.phase == swamp::Phase::over) {
        const std::vector<swamp::Player> winners = state.winners();
        return winners.size() == 1 ? fmt::format("{} wins", name_of(match, winners.front()).english()) : "draw";
    }
    const std::string when = position.phase == swamp::Phase::play ? fmt::format("round {}", state.round) : "setup";
    return fmt::format("{}, {} to move", when, name_of(match, state.to_move).english());
}

Phrase turn_of(const swamp::Setup& setup, swamp::Seat seat) {
    static const std::array turns{tr("Red's turn"), tr("Blue's turn"), tr("Yellow's turn"), tr("Purple's turn")};
    return only_person(setup) == seat ? tr("Your turn") : turns.at(index_of(seat));
}

Phrase outlook_of(const swamp::Match& match, const swamp::Position& position) {
    if (position.phase == swamp::Phase::over) {
        return {};
    }
    std::vector<Phrase> sentences;
    for (std::size_t player = 0; position.phase == swamp::Phase::play && player < position.state.players; ++player) {
        sentences.push_back(animals_of(match, position.state, static_cast<swamp::Player>(player)));
    }
    sentences.push_back(turn_of(match.setup(), match.seat_of(position.state.to_move)));
    return core::joined(std::move(sentences));
}

Phrase captures_of(const swamp::State& state, swamp::Player player) {
    return trn("{count} capture", "{count} captures", state.captures.at(index_of(player)));
}

Phrase dangers_of(const swamp::Board& board, std::span<const swamp::Threat> threats) {
    swamp::AreaSet victims;
    for (const swamp::Threat threat : threats) {
        victims |= swamp::AreaSet(threat.victim);
    }
    if (victims.empty()) {
        return tr("No threats");
    }
    std::vector<Phrase> areas;
    for (const swamp::Area area : victims) {
        areas.push_back(verbatim(board.name_of(area)));
    }
    // Translators: {areas} is a list such as "A0 and B2".
    return trn("{count} animal is in danger, on {areas}.", "{count} animals are in danger, on {areas}.", victims.size())
        .with("areas", core::listed(std::move(areas)));
}

Phrase headline_of(const swamp::Match& match) {
    const std::vector<swamp::Player> winners = match.state().winners();
    if (winners.size() > 1) {
        return tr("nobody has won", "A draw");
    }
    const swamp::Seat seat = match.seat_of(winners.front());
    return only_person(match.setup()) == seat ? tr("You win!") : tr("{player} wins!").with("player", name_of(seat));
}

Phrase reason_for_end(const swamp::Match& match) {
    const swamp::State& state = match.state();
    const std::vector<swamp::Player> winners = state.winners();
    const Phrase winner = name_of(match, winners.front());
    if (state.ending == swamp::Ending::areas) {
        return trn("{player} ended round {round} on {count} area.", "{player} ended round {round} on {count} areas.",
                   state.of(winners.front()).size())
            .with("player", winner)
            .with("round", state.round);
    }
    if (state.ending != swamp::Ending::elimination) {
        return core::joined({reason_for_stop(state.ending), decision_on_points(match)});
    }
    if (winners.size() > 1) {
        return tr("The last two snakes left the board together.");
    }
    return tr("Only {player} has animals left.").with("player", winner);
}

} // namespace swamp_game
