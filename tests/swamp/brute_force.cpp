#include "brute_force.hpp"

#include <set>
#include <tuple>

using namespace swamp;

namespace test {
namespace {

class Visited {
public:
    bool add(const State& state) { return seen_.emplace(state.owned, state.kinds, state.spent, state.to_move).second; }

private:
    std::set<std::tuple<decltype(State::owned), decltype(State::kinds), AreaSet, Player>> seen_;
};

std::vector<Action> every_action(const Board& board, const State& state) {
    std::vector<Action> actions;
    for (const Area from : state.ready()) {
        const std::vector<Action> own = distinct_actions(board, state, from);
        actions.insert(actions.end(), own.begin(), own.end());
    }
    return actions;
}

void finish_turn(Match& match, Visited& visited, const std::function<void(const Match&)>& visit) {
    const State state = match.state();
    const std::size_t move_count = match.moves().size();
    for (const Action& choice : every_action(match.board(), state)) {
        match.play(choice);
        if (visited.add(match.state())) {
            if (match.state().is_over() || state.ready().size() == 1) {
                visit(match);
            } else {
                finish_turn(match, visited, visit);
            }
        }
        match.rewind(move_count);
    }
}

} // namespace

std::optional<std::size_t> actions_to_capture(const Board& board, const State& state) {
    Visited visited;
    std::vector<State> layer{state};
    for (std::size_t count = 1; !layer.empty(); ++count) {
        std::vector<State> next_layer;
        for (const State& before : layer) {
            for (const Action& choice : every_action(board, before)) {
                State next = before;
                apply(board, next, choice);
                if (next.captures != state.captures) {
                    return count;
                }
                if (visited.add(next)) {
                    next_layer.push_back(next);
                }
            }
        }
        layer = std::move(next_layer);
    }
    return std::nullopt;
}

bool is_raid(const Board& board, State state, const std::vector<Action>& actions) {
    const auto captures = state.captures;
    for (const Action& step : actions) {
        if (state.captures != captures) {
            return false;
        }
        validate(board, state, step);
        apply(board, state, step);
    }
    return state.captures != captures;
}

void for_each_turn(Match match, const std::function<void(const Match&)>& visit) {
    Visited visited;
    finish_turn(match, visited, visit);
}

} // namespace test
