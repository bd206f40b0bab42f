#pragma once

#include "online/sheet.hpp"
#include "table/game.hpp"

namespace table {

/// How a distant game stands. The server and each player work it out alike.
struct Outcome {
    std::optional<std::size_t> to_move; ///< None once it is over.
    std::vector<std::size_t> winners;
    bool is_conceded = false; ///< All other sides have resigned, though by the rules it could go on.
};

template <Playable Game>
Outcome outcome_of(const typename Game::Match& match, const online::Sheet& sheet) {
    if (Game::is_over(match)) {
        return {.to_move = std::nullopt, .winners = Game::winners(match)};
    }
    if (std::vector<std::size_t> winners = sheet.last_side(Game::sides_in_play(match)); !winners.empty()) {
        return {.to_move = std::nullopt, .winners = std::move(winners), .is_conceded = true};
    }
    return {.to_move = Game::seat_to_move(match, match.moves().size()), .winners = {}};
}

} // namespace table
