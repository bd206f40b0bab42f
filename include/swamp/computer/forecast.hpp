#pragma once

#include "swamp/computer/geography.hpp"
#include "swamp/state.hpp"

namespace swamp::computer {

/// A sure win, on the scale of `forecast`.
inline constexpr int certainty = 1 << 16;
/// So many points of rating double a player's odds.
inline constexpr int rating_per_doubling = 1024;

inline constexpr std::size_t trait_count = 30;
using Traits = std::array<int, trait_count>;

/// The measures of a side's position, between two turns, that a rating is a weighted sum of.
template <typename Set>
Traits traits_of(const BasicGeography<Set>& geography, const BasicState<Set>& state, Player player);
/// The player's chance of winning from a position between two turns, from 0 to `certainty`.
template <typename Set>
int forecast(const BasicGeography<Set>& geography, const BasicState<Set>& state, Player player);

} // namespace swamp::computer
