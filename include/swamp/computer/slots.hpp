#pragma once

#include "swamp/actions.hpp"

namespace swamp::computer {

inline constexpr std::size_t verb_count = 8;

/// Tells apart the actions of a turn by their animal, verb and destination.
inline std::size_t slot_of(const Action& action, std::size_t area_count) {
    return (index_of(action.from) * verb_count + static_cast<std::size_t>(action.verb)) * area_count +
           index_of(action.to());
}

inline std::size_t slot_count(std::size_t area_count) {
    return area_count * verb_count * area_count;
}

} // namespace swamp::computer
