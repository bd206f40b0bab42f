#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <utility>

// What Master's network is told. A feature has one of a few values, and each value has a row of weights.

namespace swamp::master {

template <std::size_t Count>
using Rows = std::array<std::uint16_t, Count>;

/// Some features that are told together, with the number of values of each.
template <std::size_t Count>
struct Features {
    std::array<int, Count> ranges;

    constexpr std::size_t row_count() const {
        return static_cast<std::size_t>(std::accumulate(ranges.begin(), ranges.end(), 0));
    }
    /// The rows of the `copy`th use of these features. A value past its range counts as the last.
    constexpr Rows<Count> rows(const std::array<int, Count>& values, std::size_t copy = 0) const {
        return rows(values, static_cast<int>(copy * row_count()), std::make_index_sequence<Count>());
    }

private:
    template <std::size_t... Index>
    constexpr Rows<Count> rows(const std::array<int, Count>& values, int first,
                               std::index_sequence<Index...> /*each*/) const {
        return {static_cast<std::uint16_t>(std::exchange(first, first + ranges[Index]) +
                                           std::min(values[Index], ranges[Index] - 1))...};
    }
};

/// Of an animal on an area, with a copy for each kind: four of what it could do there, its dangers, its friends, and
/// the steps to the enemy's flies, frogs and snakes.
inline constexpr Features<9> spot_features{{24, 16, 40, 40, 32, 24, 8, 8, 8}};
/// Of a side: its flies, frogs and snakes; the enemy's; the animals and the captures that it lacks; the stalemate
/// clock; the round; and the format.
inline constexpr Features<11> side_features{{26, 8, 6, 20, 8, 6, 26, 20, 15, 10, 12}};
/// Of a side's next turn: its growth, and the animals that it would then lack; its meal, and the captures that it
/// would then lack; the frogs and the snakes that it could make; the frogs that it could eat; the dirt and the lily
/// pads that are nearest to it; and how soon it comes. Then of later turns: the dirt that doubling could fill in two,
/// and in four; the lily pads beside the first of that, and how many of them have water within a jump; the lily pads
/// beside all of it; and the parents that are far from every hunter.
inline constexpr Features<16> outlook_features{{12, 14, 10, 14, 7, 7, 6, 14, 10, 4, 14, 14, 7, 7, 8, 10}};
/// Of an action: its verb, its victims, and what it does to the animals that have yet to act.
inline constexpr Features<3> deed_features{{36, 54, 36}};

using Spot = Rows<spot_features.ranges.size()>;
using Side = Rows<side_features.ranges.size()>;
using Outlook = Rows<outlook_features.ranges.size()>;
using Deed = Rows<deed_features.ranges.size()>;

inline constexpr std::size_t spot_rows = 3 * spot_features.row_count();

} // namespace swamp::master
