#include "swamp/computer/geography.hpp"

namespace swamp::computer {

template <typename Set>
BasicGeography<Set>::BasicGeography(const Board& board)
    : board_(&board), areas_(board.areas()), dirt_(board.areas_of(Terrain::dirt)),
      lilies_(board.areas_of(Terrain::lily)), water_(board.areas_of(Terrain::water)),
      scale_(whole_scale * int{SmallSet::capacity} / areas_.size()), distances_(board.area_count()) {
    for (const Area area : areas_) {
        neighbours_[index_of(area)] = Set(board.neighbours(area));
        jumps_[index_of(area)] = Set(board.jumps(area));
    }
    // On a large board, a hunter that told no distances apart would never find the last prey.
    const int farthest = board.size() == BoardSize::small ? BasicDistances<Set>::far : areas_.size();
    for (const Area area : areas_) {
        const Set itself(area);
        within_three_[index_of(area)] = (neighbours(within_two(area)) | within_two(area)) - itself;

        Set seen;
        Set ring = itself;
        for (int steps = 0; steps < farthest && !ring.empty(); ++steps) {
            for (const Area other : ring) {
                distances_[index_of(area)].set(other, steps);
            }
            seen |= ring;
            ring = neighbours(ring) - seen;
        }
    }
}

template <typename Set>
BasicDistances<Set> BasicGeography<Set>::distances_to(Set areas) const {
    if (areas.empty()) {
        return {};
    }
    auto area = areas.begin();
    BasicDistances<Set> nearest = distances_[index_of(*area)];
    for (++area; area != Set::end(); ++area) {
        nearest.lower_to(distances_[index_of(*area)]);
    }
    return nearest;
}

template <typename Set>
Strikes<Set> BasicGeography<Set>::strikes(Area snake, Set open) const {
    const Set origin(snake);
    Strikes<Set> found{.near = neighbours(snake)};
    for (const Area first : neighbours(snake) & open) {
        found.near |= neighbours(first);
        found.full |= neighbours((neighbours(first) & open) - origin) - Set(first);
    }
    return {found.near - origin, found.full - origin};
}

template class BasicGeography<AreaSet>;
template class BasicGeography<SmallSet>;

} // namespace swamp::computer
