#pragma once

#include "core/json.hpp"
#include "nim/shift/patients.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace nim_game {

/// A shift that is under way. Its deeds stay text until it is resumed, so that a bad one costs nothing else.
struct SavedShift {
    std::uint64_t seed = 0;
    int grade = 1;
    std::vector<std::string> deeds;

    bool operator==(const SavedShift&) const = default;
};

using GradeScores = std::array<int, nim::top_grade>;

/// What a player's progress holds of the Night Shift.
struct ShiftRecord {
    std::optional<SavedShift> open;
    bool is_latest = false; ///< No game has been moved in since, so Continue means the shift.
    int wins = 0;
    int grade_won = 0; ///< The highest.
    GradeScores best{};
    std::uint64_t week = 0; ///< The latest weekly seed that was played.
    GradeScores week_best{};

    bool operator==(const ShiftRecord&) const = default;
};

/// Throws core::InputError.
ShiftRecord read_shift_record(const core::Json& json);
core::Json shift_record_json(const ShiftRecord& record);

} // namespace nim_game
