#include "swamp/actions.hpp"

namespace swamp {
namespace {

template <typename Set>
void capture(BasicState<Set>& state, Player captor, Set victims) {
    if (!victims.empty()) {
        state.remove(victims);
        state.captures[index_of(captor)] += victims.size();
        state.restart_clock();
    }
}

template <typename Set>
Set flies_beside(const Board& board, const BasicState<Set>& state, Area frog) {
    return (Set(board.neighbours(frog)) & state.of(Kind::fly)) - state.side_of(state.owner_at(frog));
}

/// The snake has been lifted off the board.
template <typename Set>
void push_flies(BasicState<Set>& state, Player pusher, const Action& action) {
    for (std::size_t step = 0; step < action.steps; ++step) {
        const Area area = action.path[step];
        if (const std::optional<Area> place = action.pushes[step]) {
            state.put(*place, {.owner = state.owner_at(area), .kind = Kind::fly, .spent = true});
            state.remove(area);
        } else {
            capture(state, pusher, Set(area) & state.occupied());
        }
    }
}

template <typename Set>
Set pushed_off(const BasicState<Set>& state, const Action& action) {
    Set victims;
    // Where the fly that each step meets stood at first, since an earlier step may have pushed it there.
    std::array<Set, max_steps> origins{};
    for (std::size_t step = 0; step < action.steps; ++step) {
        origins[step] = Set(action.path[step]) & state.occupied();
        for (std::size_t earlier = 0; earlier < step; ++earlier) {
            if (action.pushes[earlier] == action.path[step]) {
                origins[step] = origins[earlier];
            }
        }
        if (!action.pushes[step]) {
            victims |= origins[step];
        }
    }
    return victims;
}

} // namespace

template <typename Set>
void apply(const Board& board, BasicState<Set>& state, const Action& action) {
    const Player player = state.owner_at(action.from);
    const Kind kind = state.kind_at(action.from);
    const Area to = action.to();
    std::uint8_t involved = state.bits_of_side(player);
    if (action.verb == Verb::double_up) {
        state.spent |= Set(action.from);
        state.restart_clock();
    } else {
        if (action.verb == Verb::eat) {
            capture(state, player, flies_beside(board, state, action.from));
        } else if (action.verb == Verb::exchange) {
            involved |= state.bits_of_side(state.owner_at(to));
        }
        state.owned[index_of(player)] -= Set(action.from);
        state.kinds[index_of(kind)] -= Set(action.from);
        state.spent -= Set(action.from);
        if (action.verb == Verb::displace) {
            push_flies(state, player, action);
        } else {
            capture(state, player, Set(to) & state.occupied());
        }
    }
    if (const std::optional<Kind> after = kind_after(kind, action.verb)) {
        state.put(to, {.owner = player, .kind = *after, .spent = true});
    }
    if (action.verb == Verb::exchange || state.side_of(player) == state.occupied()) {
        check_elimination(state, involved);
    }
}

template <typename Set>
Set victims_of(const Board& board, const BasicState<Set>& state, const Action& action) {
    switch (action.verb) {
    case Verb::eat: return flies_beside(board, state, action.from);
    case Verb::displace: return pushed_off(state, action);
    default: return (Set(action.to()) & state.occupied()) - Set(action.from);
    }
}

template void apply(const Board&, State&, const Action&);
template void apply(const Board&, SmallState&, const Action&);
template AreaSet victims_of(const Board&, const State&, const Action&);
template SmallSet victims_of(const Board&, const SmallState&, const Action&);

} // namespace swamp
