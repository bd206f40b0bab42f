// What a seed deals in a Night Shift. A saved shift is its seed and its deeds, so none of this may ever change.

#pragma once

#include "nim/setup.hpp"

#include <array>
#include <chrono>

namespace nim {

inline constexpr std::size_t shift_length = 9;
inline constexpr std::size_t patients_per_floor = 3;
inline constexpr int top_grade = 5;

enum class Tool { stethoscope, opinion, plate, report, transfusion, tourniquet };

inline constexpr std::array all_tools{Tool::stethoscope, Tool::opinion,     Tool::plate,
                                      Tool::report,      Tool::transfusion, Tool::tourniquet};

/// Its name in a saved shift, and of its picture.
std::string_view key_of(Tool tool);

/// What a grade asks, from 1 up. Each keeps the hardships of those below it.
struct GradeTerms {
    int lives = 3;
    Count extra_drops = 0;
    bool routine_pays = true; ///< A routine patient gives a tool.
    bool has_notebook = true; ///< Otherwise the only charts are lab reports.
};

GradeTerms terms_of(int grade);

struct Reward {
    std::optional<Tool> tool;
    bool life = false;
    int points = 0;
};

struct Patient {
    Setup setup; ///< Who starts is for the player to choose.
    bool is_critical = false;
    Reward reward;

    /// The lives that a loss costs.
    int stake() const { return is_critical ? 2 : 1; }
};

/// A routine one and a critical one. The last step is dealt again until it is won, and `attempt` counts those.
std::array<Patient, 2> patients_at(std::uint64_t seed, int grade, std::size_t step, std::size_t attempt);

/// The same for everyone from Monday to Sunday: the ISO year and week, as in 202653.
std::uint64_t weekly_seed(std::chrono::year_month_day date);

} // namespace nim
