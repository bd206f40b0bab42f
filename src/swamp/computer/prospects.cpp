#include "swamp/computer/prospects.hpp"

#include "swamp/actions.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace swamp::computer {
namespace {

using Hunter = Prospects::Hunter;

/// Keeps only the hauls that no other contains.
void add_haul(std::vector<AreaSet>& hauls, AreaSet haul) {
    if (!haul.empty() && std::ranges::none_of(hauls, [&](AreaSet other) { return (haul - other).empty(); })) {
        std::erase_if(hauls, [&](AreaSet other) { return (other - haul).empty(); });
        hauls.push_back(haul);
    }
}

/// Calls `visit(last area, areas before it)` for each path of up to three steps over `open` areas.
template <typename Visit>
void for_each_path(const Geography& geography, Area at, AreaSet before, AreaSet open, const Visit& visit) {
    before |= AreaSet(at);
    for (const Area next : (geography.neighbours(at) & open) - before) {
        visit(next, before);
        if (before.size() < static_cast<int>(max_steps)) {
            for_each_path(geography, next, before, open, visit);
        }
    }
}

/// Gives each hunter one haul, always going on with the enemy that the fewest hauls hold.
class Cover {
public:
    Cover(const std::vector<Hunter>& hunters, const std::function<bool()>& gives_up)
        : hunters_(hunters), gives_up_(gives_up) {}

    bool solve(AreaSet enemies, int spared, AreaSet busy) {
        if (gives_up_()) {
            return false;
        }
        std::array<int, AreaSet::capacity> takers{};
        AreaSet reached;
        int capacity = 0;
        for (const Hunter& hunter : hunters_) {
            if (busy.contains(hunter.area)) {
                continue;
            }
            int largest = 0;
            for (const AreaSet haul : hunter.hauls) {
                largest = std::max(largest, (haul & enemies).size());
                reached |= haul & enemies;
                for (const Area enemy : haul& enemies) {
                    ++takers[index_of(enemy)];
                }
            }
            capacity += largest;
            busy |= largest == 0 ? AreaSet(hunter.area) : AreaSet();
        }
        spared -= (enemies - reached).size();
        if (spared < 0 || capacity + spared < reached.size()) {
            return false;
        }
        if (reached.size() <= spared) {
            return true;
        }
        if (!tried_.emplace(reached, spared, busy).second) {
            return false;
        }

        Area hardest = reached.first();
        for (const Area enemy : reached) {
            hardest = takers[index_of(enemy)] < takers[index_of(hardest)] ? enemy : hardest;
        }
        for (const Hunter& hunter : hunters_) {
            for (const AreaSet haul : hunter.hauls) {
                if (!busy.contains(hunter.area) && haul.contains(hardest) &&
                    solve(reached - haul, spared, busy | AreaSet(hunter.area))) {
                    return true;
                }
            }
        }
        return spared > 0 && solve(reached - AreaSet(hardest), spared - 1, busy);
    }

private:
    const std::vector<Hunter>& hunters_;
    const std::function<bool()>& gives_up_;
    std::set<std::tuple<AreaSet, int, AreaSet>> tried_;
};

} // namespace

Prospects::Prospects(const Geography& geography, const State& state, AreaSet fillable, bool displaces) {
    const AreaSet enemies = state.enemies_of(state.to_move);
    const AreaSet flies = enemies & state.of(Kind::fly);
    const AreaSet frogs = state.ready(Kind::frog);
    const AreaSet snakes = state.ready(Kind::snake);
    const AreaSet empty = geography.areas() - state.occupied();

    // Whoever eats an enemy frog stays on its area, so that is never open.
    AreaSet open = empty | snakes | (geography.neighbours(frogs) & flies);
    open |= snakes.size() > 1 ? enemies & state.of(Kind::snake) : AreaSet();
    for (const Area frog : frogs) {
        open |= (geography.within_two(frog) & flies).empty() ? AreaSet() : AreaSet(frog);
    }

    // Until a first fly is pushed off, only doubling and that snake's own pushes can fill an empty area.
    for (const Area snake : displaces ? snakes : AreaSet()) {
        for_each_path(geography, snake, {}, open | flies, [&](Area last, AreaSet before) {
            const int holes = (((geography.neighbours(last) & empty) - fillable) - before).size();
            may_push_off_ = may_push_off_ || holes + (flies.contains(last) ? 0 : 1) <= (before & flies).size();
        });
    }
    open |= may_push_off_ ? flies | frogs : AreaSet();

    for (const Area area : frogs | snakes) {
        Hunter hunter{.area = area, .kind = state.kind_at(area)};
        AreaSet victims;
        if (hunter.kind == Kind::frog) {
            hunter.meal = geography.neighbours(area) & flies;
            add_haul(hunter.hauls, hunter.meal);
            victims = geography.jumps(area) & flies;
        } else {
            const Strikes strikes = geography.strikes(area, open);
            victims = (strikes.near | strikes.full) & enemies;
            if (may_push_off_) {
                for_each_path(geography, area, {}, open, [&](Area last, AreaSet before) {
                    hunter.meal |= before & flies;
                    add_haul(hunter.hauls, (before | AreaSet(last)) & flies);
                    snake_ground_ |= geography.neighbours(last) | before;
                });
            }
            snake_ground_ |= strikes.near;
        }
        for (const Area victim : victims) {
            add_haul(hunter.hauls, AreaSet(victim));
        }
        if (may_push_off_ || !hunter.hauls.empty()) {
            vacancies_ |= AreaSet(area) | hunter.meal | (victims & state.of(Kind::snake));
            hunters_.push_back(std::move(hunter));
        }
    }
}

int Prospects::most_vacated(AreaSet areas) const {
    int total = 0;
    for (const Hunter& hunter : hunters_) {
        const int origin = areas.contains(hunter.area) ? 1 : 0;
        const int meal = (hunter.meal & areas).size();
        total += hunter.kind == Kind::frog ? std::max(origin, meal)
                                           : origin + std::min(meal, static_cast<int>(max_steps) - 1);
    }
    return total;
}

bool Prospects::may_remove(AreaSet enemies, int spared, const std::function<bool()>& gives_up) const {
    return Cover(hunters_, gives_up).solve(enemies, spared, {});
}

} // namespace swamp::computer
