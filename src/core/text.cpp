#include "core/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <utility>

namespace core {
namespace {

using CodePoint = utf8proc_int32_t;

constexpr std::size_t max_quoted_characters = 32;
constexpr CodePoint not_utf8 = -1;

struct Lookalikes {
    CodePoint first;
    CodePoint last;
    char plain;
};

/// What Unicode's own tables do not tell.
constexpr std::array<Lookalikes, 7> lookalikes{{
    {'\t', '\r', ' '},
    {0x0085, 0x0085, ' '}, // Next line.
    {0x00D7, 0x00D7, 'x'},
    {0x200B, 0x200B, ' '}, // Unicode would drop the zero-width space, and so join the numbers that it parts.
    {0x2010, 0x2015, '-'},
    {0x2061, 0x2064, ' '}, // The same goes for the invisible comma and operators.
    {0x2212, 0x2212, '-'},
}};

struct Character {
    std::string_view bytes;
    CodePoint code = not_utf8;
};

/// Removes the first character of `text`, or the first byte if that starts none.
Character take_character(std::string_view& text) {
    CodePoint code = not_utf8;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    const Character character{.bytes = text.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1), .code = code};
    text.remove_prefix(character.bytes.size());
    return character;
}

/// What utf8proc's `options` make of one character.
std::string mapped(CodePoint code, int options) {
    std::array<CodePoint, 4> codes{}; // No case, wide form or accented letter maps to more than four.
    const utf8proc_ssize_t count = utf8proc_decompose_char(code, codes.data(), std::ssize(codes),
                                                           static_cast<utf8proc_option_t>(options), nullptr);
    std::string text;
    for (std::size_t index = 0; std::cmp_less(index, count); ++index) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        const utf8proc_ssize_t length = utf8proc_encode_char(codes.at(index), bytes.data());
        text.append(bytes.begin(), bytes.begin() + length);
    }
    return text;
}

/// Replaces each character by what `change` makes of it. Bytes that are not UTF-8 stay, for a message to point at.
template <typename Change>
std::string with_each_changed(std::string_view text, const Change& change) {
    std::string changed;
    while (!text.empty()) {
        const Character character = take_character(text);
        changed += character.code == not_utf8 ? std::string(character.bytes) : change(character);
    }
    return changed;
}

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

bool is_printable_ascii(char byte) {
    return byte >= ' ' && byte <= '~';
}

bool is_line_break(utf8proc_category_t category) {
    return category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

std::string plain_character(const Character& character) {
    for (const Lookalikes& run : lookalikes) {
        if (character.code >= run.first && character.code <= run.last) {
            return {run.plain};
        }
    }
    const utf8proc_category_t category = utf8proc_category(character.code);
    if (category == UTF8PROC_CATEGORY_ZS || is_line_break(category)) {
        return " ";
    }
    if (category == UTF8PROC_CATEGORY_CF) {
        return mapped(character.code, UTF8PROC_IGNORE);
    }
    // Of the compatibility forms only the wide ones, since the others would make 32 of "3²".
    if (utf8proc_get_property(character.code)->decomp_type == UTF8PROC_DECOMP_TYPE_WIDE) {
        return mapped(character.code, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);
    }
    return std::string(character.bytes);
}

bool is_printable(CodePoint code) {
    if (code == not_utf8) {
        return false;
    }
    const utf8proc_category_t category = utf8proc_category(code);
    return category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CN && !is_line_break(category);
}

} // namespace

std::string plain_text(std::string_view text) {
    if (std::all_of(text.begin(), text.end(), [](char byte) { return is_printable_ascii(byte); })) {
        return std::string(text);
    }
    return with_each_changed(text, plain_character);
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size(); start += parts.back().size() + 1) {
        parts.push_back(text.substr(start, text.find(separator, start) - start));
    }
    return parts;
}

std::string_view take_word(std::string_view& text) {
    text = trimmed(text);
    const std::string_view word = text.substr(0, text.find(' '));
    text = trimmed(text.substr(word.size()));
    return word;
}

std::string lower_case(std::string_view text) {
    if (!std::all_of(text.begin(), text.end(), [](char byte) { return is_ascii(byte); })) {
        return with_each_changed(text, [](const Character& one) { return mapped(one.code, UTF8PROC_CASEFOLD); });
    }
    std::string lower(text);
    for (char& byte : lower) {
        if (byte >= 'A' && byte <= 'Z') {
            byte = static_cast<char>(byte - 'A' + 'a');
        }
    }
    return lower;
}

std::string sort_key(std::string_view text) {
    return with_each_changed(text, [](const Character& one) {
        return mapped(one.code, UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK);
    });
}

std::string_view without_wrapping(std::string_view text) {
    constexpr std::string_view wrapping = " \"'`.";
    text.remove_prefix(std::min(text.find_first_not_of(wrapping), text.size()));
    return text.substr(0, text.find_last_not_of(wrapping) + 1);
}

std::string form_encoded(std::string_view text) {
    std::string encoded;
    for (const char byte : text) {
        if ((is_ascii(byte) && std::isalnum(byte) != 0) || byte == '-') {
            encoded += byte;
        } else {
            encoded += byte == ' ' ? "+" : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
        }
    }
    return encoded;
}

std::string out_of_link(std::string_view text, std::string_view key) {
    const std::size_t start = text.find(std::string(key) + '=');
    if (start == std::string_view::npos) {
        return std::string(text);
    }
    text.remove_prefix(start + key.size() + 1);
    std::string value(text.substr(0, text.find_first_of("& \r\n")));
    std::ranges::replace(value, '+', ' ');
    return percent_decoded(value);
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (; !text.empty(); text.remove_prefix(1)) {
        unsigned char byte = 0;
        if (text.size() > 2 && text[0] == '%' &&
            std::from_chars(&text[1], &text[2] + 1, byte, 16).ptr == &text[2] + 1) {
            decoded += static_cast<char>(byte);
            text.remove_prefix(2);
        } else {
            decoded += text[0];
        }
    }
    return decoded;
}

std::string in_quotes(std::string_view text) {
    std::string shown = "\"";
    for (std::size_t count = 0; count < max_quoted_characters && !text.empty(); ++count) {
        const Character character = take_character(text);
        shown += is_printable(character.code) ? character.bytes : "?";
    }
    return shown + (text.empty() ? "\"" : "...\"");
}

} // namespace core
