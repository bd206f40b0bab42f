#include "nim/position.hpp"

#include <algorithm>

namespace nim {

Position position_of(const Counts& counts) {
    Position position(counts.size());
    for (std::size_t organ = 0; organ < counts.size(); ++organ) {
        position[organ] = {.drops = counts[organ], .organ = organ};
    }
    return position;
}

Counts counts_of(const Position& position) {
    Counts counts(position.size());
    std::ranges::transform(position, counts.begin(), &Pile::drops);
    return counts;
}

Counts organ_counts(const Position& position) {
    Counts counts(position.empty() ? 0 : position.back().organ + 1);
    for (const Pile& pile : position) {
        counts[pile.organ] += pile.drops;
    }
    return counts;
}

const Pile& first_pile_in(const Position& position, std::size_t organ) {
    return position.at(static_cast<std::size_t>(std::ranges::find(position, organ, &Pile::organ) - position.begin()));
}

bool is_empty(const Position& position) {
    return std::ranges::all_of(position, [](const Pile& pile) { return pile.drops == 0; });
}

Count total_drops(const Position& position) {
    Count total = 0;
    for (const Pile& pile : position) {
        total += pile.drops;
    }
    return total;
}

Counts places_of(const Pile& pile) {
    Counts places;
    for (Count place = pile.start; places.size() < pile.drops; ++place) {
        if (pile.drained == 0 || (pile.drained >> place & 1U) == 0) {
            places.push_back(place);
        }
    }
    return places;
}

Pile without(Pile tree, const Move& cut) {
    const Counts places = places_of(tree);
    for (Count index = tree.drops - cut.after - cut.take; index < tree.drops - cut.after; ++index) {
        tree.drained |= std::uint32_t{1} << places[static_cast<std::size_t>(index)];
    }
    tree.drops -= cut.take;
    return tree;
}

} // namespace nim
