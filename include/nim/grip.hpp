#pragma once

#include "nim/condition.hpp"
#include "nim/tree.hpp"

#include <algorithm>
#include <span>

namespace nim {

/// How drops may be taken from an organ. Boards and marking find the moves from this alone. It looks
/// into its rule, which must outlive it.
struct Grip {
    std::optional<Count> most;           ///< The cap on one move.
    bool anywhere = false;               ///< From anywhere in a pile, not only from its end.
    bool both = false;                   ///< Also the same amount from both organs.
    bool pumps = false;                  ///< The organ is a chamber in a chain.
    std::optional<std::size_t> flows_to; ///< The organ that the drops go to; none if they leave the board.
    bool is_listed = false;              ///< Only `takings` will do.
    std::span<const Taking> takings;
    bool divides = false; ///< Nothing is taken: a pile only splits.
    bool rises = false;   ///< The cap is twice the last take.
    bool is_tree = false; ///< A move cuts one vessel of `tree`, and takes all that it fed.
    Tree tree;

    /// Whether an organ may come to hold several piles.
    bool splits() const { return anywhere || divides; }
    /// Whether drops go only two at a time, as neighbours.
    bool takes_pairs() const { return anywhere && takings.size() == 1; }
    /// Whether a move takes so many from the end, as in plain Nim.
    bool counts_from_end() const { return !splits() && !is_tree; }
    /// The amounts of `takings`.
    Counts amounts() const;

    /// The most that a move may take from the pile now.
    Count most_from(const Pile& pile) const;
    /// Whether so many may be taken, with so many after them.
    bool allows(const Pile& pile, Count take, Count after) const;

    /// Calls `visit(take, after)` for each move in the pile, the smallest take first unless it is a tree, until that
    /// returns true. Returns whether it did.
    template <typename Visit>
    bool find_move(const Pile& pile, const Visit& visit) const;
    bool can_move(const Pile& pile) const {
        return find_move(pile, [](Count, Count) { return true; });
    }
};

/// Where the cap rises, the most that may be taken after this take.
constexpr Count reach_after(Count take) {
    return 2 * take;
}

/// The cut of the vessel at this place, which the pile must still have. Its `pile` is 0.
Move cut_at(Tree tree, const Pile& pile, Count place);
/// Whether a taking that the pile has drops enough for may leave so many before and after it.
bool may_leave(const Taking& taking, Count before, Count after);

template <typename Visit>
bool Grip::find_move(const Pile& pile, const Visit& visit) const {
    if (is_tree) {
        const Counts places = places_of(pile);
        return std::any_of(places.rbegin(), places.rend(), [&](Count place) {
            const Move cut = cut_at(tree, pile, place);
            return visit(cut.take, cut.after);
        });
    }
    for (Count taken = 0; !is_listed && taken < most_from(pile); ++taken) {
        if (visit(taken + 1, Count{0})) {
            return true;
        }
    }
    for (const Taking& taking : takings) {
        const Count left = pile.drops - std::min(pile.drops, taking.take);
        for (Count after = 0; taking.take <= pile.drops && after <= (splits() ? left : 0); ++after) {
            if (may_leave(taking, left - after, after) && visit(taking.take, after)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace nim
