#pragma once

#include "swamp/state.hpp"

namespace swamp::computer {

/// Each side has one player among the first so many.
template <typename Set>
std::size_t side_count(const BasicState<Set>& state) {
    return state.format.teams ? 2U : state.players;
}

template <typename Set>
int sides_left(const BasicState<Set>& state) {
    int left = 0;
    for (std::size_t side = 0; side < side_count(state); ++side) {
        left += state.side_of(static_cast<Player>(side)).empty() ? 0 : 1;
    }
    return left;
}

/// A player of the other side that would rank highest if the game stopped now.
template <typename Set>
Player strongest_rival(const BasicState<Set>& state, Player player) {
    if (side_count(state) == 2) {
        return static_cast<Player>(1 - index_of(player) % 2);
    }
    Player strongest{};
    std::pair best{-1, -1};
    for (std::size_t index = 0; index < state.players; ++index) {
        if (const auto other = static_cast<Player>(index); other != player && state.standing_of(other) > best) {
            strongest = other;
            best = state.standing_of(other);
        }
    }
    return strongest;
}

/// Above, at or below zero as the player would win, draw or lose if the game stopped now.
template <typename Set>
int lead_of(const BasicState<Set>& state, Player player) {
    const auto [score, tie_break] = state.standing_of(player);
    const auto [rival_score, rival_tie_break] = state.standing_of(strongest_rival(state, player));
    return score != rival_score ? score - rival_score : std::clamp(tie_break - rival_tie_break, -1, 1);
}

/// What a side has yet to capture in a Feast, which is more than any board holds in another game.
template <typename Set>
int captures_to_go(const BasicState<Set>& state, Player player) {
    constexpr int beyond_reach = 1 << 24;
    return state.captures_to_win().value_or(beyond_reach) - state.captures_of_side(player);
}

} // namespace swamp::computer
