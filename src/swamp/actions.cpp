#include "swamp/actions.hpp"

#include "swamp/displacement.hpp"
#include "swamp/reach.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace swamp {

std::vector<Action> simple_actions(const Board& board, const State& state, Area from) {
    std::vector<Action> actions;
    if (!state.occupied().contains(from)) {
        return actions;
    }
    const std::array<Verb, 4> verbs = verbs_of(state.kind_at(from));
    const Reach reach = reach_of(board, state, from);
    for (std::size_t index = 0; index < verbs.size(); ++index) {
        if (verbs[index] != Verb::displace) {
            for (const Area to : reach[index]) {
                actions.push_back(action_to(board, state, from, verbs[index], to));
            }
        }
    }
    return actions;
}

std::vector<Action> distinct_actions(const Board& board, const State& state, Area from) {
    std::vector<Action> actions = simple_actions(board, state, from);
    std::vector<Action> pushes = displacements(board, state, from);
    if (pushes.empty()) {
        return actions;
    }
    // Only a DISPLACE can end like another action. The first to bring a position about stands for it.
    std::ranges::stable_sort(pushes, {}, &Action::steps);
    actions.insert(actions.end(), pushes.begin(), pushes.end());
    std::set<std::tuple<decltype(State::owned), decltype(State::kinds), AreaSet>> seen;
    std::vector<Action> distinct;
    for (const Action& action : actions) {
        State after = state;
        apply(board, after, action);
        if (seen.emplace(after.owned, after.kinds, after.spent).second) {
            distinct.push_back(action);
        }
    }
    return distinct;
}

bool is_idle(const Board& board, const State& state, const Action& action) {
    return action.verb == Verb::no_action || (action.verb == Verb::eat && victims_of(board, state, action).empty());
}

} // namespace swamp
