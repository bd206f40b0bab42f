#include "core/numbers.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <charconv>

namespace core {
namespace {

std::string_view fault_of(std::string_view text) {
    if (text.find_first_of("0123456789") == std::string_view::npos ||
        text.find_first_not_of("0123456789./-") != std::string_view::npos) {
        return "is not a number";
    }
    return text.starts_with('-') ? "is negative" : "is not a whole number";
}

} // namespace

std::uint64_t parse_number(std::string_view text, std::string_view what, std::uint64_t most) {
    std::uint64_t number = 0;
    const char* const end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, number);
    if (text.empty() || result.ptr != end) {
        throw InputError(fmt::format("{} {} {}", what, in_quotes(text), fault_of(text)));
    }
    if (result.ec != std::errc() || number > most) {
        throw InputError(fmt::format("{} {} is too large: the limit is {}", what, in_quotes(text), most));
    }
    return number;
}

} // namespace core
