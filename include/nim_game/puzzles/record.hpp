#pragma once

#include "core/json.hpp"
#include "nim/puzzles/dealer.hpp"
#include "nim/puzzles/rating.hpp"

#include <array>
#include <map>
#include <string>

namespace nim_game {

/// How one puzzle of a daily set has gone.
struct DailyMark {
    int misses = 0;
    bool solved = false;

    bool operator==(const DailyMark&) const = default;
};

using DailyMarks = std::array<DailyMark, nim::daily_length>;

/// What a player's progress holds of rated puzzles, the rush and the daily sets.
struct PuzzleRecord {
    nim::Rating rating;
    nim::Theme theme = nim::Theme::any;
    int best_rush = 0;
    std::map<std::string, DailyMarks> dailies; ///< By date, as "2026-01-31".

    bool operator==(const PuzzleRecord&) const = default;
};

/// Throws core::InputError.
PuzzleRecord read_puzzle_record(const core::Json& json);
core::Json puzzle_record_json(const PuzzleRecord& record);

} // namespace nim_game
