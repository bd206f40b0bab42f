#include "nim/grip.hpp"

#include <algorithm>

namespace nim {

Counts Grip::amounts() const {
    Counts all;
    for (const Taking& taking : takings) {
        all.push_back(taking.take);
    }
    return all;
}

Count Grip::most_from(const Pile& pile) const {
    if (rises) {
        return pile.last_take == 0 ? std::max<Count>(pile.drops, 1) - 1
                                   : std::min(pile.drops, reach_after(pile.last_take));
    }
    return std::min(pile.drops, most.value_or(pile.drops));
}

bool Grip::allows(const Pile& pile, Count take, Count after) const {
    if (take > pile.drops || after > pile.drops - take || (after > 0 && counts_from_end())) {
        return false;
    }
    if (is_tree) {
        return find_move(pile, [=](Count cut, Count rest) { return cut == take && rest == after; });
    }
    if (!is_listed) {
        return take > 0 && take <= most_from(pile);
    }
    const auto taking = std::ranges::find(takings, take, &Taking::take);
    return taking != takings.end() && may_leave(*taking, pile.drops - take - after, after);
}

Move cut_at(Tree tree, const Pile& pile, Count place) {
    const Counts places = places_of(pile);
    const auto first = std::ranges::lower_bound(places, place);
    const auto end = std::ranges::lower_bound(places, Count{end_of_branch(tree, static_cast<std::size_t>(place))});
    return {.take = static_cast<Count>(end - first), .after = static_cast<Count>(places.end() - end)};
}

bool may_leave(const Taking& taking, Count before, Count after) {
    if (before > 0 && after > 0) {
        return taking.leaves_two && !(taking.must_differ && before == after);
    }
    return before + after == 0 ? taking.leaves_none : taking.leaves_one;
}

} // namespace nim
