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

/// A setup as one short line to hand to others: "3-5-7 misere max3 nurse second". It leaves out the seed.
std::string setup_line(const Setup& setup);
/// Reads a setup line, or bare piles, and validates it. Throws core::InputError.
Setup parse_setup_line(std::string_view text);

} // namespace nim
