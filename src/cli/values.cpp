#include "cli/values.hpp"

#include "core/error.hpp"
#include "core/numbers.hpp"

#include <fmt/format.h>

namespace cli {

std::optional<std::uint64_t> number_of(const Flags& flags, std::string_view flag, std::uint64_t least,
                                       std::uint64_t most) {
    const std::optional<std::string> text = flags.value(flag);
    if (!text) {
        return std::nullopt;
    }
    const std::uint64_t number = core::parse_number(*text, flag, most);
    if (number < least) {
        throw core::InputError(fmt::format("{} must be at least {}", flag, least));
    }
    return number;
}

} // namespace cli
