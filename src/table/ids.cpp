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

std::uint64_t fingerprint_of(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
    return hash;
}

std::string distant_id(const online::Ticket& ticket) {
    return fmt::format("1-{:016x}{:016x}-{}", fingerprint_of(ticket.server), fingerprint_of(ticket.code),
                       ticket.seat ? *ticket.seat + 1 : 0);
}

bool is_distant_id(std::string_view id) {
    return id.starts_with("1-");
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
