#pragma once

#include "nim/position.hpp"

#include <string>

namespace nim {

/// How many binary digits the biggest of the numbers needs; at least 1.
std::size_t binary_width(const Counts& numbers);

/// Padded with zeros to at least `width` digits.
std::string to_binary(Count number, std::size_t width = 1);

/// How many of the numbers have a one in each of the `binary_width` columns, leftmost first.
std::vector<std::size_t> column_counts(const Counts& numbers);

} // namespace nim
