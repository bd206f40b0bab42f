#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace swamp {

/// The computer levels, weakest first.
enum class Strength : std::uint8_t { easy, newt, rabbit, otter, medium, hard, master };

inline constexpr std::array all_levels{Strength::easy,   Strength::newt, Strength::rabbit, Strength::otter,
                                       Strength::medium, Strength::hard, Strength::master};

/// Its name in files and on the command line.
std::string_view key_of(Strength level);

} // namespace swamp
