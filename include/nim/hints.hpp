#pragma once

#include "nim/position.hpp"
#include "nim/reasons.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace nim {

/// What a step of a hint tells.
enum class Telling { lost, winnable, aim, organ, move };

/// One step of a hint. Each keeps what the earlier ones pointed at.
struct HintStep {
    Telling telling = Telling::lost;
    std::optional<Count> bag;         ///< The biggest lonely one, if the hint speaks of bags.
    std::optional<std::size_t> organ; ///< The organ to take from.
    std::optional<Move> move;         ///< Only in the last step.
    bool shows_digits = false;        ///< The pile's value is worth seeing in binary, before and after.
};

struct Hint {
    bool winnable = false;
    Skill known = Skill::last_drop;
    Win win;                          ///< What the steps lead up to, if it can be won.
    std::vector<Counts> safe_squares; ///< A few in a row, if one of them is the aim.
    std::vector<HintStep> steps;      ///< Whether it can be won, the aim, the organ, the move. One step if lost.
};

/// The simplest win, for a player who is to move in a position that is not over, and has been taught up to `known`.
/// A move in both organs has no `organ`.
Hint hint(const Rule& rule, const Position& position, Skill known = all_skills.back());

} // namespace nim
