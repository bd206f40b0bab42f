#pragma once

#include "swamp/actions.hpp"

// All of these look one action ahead, with the board as it stands.

namespace swamp {

/// What one enemy animal could do to a player.
struct Threat {
    Area attacker{};
    AreaSet prey;  ///< Every animal that one or another of its actions could remove.
    AreaSet haul;  ///< What the worst of those actions would. They are all of one kind.
    int stake = 0; ///< The haul's worth: 1 for a fly, 3 for a frog and 5 for a snake.

    bool operator==(const Threat&) const = default;
};

/// The most at stake first.
std::vector<Threat> threats_to(const Board& board, const State& state, Player player);
/// The player's animals that are some threat's prey.
AreaSet endangered(const Board& board, const State& state, Player player);
/// Where the animal on an area could go, hatch a fly or make a capture.
AreaSet range_of(const Board& board, const State& state, Area animal);

} // namespace swamp
