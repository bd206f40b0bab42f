#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace platform {

enum class Direction { left_to_right, right_to_left };

/// Text of one script and direction, in the order in which it is read.
struct TextRun {
    std::u32string text;
    std::string_view script; ///< Its ISO 15924 code.
    Direction direction = Direction::left_to_right;
};

/// False for spaces, joiners and the like, which are no reason to look for another font.
bool needs_glyph(char32_t character);

/// A line's words, numbers and single signs as they stand from left to right. The line itself is English, so unlike
/// in Unicode's algorithm a score after a right-to-left name stays on its right.
std::vector<TextRun> words_of(std::u32string_view line);

/// A word's letters, each with its marks, as they stand from left to right.
std::vector<TextRun> letters_of(const TextRun& word);

/// The best that can be handed to a renderer which only sets one glyph after another.
std::u32string unshaped(const TextRun& run);

} // namespace platform
