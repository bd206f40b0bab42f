#pragma once

#include "nim_game/progress.hpp"

#include <chrono>
#include <cstddef>
#include <optional>

namespace nim_game {

// How a player stands with the daily sets. A day counts for the streak if its set was solved in a sitting that began
// on that day, as does a day's single puzzle of earlier versions.

using Date = std::chrono::year_month_day;

DailyMarks marks_on(const Progress& progress, Date date);

/// None once all are solved.
std::optional<std::size_t> next_daily(const Progress& progress, Date date);

enum class DayStanding { untouched, begun, solved_late, solved };

DayStanding standing_on(const Progress& progress, Date date);

/// The days in a row up to today, or up to yesterday while today's is still to do.
int day_streak(const Progress& progress, Date today);

/// On time or late.
std::size_t days_solved(const Progress& progress);

/// An answer to one that is solved changes nothing.
void mark_daily(Progress& progress, Date date, std::size_t index, bool right, bool is_on_time);

} // namespace nim_game
