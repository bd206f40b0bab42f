#pragma once

#include "swamp/actions.hpp"

namespace swamp::computer {

inline constexpr std::size_t verb_count = all_verbs.size();

/// Tells apart the actions of a turn by their animal, verb and destination.
inline std::size_t slot_of(const Action& action, std::size_t area_count) {
    return (index_of(action.from) * verb_count + static_cast<std::size_t>(action.verb)) * area_count +
           index_of(action.to());
}

inline std::size_t slot_count(std::size_t area_count) {
    return area_count * verb_count * area_count;
}

/// 32 bits of luck that are always the same for a key, such as a seed plus a slot.
constexpr std::uint64_t scrambled(std::uint64_t key) {
    key *= 0x9e3779b97f4a7c15U;
    return ((key ^ (key >> 32U)) * 0xbf58476d1ce4e5b9U) >> 32U;
}

} // namespace swamp::computer
