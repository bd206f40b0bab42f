#pragma once

#include "nim/puzzles/themes.hpp"
#include "nim_game/puzzles/daily.hpp"

#include <chrono>
#include <cstddef>

namespace nim_game {

Phrase name_of(nim::Theme theme);
Phrase rating_words(nim::Rating rating);

/// For the monitor: "FIND THE WIN".
Phrase question_banner(nim::Question question);

/// What is right, beside the board that was asked about.
Phrase solution_words(const nim::Puzzle& puzzle);

/// "December 2026".
Phrase month_words(std::chrono::year_month month);

/// "Mo", from 0 for Monday.
Phrase weekday_words(std::size_t day);

Phrase standing_words(DayStanding standing);

Phrase streak_words(int days);

/// A few lines to hand to others, which give no answer away.
Phrase daily_summary(const Progress& progress, Date date, Date today);

} // namespace nim_game
