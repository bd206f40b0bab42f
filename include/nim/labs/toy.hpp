#pragma once

#include "nim/setup.hpp"

#include <cstddef>
#include <vector>

// What the labs' toys share. A toy lists its `tries()`, answers each in `play`, and says when it `is_done()`. A wrong
// try leaves it as it was.

namespace nim {

/// One thing to do to a toy. For a move, these are its pile, its take and what lies after.
struct Try {
    std::size_t row = 0;
    Count amount = 0;
    Count after = 0;

    bool operator==(const Try&) const = default;
};

/// What there is to say about a try.
enum class Remark {
    none,
    host_wins,  ///< With the move that is shown.
    host_mends, ///< The same, where that was the point.
    you_answer, ///< The host's move is shown, and the answer to it.
    took_poison,
    too_few,   ///< The drops do not fill that bag.
    left_over, ///< With that bag, some drops have none.
    other_size,
    has_twin,
    not_biggest,
    not_needed,
    rebuilt,
    no_bag,
    reaches_safe,
    reaches_no_safe,
    worth_is_reached,
    smaller_is_free,
    tip_is_one,
    one_more,
    lonely_and_one
};

struct Reaction {
    Try tried;
    bool right = true;
    Remark remark = Remark::none;
    /// A board to show, if any, and what is then played on it.
    Position from;
    std::vector<Move> moves;
    Side first = Side::player;
};

enum class ToyKind { duel, tour, sort, complete, bundle, pack, join, rebuild, digits, strip, worths, map, branches };

/// A toy as the data gives it.
struct ToySetup {
    ToyKind kind = ToyKind::duel;
    Variant variant;
    std::vector<Counts> boards; ///< One, but for sorting.
    Side starter = Side::player;
    std::vector<Move> script; ///< The host's first moves.
    /// How many moves a duel or a tour asks for, 0 for all; the most drops that complete a board; the biggest bag;
    /// how far a chart is filled already.
    Count limit = 0;
};

constexpr Try try_of(const Move& move) {
    return {.row = move.pile, .amount = move.take, .after = move.after};
}

constexpr Move move_of(const Try& tried) {
    return {.pile = tried.row, .take = tried.amount, .after = tried.after};
}

} // namespace nim
