#pragma once

#include "core/random.hpp"
#include "swamp/actions.hpp"
#include "swamp/computer/deadline.hpp"
#include "swamp/computer/geography.hpp"
#include "swamp/computer/weights.hpp"

namespace swamp::computer {

/// How a greedy player goes about a turn.
struct Style {
    const Weights* weights = nullptr;
    int noise = 4;                          ///< Each action's gain is raised by a random amount below this.
    bool thorough = false;                  ///< Asks every ready animal afresh before each action, which takes longer.
    bool displaces = false;                 ///< Listing DISPLACE actions takes longer than the rest of a turn.
    int attention = int{AreaSet::capacity}; ///< If `thorough`: after so many actions, flies and frogs wait.
    std::span<const int> leanings;          ///< If not empty, added to the gains, by `slot_of`.
    Deadline deadline; ///< Past it, the rest of the turn is played neither thoroughly nor with DISPLACE.
};

/// Takes one action at a time, by what it gains at once, until no animal is ready. It does not end the turn.
/// The actions are appended to `record`, if there is one; only their last step is filled in, but for DISPLACE.
template <typename Set>
void play_greedily(const BasicGeography<Set>& geography, BasicState<Set>& state, const Style& style,
                   core::Random& random, std::vector<Action>* record = nullptr);

/// The recorded actions of a turn from `state`, with their whole paths.
std::vector<Action> with_paths(const Board& board, State state, std::vector<Action> actions);

} // namespace swamp::computer
