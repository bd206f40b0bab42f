#pragma once

#include "online/membership.hpp"
#include "table/game.hpp"

#include <chrono>
#include <optional>

namespace table {

/// One go at a game, from its opening until now or until a restart.
template <Playable Game>
struct Attempt {
    typename Game::Match match;
    std::vector<typename Game::Move> undone; ///< What redo would play, in order.

    /// Who is to move after so many moves.
    Seat seat_at(std::size_t move_count) const {
        const std::size_t seat = Game::seat_to_move(match, move_count);
        if (!match.setup().viewpoint.reaches(seat)) {
            return Seat::distant;
        }
        return Game::is_computer(match, seat) ? Seat::computer : Seat::person;
    }

    /// How many moves came before a person's last. None if no person has moved.
    std::optional<std::size_t> undo_point() const {
        for (std::size_t count = match.moves().size(); count > 0; --count) {
            if (seat_at(count - 1) == Seat::person) {
                return count - 1;
            }
        }
        return std::nullopt;
    }

    bool is_touched() const { return !undone.empty() || undo_point().has_value(); }
};

/// All that is kept of a game.
template <Playable Game>
struct Record : Attempt<Game> {
    typename Game::Origin origin{};
    bool played = false;   ///< A person has moved in it here, which flies that were placed for them are not.
    bool helped = false;   ///< A hint was given, or a move taken back, in any attempt.
    bool recorded = false; ///< Its result has been counted, so that finishing it again adds none.
    std::vector<Attempt<Game>> earlier{}; ///< Put aside by restarts, oldest first.
    std::vector<Attempt<Game>> later{};   ///< Left by undoing restarts, latest first.
    std::chrono::sys_seconds saved_at{};  ///< The epoch if that is not known.
    std::optional<online::Membership> online{};
};

} // namespace table
