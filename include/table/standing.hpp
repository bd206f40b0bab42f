#pragma once

#include "table/distant_table.hpp"
#include "table/record.hpp"
#include "table/shelves.hpp"

#include <algorithm>

namespace table {

/// For a record that is `online`.
template <Playable Game>
Standing standing_of(const Record<Game>& record) {
    const online::Membership& member = record.online.value();
    const std::size_t moves = record.match.moves().size();
    Standing standing{.outcome = outcome_of<Game>(record.match, member.sheet), .has_unsent = member.confirmed < moves};
    standing.is_own_turn = member.is_playing() && standing.outcome.to_move == member.ticket.seat;
    for (std::size_t ply = 0; ply < moves && !standing.has_moved; ++ply) {
        standing.has_moved = Game::seat_to_move(record.match, ply) == member.ticket.seat;
    }
    return standing;
}

/// Nothing is left to play, or to send.
template <Playable Game>
bool is_finished(const Record<Game>& record) {
    if (!record.online) {
        return Game::is_over(record.match);
    }
    const Standing standing = standing_of(record);
    return !standing.outcome.to_move && !standing.has_unsent;
}

template <Playable Game>
Shelf shelf_of(const Record<Game>& record) {
    if (is_finished(record)) {
        return Shelf::finished;
    }
    return record.played ? Shelf::played : Shelf::unplayed;
}

/// The same moves, as a game at one screen.
template <Playable Game>
typename Game::Match played_here(const typename Game::Match& match) {
    typename Game::Match local(Game::seen_from(match.setup(), {}));
    for (const typename Game::Move& move : match.moves()) {
        local.play(move);
    }
    return local;
}

} // namespace table
