#pragma once

#include <string>
#include <variant>
#include <vector>

namespace school {

using CsvCell = std::variant<std::string, std::size_t>;
using CsvRow = std::vector<CsvCell>;

/// As RFC 4180 has it, in UTF-8 with the byte-order mark by which Excel knows that. Text that starts as a formula or a
/// number does gets an apostrophe in front.
std::string csv_of(const std::vector<CsvRow>& rows);

} // namespace school
