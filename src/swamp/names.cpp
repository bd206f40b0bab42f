#include "swamp/names.hpp"

namespace swamp {

std::string_view key_of(Kind kind) {
    constexpr std::array<std::string_view, all_kinds.size()> keys{"fly", "frog", "snake"};
    return keys.at(index_of(kind));
}

std::string_view key_of(Verb verb) {
    constexpr std::array<std::string_view, all_verbs.size()> keys{"move",    "evolve", "double",   "no_action",
                                                                  "devolve", "eat",    "displace", "exchange"};
    return keys.at(static_cast<std::size_t>(verb));
}

std::string_view key_of(Ending ending) {
    constexpr std::array<std::string_view, 7> keys{"none",        "elimination", "areas", "stalemate",
                                                   "round_limit", "resignation", "feast"};
    return keys.at(static_cast<std::size_t>(ending));
}

} // namespace swamp
