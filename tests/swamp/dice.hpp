#pragma once

#include "core/random.hpp"
#include "swamp/displacement.hpp"
#include "swamp/reach.hpp"

namespace swamp {

/// Random::below divides twice, which costs as much as the rest of an action. The bias here is under 1 in 10^7.
inline int quick_below(int bound, core::Random& random) {
    return static_cast<int>(((random.next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
}

inline Action random_displacement(const Board& board, const State& state, Area from, Area first, core::Random& random) {
    Displacement displacement(board, state, from);
    displacement.choose(first);
    for (;;) {
        const AreaSet choices = displacement.choices();
        const int count = choices.size();
        const int pick = quick_below(count + (displacement.is_complete() ? 1 : 0), random);
        if (pick == count) {
            return displacement.action();
        }
        displacement.choose(choices.nth(pick));
    }
}

/// Each entry of the reach is as likely as any other, and a DISPLACE goes on at random, so any result can come.
inline Action random_action(const Board& board, const State& state, Area from, core::Random& random) {
    const Reach reach = reach_of(board, state, from);
    std::array<int, 5> before{};
    for (std::size_t index = 0; index < reach.size(); ++index) {
        before[index + 1] = before[index] + reach[index].size();
    }
    const int pick = quick_below(before.back(), random);
    const std::size_t index =
        std::size_t{pick >= before[1]} + std::size_t{pick >= before[2]} + std::size_t{pick >= before[3]};
    const Verb verb = verbs_of(state.kind_at(from))[index];
    const Area to = reach[index].nth(pick - before[index]);
    return verb == Verb::displace ? random_displacement(board, state, from, to, random)
                                  : action_to(board, state, from, verb, to);
}

/// One of a set that is not empty.
inline Area random_area(AreaSet areas, core::Random& random) {
    return areas.nth(quick_below(areas.size(), random));
}

} // namespace swamp
