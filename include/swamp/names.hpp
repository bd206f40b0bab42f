#pragma once

#include "swamp/match.hpp"

namespace swamp {

inline constexpr std::array all_kinds{Kind::fly, Kind::frog, Kind::snake};
/// Those that the rules bring about, and so that a game between computers can have.
inline constexpr std::array all_endings{Ending::elimination, Ending::areas, Ending::stalemate, Ending::round_limit,
                                        Ending::feast};

/// The names in files and on the command line: "fly", "double", "no_action", "round_limit".
std::string_view key_of(Kind kind);
std::string_view key_of(Verb verb);
std::string_view key_of(Ending ending);

} // namespace swamp
