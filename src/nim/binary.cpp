#include "nim/binary.hpp"

#include <fmt/format.h>

#include <bit>
#include <limits>

namespace nim {

std::size_t binary_width(const Counts& numbers) {
    Count all_digits = 1;
    for (const Count number : numbers) {
        all_digits |= number;
    }
    return static_cast<std::size_t>(std::numeric_limits<Count>::digits - std::countl_zero(all_digits));
}

std::string to_binary(Count number, std::size_t width) {
    return fmt::format("{:0{}b}", number, width);
}

std::vector<std::size_t> column_counts(const Counts& numbers) {
    std::vector<std::size_t> counts(binary_width(numbers));
    for (const Count number : numbers) {
        for (std::size_t digit = 0; digit < counts.size(); ++digit) {
            counts[counts.size() - 1 - digit] += static_cast<std::size_t>((number >> digit) & 1U);
        }
    }
    return counts;
}

} // namespace nim
