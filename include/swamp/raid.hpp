#pragma once

#include "swamp/actions.hpp"

namespace swamp {

struct Raid {
    /// As few as can be, of which only the last captures. Empty if no way to play the turn captures anything.
    std::vector<Action> actions;
    /// How many plans were looked at: a measure of the time taken that is the same on every machine.
    std::size_t plans = 0;
};

/// How the player to move can capture one of `targets` in the rest of this turn, with any help from its other animals
/// but no other capture. It is exact for all targets.
Raid find_raid(const Board& board, const State& state, AreaSet targets);
/// The same for any enemy.
Raid find_raid(const Board& board, const State& state);
/// In a game of two, the animals of the player to move that could be a raid's first prey if all stayed where they are.
AreaSet open_to_raids(const Board& board, State state);

} // namespace swamp
