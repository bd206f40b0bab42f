#include "swamp/reach.hpp"

namespace swamp {
namespace {

Reach fly_reach(const Board& board, Area from, AreaSet empty) {
    const AreaSet steps = board.neighbours(from) & empty;
    const AreaSet dirt = board.areas_of(Terrain::dirt);
    return {steps, steps & board.areas_of(Terrain::lily), dirt.contains(from) ? steps & dirt : AreaSet(),
            AreaSet(from)};
}

Reach frog_reach(const Board& board, Area from, AreaSet enterable) {
    const AreaSet landings = board.jumps(from) & enterable;
    return {landings, landings & board.areas_of(Terrain::water), board.neighbours(from) & enterable, AreaSet(from)};
}

Reach snake_reach(const Board& board, const State& state, Area from, AreaSet empty, AreaSet enemies) {
    const AreaSet flies = enemies & state.of(Kind::fly);
    AreaSet within_two = board.neighbours(from);
    AreaSet at_three;
    AreaSet push_starts = board.neighbours(from) & flies;
    for (const Area first : board.neighbours(from) & empty) {
        AreaSet beyond;
        for (const Area second : board.neighbours(first) & empty) {
            beyond |= board.neighbours(second);
        }
        within_two |= board.neighbours(first);
        at_three |= beyond - AreaSet(first);
        push_starts |= ((board.neighbours(first) | beyond) & flies).empty() ? AreaSet() : AreaSet(first);
    }
    const AreaSet snakes = enemies & state.of(Kind::snake);
    const AreaSet enterable = empty | (enemies - snakes);
    return {at_three & enterable, (within_two & enterable) | AreaSet(from), push_starts,
            (within_two | at_three) & snakes};
}

void find_three_steps(const Board& board, AreaSet empty, Area to, Action& action) {
    const AreaSet between = empty - AreaSet(to);
    for (const Area first : board.neighbours(action.from) & between) {
        const AreaSet seconds = board.neighbours(first) & board.neighbours(to) & between;
        if (!seconds.empty()) {
            action.steps = 3;
            action.path = {first, seconds.first(), to};
            return;
        }
    }
}

} // namespace

Reach reach_of(const Board& board, const State& state, Area from) {
    const AreaSet occupied = state.occupied();
    const AreaSet empty = board.areas() - occupied;
    const Kind kind = state.kind_at(from);
    if (kind == Kind::fly) {
        return fly_reach(board, from, empty);
    }
    const AreaSet enemies = state.enemies_of(state.owner_at(from));
    return kind == Kind::frog ? frog_reach(board, from, empty | (enemies & state.of(Kind::fly)))
                              : snake_reach(board, state, from, empty, enemies);
}

AreaSet destinations(const Board& board, const State& state, Area from, Verb verb) {
    const std::array<Verb, 4> verbs = verbs_of(state.kind_at(from));
    for (std::size_t index = 0; index < verbs.size(); ++index) {
        if (verbs[index] == verb) {
            return reach_of(board, state, from)[index];
        }
    }
    return {};
}

Action action_to(const Board& board, const State& state, Area from, Verb verb, Area to) {
    Action action{.from = from, .verb = verb};
    if (to == from) {
        return action;
    }
    const Kind kind = state.kind_at(from);
    const bool jumps = kind == Kind::frog && verb != Verb::devolve;
    const bool goes_three = kind == Kind::snake && verb == Verb::move;
    if (!jumps && !goes_three && board.neighbours(from).contains(to)) {
        action.steps = 1;
        action.path[0] = to;
        return action;
    }
    const AreaSet passable = jumps ? board.areas() : board.areas() - state.occupied();
    const AreaSet middles = board.neighbours(from) & board.neighbours(to) & passable;
    if (goes_three || middles.empty()) {
        find_three_steps(board, passable, to, action);
    } else {
        action.steps = 2;
        // A frog is seen to leap over an animal where it can.
        const AreaSet hurdles = middles & state.occupied();
        action.path = {(hurdles.empty() ? middles : hurdles).first(), to};
    }
    return action;
}

AreaSet steps_towards(const Board& board, Area at, AreaSet flies, AreaSet open, std::size_t steps_left) {
    AreaSet steps = board.neighbours(at) & flies;
    if (steps_left > 1) {
        for (const Area next : board.neighbours(at) & open) {
            if (!steps_towards(board, next, flies, open, steps_left - 1).empty()) {
                steps |= AreaSet(next);
            }
        }
    }
    return steps;
}

} // namespace swamp
