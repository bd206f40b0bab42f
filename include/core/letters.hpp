#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace core {

/// What someone typed or pasted, as one line of valid, composed UTF-8. Line ends and tabs become spaces, and other
/// controls are dropped, as are the marks that would turn the text around them back to front.
std::string one_line(std::string_view text);

/// Where each letter of a line starts, as a reader counts them with their accents, and then where the last ends.
std::vector<std::size_t> letter_bounds(std::string_view line);
std::size_t letter_count(std::string_view line);

inline constexpr char32_t replacement_character = U'\uFFFD';

/// The replacement character stands for each byte that is not UTF-8.
std::u32string decoded(std::string_view text);
std::string encoded(std::u32string_view text);

/// Each letter's capital, where it has one.
std::string capitals(std::string_view line);

} // namespace core
