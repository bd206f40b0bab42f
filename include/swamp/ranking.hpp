#pragma once

#include "swamp/state.hpp"

#include <vector>

namespace swamp {

/// Until the game stops by a stalemate or at the last round, counting this one, if no animal comes or goes.
int rounds_until_stop(const State& state);

/// Of a game that has stopped: whether a side that lost is level with the winner on what counts first.
bool is_tie_broken(const State& state);

struct Rank {
    Player player{};
    int place = 1; ///< Those who are level share one.
};

/// Winners first, and then as a stalemate would rank them. Those who are out come last.
std::vector<Rank> ranking_of(const State& state);

} // namespace swamp
