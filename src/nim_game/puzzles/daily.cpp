#include "nim_game/puzzles/daily.hpp"

#include "core/calendar.hpp"

namespace nim_game {
namespace {

bool is_solved(const DailyMarks& marks) {
    return std::ranges::all_of(marks, &DailyMark::solved);
}

} // namespace

DailyMarks marks_on(const Progress& progress, Date date) {
    const auto day = progress.puzzles.dailies.find(core::date_key(date));
    return day == progress.puzzles.dailies.end() ? DailyMarks{} : day->second;
}

std::optional<std::size_t> next_daily(const Progress& progress, Date date) {
    const DailyMarks marks = marks_on(progress, date);
    const std::size_t index =
        static_cast<std::size_t>(std::ranges::find(marks, false, &DailyMark::solved) - marks.begin());
    return index < marks.size() ? std::optional(index) : std::nullopt;
}

DayStanding standing_on(const Progress& progress, Date date) {
    if (progress.daily_solved.contains(core::date_key(date))) {
        return DayStanding::solved;
    }
    const DailyMarks marks = marks_on(progress, date);
    if (is_solved(marks)) {
        return DayStanding::solved_late;
    }
    return marks == DailyMarks{} ? DayStanding::untouched : DayStanding::begun;
}

int day_streak(const Progress& progress, Date today) {
    const auto counts = [&progress](std::chrono::sys_days day) {
        return standing_on(progress, day) == DayStanding::solved;
    };
    int streak = counts(today) ? 1 : 0;
    for (std::chrono::sys_days day(today); counts(day -= std::chrono::days(1));) {
        ++streak;
    }
    return streak;
}

std::size_t days_solved(const Progress& progress) {
    std::set<std::string> days = progress.daily_solved;
    for (const auto& [date, marks] : progress.puzzles.dailies) {
        if (is_solved(marks)) {
            days.insert(date);
        }
    }
    return days.size();
}

void mark_daily(Progress& progress, Date date, std::size_t index, bool right, bool is_on_time) {
    DailyMarks& marks = progress.puzzles.dailies[core::date_key(date)];
    DailyMark& mark = marks.at(index);
    if (mark.solved) {
        return;
    }
    mark = {.misses = mark.misses + (right ? 0 : 1), .solved = right};
    if (is_solved(marks) && is_on_time) {
        progress.daily_solved.insert(core::date_key(date));
    }
}

} // namespace nim_game
