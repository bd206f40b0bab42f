#include "online/code.hpp"

#include "core/letters.hpp"
#include "core/text.hpp"

namespace online {

std::optional<std::string> code_in(std::string_view typed) {
    // Pairs of what is typed and what is meant.
    constexpr std::string_view look_alikes = "O0D0Q0I1L1Z2S5G6B8UV";
    constexpr std::size_t longest = 100;
    if (typed.size() > longest) {
        return std::nullopt;
    }
    std::string code;
    for (const char letter : core::capitals(core::plain_text(typed))) {
        if (const std::size_t place = look_alikes.find(letter); place != std::string_view::npos && place % 2 == 0) {
            code += look_alikes[place + 1];
        } else if (letter != ' ' && letter != '-') {
            code += letter;
        }
    }
    const bool is_code = code.size() == code_length && code.find_first_not_of(code_alphabet) == std::string::npos;
    return is_code ? std::optional(code) : std::nullopt;
}

std::string spaced(std::string_view code) {
    constexpr std::size_t group = 3;
    std::string text;
    for (std::size_t start = 0; start < code.size(); start += group) {
        text += std::string(start == 0 ? "" : " ") + std::string(code.substr(start, group));
    }
    return text;
}

} // namespace online
