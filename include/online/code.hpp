#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// A game's code, which people read aloud. Of each set of characters that look alike, it uses one.

namespace online {

inline constexpr std::string_view code_alphabet = "0123456789CFHJKMNPRTVWXY";
inline constexpr std::size_t code_length = 9;

/// Takes any letter case, spaces and dashes, and a look-alike for the real thing. None if it is no code.
std::optional<std::string> code_in(std::string_view typed);
/// "K7M 2XP 49C".
std::string spaced(std::string_view code);

} // namespace online
