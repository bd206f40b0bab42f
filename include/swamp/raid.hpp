#pragma once

#include "swamp/actions.hpp"

namespace swamp {

struct Raid {
    /// As few as can be, of which only the last captures. Empty if no way to play the turn captures anything.
    std::vector<Action> actions;
    /// How many plans were looked at: a measure of the time taken that is the same on every machine.
    std::size_t plans = 0;
};

/// How the player to move can capture in the rest of this turn, with any help from its other animals. It is exact.
Raid find_raid(const Board& board, const State& state);

} // namespace swamp
