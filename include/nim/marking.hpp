#pragma once

#include "nim/position.hpp"
#include "nim/rule.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace nim {

/// One drop's place on the board.
struct Spot {
    std::size_t organ = 0;
    Count place = 0;

    bool operator==(const Spot&) const = default;
};

/// The drops that a legal move takes, in order of organ and place.
std::vector<Spot> spots_of(const Position& position, const Move& move);

/// The same; or if it takes none, those that it splits off.
std::vector<Spot> marked_spots(const Position& position, const Move& move);
/// Whether a legal move takes the drops of this one, and more.
bool can_take_more(const Rule& rule, const Position& position, const Move& move);

enum class MarkResult {
    changed,
    empty_organ,
    locked,
    at_cap,
    all_marked,
    nothing_marked,
    too_few_for_both,
    stuck,      ///< The drops allow no move.
    not_listed, ///< So many may not be taken.
    equal_halves
};

/// A move in the making, under any rule: always nothing, or a legal move. A refusal changes nothing.
class Marking {
public:
    /// `rule` must outlive the marking.
    Marking(const Rule& rule, Position position);

    const std::optional<Move>& move() const;
    /// Whether marks elsewhere shut this organ, which teaches that a move is in one. Never where both organs can be
    /// taken from, nor under the rare rules, whose players compare moves: there the mark goes to the new organ.
    bool is_locked(std::size_t organ) const;

    /// One more drop. Where drops come from anywhere, the mark instead creeps towards the organ's start: the last
    /// drop, the last two, the last but one, and so on through every move. Where both organs can be taken from,
    /// asking for the other organ takes the marked amount from both, and after that either adds one to both.
    MarkResult more(std::size_t organ);
    /// One step back; the opposite of `more`.
    MarkResult fewer();
    /// As many as the rule allows.
    MarkResult all(std::size_t organ);
    /// A click on a drop: it and all after it, or as many of them as a cap allows; on the first marked drop, puts
    /// that one back. Where drops come from anywhere: that drop, added to a single marked neighbour, or put back if
    /// it is marked. In the other organ, where both can be taken from: that many from both. Where two must go
    /// together, it and a neighbour. In a cell, it and all after it split off. In a tree, its vessel is cut.
    MarkResult touch(const Spot& spot);
    /// A drag from a drop in a vein: it, and its neighbour on the side of `towards`, as far as the rule allows.
    MarkResult cover(const Spot& spot, Count towards);
    /// A click on a bag: so many more of its organ's drops, or none if that is more than the rule allows. Not for
    /// organs that can be split.
    MarkResult add(std::size_t organ, Count drops);
    /// Switches between one organ and both; with nothing marked, marks one drop in both.
    MarkResult toggle_both();
    /// Marks a legal move whole.
    void set(const Move& move);
    void clear();

private:
    std::optional<MarkResult> refusal(std::size_t organ) const;
    /// Drops a mark that is in another organ.
    void turn_to(std::size_t organ);
    /// Why a mark that cannot grow stays as it is.
    MarkResult limit() const;
    /// The organ's moves in the order that `more` goes through them.
    std::vector<Move> steps(std::size_t organ) const;
    bool reaches_for_both(std::size_t organ) const;
    MarkResult mark(const Move& move);
    MarkResult mark_both(Count take);
    MarkResult put_back_first();
    MarkResult touch_end(std::size_t pile, Count count);
    MarkResult touch_anywhere(std::size_t pile, Count after);
    MarkResult touch_pair(std::size_t pile, Count after);
    /// Marks the move, or takes the mark away if that is it.
    MarkResult toggle(const Move& move);
    /// The index of the pile that holds the drop.
    std::optional<std::size_t> pile_of(const Spot& spot) const;

    const Rule* rule_;
    Position position_;
    std::optional<Move> move_;
    std::optional<Move> before_both_; ///< The mark in one organ that grew into a mark in both.
};

} // namespace nim
