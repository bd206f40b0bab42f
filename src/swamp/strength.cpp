#include "swamp/strength.hpp"

namespace swamp {

std::string_view key_of(Strength level) {
    constexpr std::array<std::string_view, all_levels.size()> keys{"easy",   "newt", "rabbit", "otter",
                                                                   "medium", "hard", "master"};
    return keys.at(static_cast<std::size_t>(level));
}

} // namespace swamp
