#pragma once

#include "nim/position.hpp"
#include "nim/rule.hpp"
#include "nim/skills.hpp"

#include <optional>

namespace nim {

/// The ways of seeing that a position is safe. Of those that one rule has, the simplest comes first.
enum class Insight {
    nothing_left,
    no_move, ///< Though drops are left.

    one_each,
    twins,
    double_twins,
    one_two_three,
    cousins,
    twos,
    bags,
    single_drops, ///< The misère ending.
    full_sets,
    single_leftovers, ///< The misère ending under a cap.
    twin_leftovers,
    leftover_bags,
    empty_chambers,
    twin_chambers,
    chamber_bags,
    safe_square,
    mirror,
    no_worth,
    twin_worths,
    worth_bags,
    dose_out_of_reach
};

/// Whether it comes down to every bag having a twin.
bool is_about_bags(Insight insight);

/// Why a position is safe.
struct Reason {
    Insight insight = Insight::nothing_left;
    Skill skill = Skill::last_drop; ///< Whose picture shows it.
    Skill needs = Skill::last_drop; ///< The same, but later where poison puts the usual insights in doubt.
    Counts pattern; ///< The three organs of 1-2-3, of a cousin or of twos; the safe square; or the smallest dose and
                    ///< the cap.
    bool beside_twins = false; ///< Those three are not all that is left.

    bool is_taught(Skill known) const { return needs <= known; }
};

/// The simplest reason, for a position that is safe.
Reason why_safe(const Rule& rule, const Position& position);

/// A winning move, and what it does to its pile's Nim value; both values are 0 if the rule has none.
struct Win {
    Move move;
    Reason reason;
    Count value_before = 0;
    Count value_after = 0;

    /// Whether the pile ends up with a bag that it did not have.
    bool rebuilds() const { return (value_after & ~value_before) != 0; }
};

/// For a move that wins.
Win win_by(const Rule& rule, const Position& position, const Move& move);

/// The winning move that has the simplest reason; none if no move wins.
std::optional<Win> simplest_win(const Rule& rule, const Position& position);

/// The skill that finds the win, or on a safe board sees that there is none.
Skill deciding_skill(const Rule& rule, const Position& position);

} // namespace nim
