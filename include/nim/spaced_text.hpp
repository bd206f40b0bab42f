#pragma once

#include "nim/notation.hpp"

#include <algorithm>

// What the readers of piles and of setup lines share.

namespace nim {

/// Stands for the spaces that typesetters and spreadsheets put between thousands. Plain text never holds it.
inline constexpr char digit_space = '\v';

inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/// Spreadsheets put quotes round their cells.
inline bool is_space(char byte) {
    return byte == ' ' || byte == '\t' || byte == digit_space || byte == '"';
}

inline bool is_comma(char byte) {
    return byte == ',' || byte == ';';
}

inline bool is_gap(char byte) {
    return is_space(byte) || is_comma(byte);
}

/// Removes the longest start of `text` whose every byte passes, and returns it.
template <typename Test>
std::string_view take_while(std::string_view& text, const Test& test) {
    const auto end = std::find_if_not(text.begin(), text.end(), test);
    const std::string_view taken(text.begin(), end);
    text.remove_prefix(taken.size());
    return taken;
}

/// Plain text that still tells tabs and digit spaces from other spaces, since they show where a number ends.
std::string spaced_text(std::string_view text);
/// `spaced` comes from `text`.
TypedPiles read_spaced_piles(std::string_view spaced, std::string_view text);

} // namespace nim
