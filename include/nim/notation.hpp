#pragma once

#include "nim/setup.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace nim {

struct TypedPiles {
    Counts piles;
    std::optional<std::string> warning; ///< What was passed over, and may have been meant.
};

/// Piles as people type them: "3 4 5", "3,4,5", "3-4-5", "[3, 4, 5]". Throws core::InputError.
TypedPiles read_piles(std::string_view text);
/// Whether the text holds only spaces and separators, as the empty row of a spreadsheet does.
bool is_blank(std::string_view text);

} // namespace nim
