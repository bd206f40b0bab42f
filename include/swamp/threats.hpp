#pragma once

#include "swamp/actions.hpp"

// All of these look one action ahead, with the board as it stands.

namespace swamp {

/// What one enemy animal could do to a player.
struct Threat {
    Action action; ///< Its worst.
    AreaSet haul;  ///< What that would remove. They are all of one kind.
    int stake = 0; ///< 1 for a fly and 3 for a frog; 2 for a snake, which costs the attacker its own.
    AreaSet prey;  ///< Every animal that one or another of its actions could remove.

    bool operator==(const Threat&) const = default;
};

/// The most at stake first.
std::vector<Threat> threats_to(const Board& board, const State& state, Player player);
/// At most so many of the first of those, leaving out any whose haul is in an earlier one's.
std::vector<Threat> worst_of(std::span<const Threat> threats, std::size_t most);
AreaSet prey_of(std::span<const Threat> threats);
/// The player's animals that are some threat's prey.
AreaSet endangered(const Board& board, const State& state, Player player);
/// Where the animal on an area could go, hatch a fly or make a capture.
AreaSet range_of(const Board& board, const State& state, Area animal);

} // namespace swamp
