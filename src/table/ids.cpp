#include "table/ids.hpp"

#include <fmt/format.h>

#include <chrono>
#include <random>

namespace table {

// Not from a game's seeded numbers, which repeat in every copy that is given the same seed.
std::string fresh_id() {
    std::random_device device;
    const std::chrono::milliseconds now =
        std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch());
    return fmt::format("{:013}-{:08x}", now.count(), device());
}

bool is_id(std::string_view name) {
    constexpr std::size_t longest = 40;
    return !name.empty() && name.size() <= longest && name.front() >= '0' && name.front() <= '9' &&
           name.find_first_not_of("0123456789abcdef-") == std::string_view::npos;
}

std::optional<std::string> id_of_file(std::string_view name) {
    constexpr std::string_view ending = ".json";
    if (!name.ends_with(ending)) {
        return std::nullopt;
    }
    name.remove_suffix(ending.size());
    return is_id(name) ? std::optional<std::string>(name) : std::nullopt;
}

} // namespace table
