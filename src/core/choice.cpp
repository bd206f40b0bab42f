#include "core/choice.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

namespace core {

std::size_t choose_key(std::string_view what, std::string_view name, std::span<const std::string_view> keys) {
    const std::string lower = lower_case(name);
    std::string listed;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (lower == keys[index]) {
            return index;
        }
        listed += index == 0 ? "" : (index + 1 == keys.size() ? " or " : ", ");
        listed += keys[index];
    }
    throw InputError(fmt::format("{} {} is unknown; choose {}", what, in_quotes(name), listed));
}

} // namespace core
