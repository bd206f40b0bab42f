#include "core/numbers.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <charconv>
#include <utility>

namespace core {
namespace {

/// `complaint` has the placeholders {what} and {text}.
[[noreturn]] void refuse(std::string_view text, const Phrase& what, Phrase complaint) {
    throw InputError(std::move(complaint).with("what", what).with("text", verbatim(in_quotes(text))));
}

Phrase fault_of(std::string_view text) {
    if (text.find_first_of("0123456789") == std::string_view::npos ||
        text.find_first_not_of("0123456789./-") != std::string_view::npos) {
        // Translators: {what} is a phrase such as "the board number", and {text} is what was typed.
        return tr("{what} {text} is not a number");
    }
    if (text.starts_with('-')) {
        // Translators: {what} is a phrase such as "the board number", and {text} is what was typed.
        return tr("{what} {text} is negative");
    }
    // Translators: {what} is a phrase such as "the board number", and {text} is what was typed.
    return tr("{what} {text} is not a whole number");
}

} // namespace

std::uint64_t parse_number(std::string_view text, const Phrase& what, std::uint64_t most) {
    std::uint64_t number = 0;
    const char* const end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, number);
    if (text.empty() || result.ptr != end) {
        refuse(text, what, fault_of(text));
    }
    if (result.ec != std::errc() || number > most) {
        // Translators: {what} is a phrase such as "the board number", and {text} is what was typed.
        refuse(text, what, tr("{what} {text} is too large: the limit is {most}").with("most", most));
    }
    return number;
}

} // namespace core
