#include "core/letters.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

namespace core {
namespace {

using Code = utf8proc_int32_t;

/// Removes the first code point, or else one byte that starts none.
Code take_code(std::string_view& text) {
    Code code = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    return length > 0 ? code : Code{replacement_character};
}

void append(Code code, std::string& text) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data()));
}

bool breaks_line(Code code) {
    const utf8proc_category_t category = utf8proc_category(code);
    return (code >= '\t' && code <= '\r') || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

bool is_unwanted(Code code) {
    const bool sets_direction = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return utf8proc_category(code) == UTF8PROC_CATEGORY_CC || sets_direction || code == 0xFEFF;
}

} // namespace

std::string one_line(std::string_view text) {
    std::string line;
    while (!text.empty()) {
        if (const Code code = take_code(text); breaks_line(code)) {
            line += ' ';
        } else if (!is_unwanted(code)) {
            append(code, line);
        }
    }
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> composed(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(line.c_str())), std::free);
    return composed ? std::string(reinterpret_cast<const char*>(composed.get())) : line;
}

std::vector<std::size_t> letter_bounds(std::string_view line) {
    std::vector<std::size_t> bounds;
    Code previous = 0;
    Code state = 0;
    for (std::string_view rest = line; !rest.empty();) {
        const std::size_t start = line.size() - rest.size();
        const Code code = take_code(rest);
        if (start == 0 || utf8proc_grapheme_break_stateful(previous, code, &state)) {
            bounds.push_back(start);
        }
        previous = code;
    }
    bounds.push_back(line.size());
    return bounds;
}

std::size_t letter_count(std::string_view line) {
    return letter_bounds(line).size() - 1;
}

std::u32string decoded(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        characters += static_cast<char32_t>(take_code(text));
    }
    return characters;
}

std::string encoded(std::u32string_view text) {
    std::string bytes;
    for (const char32_t character : text) {
        append(static_cast<Code>(character), bytes);
    }
    return bytes;
}

std::string capitals(std::string_view line) {
    std::string text;
    while (!line.empty()) {
        append(utf8proc_toupper(take_code(line)), text);
    }
    return text;
}

} // namespace core
