#pragma once

#include "swamp/actions.hpp"

// The move generator for inner loops: nothing here allocates. An animal of any player stands on `from`.

namespace swamp {

/// Where each of an animal's actions can end, in the order of `verbs_of`. One that stays has the animal's own area,
/// DOUBLE has the newcomer's, and DISPLACE has the first steps that lead to a push.
using Reach = std::array<AreaSet, 4>;

Reach reach_of(const Board& board, const State& state, Area from);
/// One entry of `reach_of`; empty for a verb that is not the animal's.
AreaSet destinations(const Board& board, const State& state, Area from, Verb verb);

/// The action to one of a verb's destinations, by a shortest path. Not for DISPLACE.
Action action_to(const Board& board, const State& state, Area from, Verb verb, Area to);

/// The steps from `at` that enter one of `flies`, or lead to one over `open` areas in `steps_left` steps in all.
AreaSet steps_towards(const Board& board, Area at, AreaSet flies, AreaSet open, std::size_t steps_left);

} // namespace swamp
