#pragma once

#include "nim/rule.hpp"

namespace nim {

/// What a step of a hint tells.
enum class Telling { lost, winnable, aim, organ, move };

/// One step of a hint. Each keeps what the earlier ones pointed at.
struct HintStep {
    Telling telling = Telling::lost;
    std::optional<Count> bag;         ///< The column to look at.
    std::optional<std::size_t> organ; ///< The organ to take from.
    std::optional<Move> move;         ///< Only in the last step.
    Count value_before = 0;           ///< With `move`: the digits that flip; both 0 if the rule has no values.
    Count value_after = 0;
};

/// What the winning move leaves, as the learner is to see it.
enum class Aim {
    even_columns,
    odd_ones, ///< The misère ending.
    last_pile,
    twins,
    pairs,
    triple,
    empty_grid, ///< Under a rule with no values, as is the next.
    safe_pair
};

struct Advice {
    Aim aim = Aim::even_columns;
    Counts goal;                    ///< The triple, or the safe pair.
    bool beside_twins = false;      ///< The triple is not all that is left.
    std::vector<Counts> safe_pairs; ///< A few in a row, the goal among them.
};

struct Hint {
    bool winnable = false;
    Move move; ///< The move that the steps lead up to, if it can be won.
    Advice advice;
    std::vector<HintStep> steps; ///< Whether it can be won, the column, the organ, the move. One step if lost.
};

enum class HintStyle {
    columns, ///< Speaks of the X-ray's bags.
    patterns ///< For a player who has not met the X-ray: speaks of twins and triples wherever one wins, with no `bag`.
};

/// For the player to move in a position that is not empty. A move in both organs has no `organ`.
Hint hint(const Rule& rule, const Position& position, HintStyle style = HintStyle::columns);

} // namespace nim
