#pragma once

#include "core/json.hpp"

#include <array>
#include <vector>

namespace school {

/// How far a pupil has got with a task, least first.
enum class Stage {
    untouched,
    begun,
    assisted, ///< Not done, though help has been taken.
    helped,
    unaided
};

inline constexpr std::array all_stages{Stage::untouched, Stage::begun, Stage::assisted, Stage::helped, Stage::unaided};

std::string_view key_of(Stage stage);

/// Both parts only ever rise, so marks may arrive twice, late or from two devices.
struct Mark {
    static constexpr int misses_until_stuck = 2;
    static constexpr int most_misses = 999;

    Stage stage = Stage::untouched;
    int misses = 0; ///< Lost games, wrong answers, and wrong tries in a lab.

    bool is_done() const { return stage >= Stage::helped; }
    bool is_stuck() const { return !is_done() && misses >= misses_until_stuck; }

    bool operator==(const Mark&) const = default;
};

/// One for each task.
using Marks = std::vector<Mark>;

enum class Outcome {
    opened,
    missed,
    took_help,
    done,
    done_with_help,
    answered ///< Rightly. A miss shows why it is one, so after that it counts as helped.
};

Mark after(Mark mark, Outcome outcome);

/// The further of each two. It has as many as `marks`.
Marks merged(Marks marks, const Marks& others);

/// The first that is not done from this one on, or else before it. Past the last if all are done.
std::size_t next_task(const Marks& marks, std::size_t from = 0);

std::size_t count_done(const Marks& marks);
std::size_t count_unaided(const Marks& marks);

/// Throws core::InputError.
Marks read_marks(const core::Json& list);
core::Json marks_json(const Marks& marks);

} // namespace school
