#include "platform/text_runs.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace platform {
namespace {

struct ScriptBlock {
    char32_t first;
    char32_t last;
    std::string_view script;
};

constexpr std::string_view common_script = "Zyyy";

// SDL2_ttf must be told a script to shape it, and utf8proc does not know them. Those left out need no shaping.
constexpr auto script_blocks = std::to_array<ScriptBlock>({
    {0x0041, 0x02FF, "Latn"}, {0x0370, 0x03FF, "Grek"}, {0x0400, 0x052F, "Cyrl"},   {0x0530, 0x058F, "Armn"},
    {0x0590, 0x05FF, "Hebr"}, {0x0600, 0x06FF, "Arab"}, {0x0700, 0x074F, "Syrc"},   {0x0750, 0x077F, "Arab"},
    {0x0780, 0x07BF, "Thaa"}, {0x07C0, 0x07FF, "Nkoo"}, {0x0870, 0x08FF, "Arab"},   {0x0900, 0x097F, "Deva"},
    {0x0980, 0x09FF, "Beng"}, {0x0A00, 0x0A7F, "Guru"}, {0x0A80, 0x0AFF, "Gujr"},   {0x0B00, 0x0B7F, "Orya"},
    {0x0B80, 0x0BFF, "Taml"}, {0x0C00, 0x0C7F, "Telu"}, {0x0C80, 0x0CFF, "Knda"},   {0x0D00, 0x0D7F, "Mlym"},
    {0x0D80, 0x0DFF, "Sinh"}, {0x0E00, 0x0E7F, "Thai"}, {0x0E80, 0x0EFF, "Laoo"},   {0x0F00, 0x0FFF, "Tibt"},
    {0x1000, 0x109F, "Mymr"}, {0x1100, 0x11FF, "Hang"}, {0x1780, 0x17FF, "Khmr"},   {0x1800, 0x18AF, "Mong"},
    {0x1E00, 0x1EFF, "Latn"}, {0x1F00, 0x1FFF, "Grek"}, {0xAC00, 0xD7FF, "Hang"},   {0xFB1D, 0xFB4F, "Hebr"},
    {0xFB50, 0xFDFF, "Arab"}, {0xFE70, 0xFEFC, "Arab"}, {0x1E900, 0x1E95F, "Adlm"},
});

enum class Kind { left_to_right, right_to_left, number, sign };

struct Word {
    TextRun run;
    Kind kind;
};

const utf8proc_property_t& properties_of(char32_t character) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

bool is_space(char32_t character) {
    return properties_of(character).category == UTF8PROC_CATEGORY_ZS;
}

bool is_invisible(char32_t character) {
    return properties_of(character).ignorable != 0;
}

/// Marks and joiners go wherever the letter before them goes.
bool is_attached(char32_t character) {
    const int category = properties_of(character).category;
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC || category == UTF8PROC_CATEGORY_ME ||
           character == U'\u200C' || character == U'\u200D';
}

Kind kind_of(char32_t character) {
    switch (properties_of(character).bidi_class) {
    case UTF8PROC_BIDI_CLASS_L: return Kind::left_to_right;
    case UTF8PROC_BIDI_CLASS_R:
    case UTF8PROC_BIDI_CLASS_AL: return Kind::right_to_left;
    case UTF8PROC_BIDI_CLASS_EN:
    case UTF8PROC_BIDI_CLASS_AN: return Kind::number;
    default: return Kind::sign;
    }
}

std::string_view script_of(char32_t character) {
    const auto block = std::ranges::find_if(
        script_blocks, [&](const ScriptBlock& each) { return each.first <= character && character <= each.last; });
    return block == script_blocks.end() ? common_script : block->script;
}

/// Whether the first character is the point of 1.5 or the colon of 12:30, given a digit before it.
bool continues_number(std::u32string_view rest) {
    return rest.size() > 1 && properties_of(rest[0]).bidi_class == UTF8PROC_BIDI_CLASS_CS &&
           kind_of(rest[1]) == Kind::number;
}

std::vector<Word> in_reading_order(std::u32string_view line) {
    std::vector<Word> words;
    for (; !line.empty(); line.remove_prefix(1)) {
        const char32_t character = line.front();
        const Kind kind = kind_of(character);
        const std::string_view script = script_of(character);
        const auto continues = [&](const Word& word) {
            return is_attached(character) || (word.kind == Kind::number && continues_number(line)) ||
                   (kind != Kind::sign && kind == word.kind && script == word.run.script);
        };
        if (words.empty() || !continues(words.back())) {
            words.push_back({{.script = script}, kind});
        }
        words.back().run.text += character;
    }
    return words;
}

/// One past the last word of the right-to-left phrase that starts at `first`.
std::size_t end_of_phrase(const std::vector<Word>& words, std::size_t first) {
    std::size_t end = first + 1;
    for (std::size_t next = end; next < words.size() && words[next].kind != Kind::left_to_right; ++next) {
        // A number is part of the name if it touches it, or is in the name's own digits.
        const bool is_own_number =
            words[next].kind == Kind::number && (next == end || words[next].run.script == words[first].run.script);
        if (words[next].kind == Kind::right_to_left || is_own_number) {
            end = next + 1;
        }
    }
    return end;
}

} // namespace

bool needs_glyph(char32_t character) {
    return !is_space(character) && !is_invisible(character) &&
           properties_of(character).category != UTF8PROC_CATEGORY_CC;
}

std::vector<TextRun> words_of(std::u32string_view line) {
    const std::vector<Word> words = in_reading_order(line);
    std::vector<TextRun> runs;
    while (runs.size() < words.size()) {
        const std::size_t first = runs.size();
        if (words[first].kind != Kind::right_to_left) {
            runs.push_back(words[first].run);
            continue;
        }
        for (std::size_t end = end_of_phrase(words, first); end > first; --end) {
            const Word& word = words[end - 1];
            runs.push_back(word.run);
            runs.back().direction = word.kind == Kind::number ? Direction::left_to_right : Direction::right_to_left;
        }
    }
    return runs;
}

std::vector<TextRun> letters_of(const TextRun& word) {
    std::vector<TextRun> letters;
    for (const char32_t character : word.text) {
        if (letters.empty() || !is_attached(character)) {
            letters.push_back({.script = word.script, .direction = word.direction});
        }
        letters.back().text += character;
    }
    if (word.direction == Direction::right_to_left) {
        std::ranges::reverse(letters);
    }
    return letters;
}

std::u32string unshaped(const TextRun& run) {
    std::u32string text;
    for (const TextRun& letter : letters_of(run)) {
        text += letter.text;
    }
    std::erase_if(text, is_invisible);
    std::ranges::replace_if(text, is_space, U' ');
    return text;
}

} // namespace platform
