#pragma once

#include "online/sheet.hpp"

namespace online {

/// Something in a distant game, other than a move, that a player should be told of.
struct Happening {
    enum class Kind {
        joined,
        handed_over,
        came_back,
        resigned,
        reacted,
        asked,    ///< To take a move back.
        declined, ///< `seat` had asked.
        taken_back,
        rematch,
        move_refused,
        take_back_refused,
        hand_over_refused,
        moves_lost ///< The server has forgotten some, and the game as it was is kept beside this one.
    };

    Kind kind = Kind::joined;
    std::size_t seat = 0;
    Reaction reaction = Reaction::hello;

    bool operator==(const Happening&) const = default;
};

/// The sheets have the same number of seats.
std::vector<Happening> happenings_between(const Sheet& before, const Sheet& after);

} // namespace online
