#pragma once

#include "core/fields.hpp"

#include <algorithm>
#include <string_view>

namespace nim_game {

/// Low enough that a sum of all the counters of a player's progress fits an int.
inline constexpr int max_counter = 100'000'000;

inline int read_counter(const core::Json& json, std::string_view key) {
    return static_cast<int>(core::count_or(json, key, 0, max_counter));
}

/// Whatever is written must open again.
inline int storable(int counter) {
    return std::clamp(counter, 0, max_counter);
}

} // namespace nim_game
