#pragma once

#include "swamp/match.hpp"

namespace swamp {

/// "human", or the level's key.
std::string_view seat_key(std::optional<Strength> seat);
/// In any letter case. Throws core::InputError.
std::optional<Strength> seat_named(std::string_view name);

/// Two to eight seats as people type them: "human,hard", "[Easy; Hard]", "hard vs easy". Throws core::InputError.
Seats parse_seats(std::string_view text);

} // namespace swamp
