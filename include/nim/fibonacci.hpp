#pragma once

#include "nim/position.hpp"

#include <algorithm>
#include <array>

namespace nim {

/// 1, 1, 2, 3, 5...
inline constexpr std::array<Count, 90> fibonacci_numbers = [] {
    std::array<Count, 90> numbers{1, 1};
    for (std::size_t index = 2; index < numbers.size(); ++index) {
        numbers.at(index) = numbers.at(index - 1) + numbers.at(index - 2);
    }
    return numbers;
}();

/// The place of the biggest that is no more than `number`, which is at least 1. It is never the first or the last.
inline std::size_t fibonacci_place(Count number) {
    const auto above = std::upper_bound(fibonacci_numbers.begin(), fibonacci_numbers.end() - 1, number);
    return static_cast<std::size_t>(above - fibonacci_numbers.begin()) - 1;
}

/// The number as a sum of them, each the biggest that fits: 12 is 8, 3 and 1.
inline Counts doses_in(Count number) {
    Counts doses;
    while (number > 0) {
        doses.push_back(fibonacci_numbers.at(fibonacci_place(number)));
        number -= doses.back();
    }
    return doses;
}

} // namespace nim
