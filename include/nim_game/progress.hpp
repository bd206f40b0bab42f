#pragma once

#include "core/ledger.hpp"
#include "nim/setup.hpp"
#include "nim/skills.hpp"
#include "nim_game/puzzles/record.hpp"
#include "nim_game/shift/record.hpp"
#include "school/satchel.hpp"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace nim_game {

struct Hearts {
    bool won = false;
    bool unaided = false;
    bool practised = false;

    int count() const;
    bool operator==(const Hearts&) const = default;
};

struct Tally {
    int wins = 0;
    int losses = 0;

    bool operator==(const Tally&) const = default;
};

/// How one board of the exam went.
struct ExamMark {
    std::string game; ///< Its id in the library.
    bool won = false;
    std::optional<nim::Skill> slip; ///< What lost it; none if it was won, or not played to its end.

    bool operator==(const ExamMark&) const = default;
};

/// One go at the exam.
struct Sitting {
    std::uint64_t seed = 0; ///< Of its boards.
    std::vector<ExamMark> marks;
    std::string game; ///< The id of the game in progress; empty between boards.
    /// Who starts that game, until it has been saved: so one that a kill kept from being written is not a deleted one.
    std::optional<nim::Side> to_deal;

    bool operator==(const Sitting&) const = default;
};

/// What two at one screen last chose.
struct DuelChoices {
    std::array<std::string, 2> names{};
    bool has_aids = true;

    bool operator==(const DuelChoices&) const = default;
};

/// All that the player has earned or set up.
struct Progress {
    std::map<std::string, Hearts> levels; ///< By level id.
    std::map<std::string, int> losses;    ///< By level id, since it was last won.
    std::set<nim::Skill> labs_seen;       ///< Done or skipped, and so not offered again before a level.
    std::set<nim::Skill> labs_done;
    std::set<std::string> seen; ///< What happens only once, such as a chapter's end.
    std::string outfit;         ///< What the heart wears; empty for nothing.
    bool diploma = false;
    std::string diploma_date;    ///< Of the first pass, as "2026-01-31".
    std::optional<Sitting> exam; ///< The latest, whether it is over or not.
    std::map<nim::Opponent, Tally> results;
    std::map<std::string, nim::Count> charts; ///< By the condition's text: the last count that has its worth.
    ShiftRecord shift;

    PuzzleRecord puzzles;
    int streak = 0; ///< Of rated puzzles.
    int best_streak = 0;
    std::uint64_t puzzle_seed = 0; ///< Of the rated puzzle that waits for its answer; 0 if none does.
    int puzzles_solved = 0;
    std::set<std::string> daily_solved; ///< The days that were solved on time, as "2026-01-31".
    bool knows_controls = false;        ///< The first game's prompts have done their work.
    bool seen_story = false;
    nim::Opponent opponent = nim::Opponent::nim; ///< The title's choice.
    nim::Setup custom{.piles = {3, 5, 7}};       ///< The Custom game form.
    DuelChoices duel;
    school::Satchel school;

    Hearts hearts_of(const std::string& level) const;
    int total_hearts() const;
    bool operator==(const Progress&) const = default;
};

/// The object of progress.json. Throws as a `core::Store::Reader` does.
Progress read_progress(const core::Json& json);
/// Leaves alone whatever keys of `json` it does not know.
void write_progress(const Progress& progress, core::Json& json);

/// The progress.json of a player's folder. `store` must outlive it.
core::Ledger<Progress> open_progress(core::Store& store, const std::string& folder);

} // namespace nim_game
