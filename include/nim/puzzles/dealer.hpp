#pragma once

#include "core/random.hpp"
#include "nim/puzzles/puzzle.hpp"
#include "nim/puzzles/rating.hpp"
#include "nim/puzzles/themes.hpp"

#include <chrono>

namespace nim {

/// One of about the player's strength. The questions take turns, so that no two running are the same but for moves.
Puzzle rated_puzzle(Theme theme, Rating rating, std::uint64_t seed);

inline constexpr std::size_t daily_length = 3;

/// The same for everyone on a date, and harder from Monday to Sunday. No answer to any is a single choice.
Puzzle daily_puzzle(std::chrono::year_month_day date, std::size_t index);

/// Harder with each that is solved, and only of rules that need no chart.
Puzzle rush_puzzle(int solved, core::Random& random);

} // namespace nim
