#include "swamp/master/survey.hpp"

#include "swamp/computer/standing.hpp"

namespace swamp::master {
namespace {

template <typename Set>
int any(Set areas) {
    return int{!areas.empty()};
}

template <int Most, typename Set>
int at_most(Set areas) {
    return std::min(areas.size(), Most);
}

/// How many of `animals` get one of `places` within their `range`, if each in turn takes the first that is left.
template <typename Set, typename Range>
int pairings(Set animals, Set places, const Range& range) {
    int count = 0;
    for (const Area animal : animals) {
        if (const Set open = range(animal) & places; !open.empty()) {
            places -= Set(open.first());
            ++count;
        }
    }
    return count;
}

/// Large counts are told apart less finely.
int coarse(int count, int fine_up_to) {
    return count <= fine_up_to ? std::max(count, 0) : fine_up_to + (count - fine_up_to) / 3;
}

} // namespace

template <typename Set>
Survey<Set>::Survey(const Land<Set>& land, const BasicState<Set>& state, Player player)
    : land_(&land), geography_(&land.geography), state_(&state), player_(player) {
    look_at_enemies();
    look_around();
    look_for_danger();
}

template <typename Set>
void Survey<Set>::look_at_enemies() {
    const Set enemies = state_->enemies_of(player_);
    for (std::size_t kind = 0; kind < enemy_.size(); ++kind) {
        if (const Set animals = enemies & state_->kinds[kind]; std::exchange(enemy_[kind], animals) != animals) {
            to_enemy_[kind] = geography_->distances_to(animals);
        }
    }
    leader_ = state_->side_of(computer::strongest_rival(*state_, player_));
    beside_frogs_ = in_jump_ = Set();
    for (const Area frog : enemy(Kind::frog)) {
        beside_frogs_ |= geography_->neighbours(frog);
        in_jump_ |= geography_->jumps(frog);
    }
    const Set by_parents = geography_->neighbours(enemy(Kind::fly) & geography_->dirt());
    enemy_nursery_ = by_parents & geography_->dirt();
    beside_flies_ = by_parents | geography_->neighbours(enemy(Kind::fly) - geography_->dirt());
    enemy_hatchery_ = enemy(Kind::fly) & land_->by_lilies;
}

template <typename Set>
void Survey<Set>::look_around() {
    const BasicState<Set>& state = *state_;
    own_ = state.side_of(player_);
    empty_ = geography_->areas() - state.occupied();
    hunters_ = own_ - state.of(Kind::fly);
    parents_ = (state.of(player_) & state.of(Kind::fly) & geography_->dirt()) - state.spent;
}

template <typename Set>
void Survey<Set>::look_for_danger() {
    in_near_strike_ = in_full_strike_ = in_raid_ = by_next_snakes_ = own_pools_ = by_own_snakes_ = Set();
    // The frogs and snakes that have yet to act will most likely leave their areas.
    const Set open = empty_ | (state_->ready() & hunters_);
    const Set enemies = state_->occupied() - own_;
    for (const Area snake : enemy(Kind::snake)) {
        const computer::Strikes<Set> strikes = geography_->strikes(snake, open);
        in_near_strike_ |= strikes.near;
        in_full_strike_ |= strikes.full;
    }
    // What they could reach if their friends made way.
    in_raid_ = geography_->neighbours(enemy(Kind::snake));
    const Set first_steps = in_raid_ & (open | enemies);
    in_raid_ |= geography_->neighbours(first_steps);
    in_raid_ |= geography_->neighbours((in_raid_ & (open | enemies)) - first_steps);
    for (const Area pool : (in_jump_ & geography_->water()) - hunters_) {
        by_next_snakes_ |= geography_->within_three(pool);
    }
    for (const Area frog : own(Kind::frog)) {
        own_pools_ |= geography_->jumps(frog) & geography_->water();
    }
    for (const Area snake : own(Kind::snake)) {
        by_own_snakes_ |= geography_->within_three(snake);
    }
}

template <typename Set>
typename Survey<Set>::Chances Survey<Set>::of_fly(Area area, Set vacated) const {
    const computer::BasicGeography<Set>& geography = *geography_;
    const Set empty = empty_ | vacated;
    const Set around = geography.neighbours(area);
    const Set land = empty & geography.dirt();
    const Set lilies = around & geography.lilies();
    const Set usable = lilies & (empty | hunters_);
    const Set friends = own(Kind::fly) - vacated - Set(area);
    const int best_lily = any(lilies) + any(lilies & (empty | own_)) + any(usable) + any(lilies & empty);
    const int is_shared = usable.empty() ? 0 : any(geography.neighbours(usable.first()) & friends);
    return {at_most<3>(around & land) + 4 * any(around & hunters_ & geography.dirt()),
            at_most<7>(geography.within_two(area) & land) + 8 * any(around & land & enemy_nursery_),
            best_lily + 5 * any(lilies & beside_flies_) + 10 * is_shared + 20 * int{usable.size() > 1},
            std::min(land_->to_lilies[area], 4) +
                5 * any(around & (empty | hunters_) & geography.dirt() & land_->by_lilies) +
                10 * any(usable - in_raid_) + 20 * any(usable & land_->by_water)};
}

template <typename Set>
typename Survey<Set>::Chances Survey<Set>::of_frog(Area area, Set vacated) const {
    const computer::BasicGeography<Set>& geography = *geography_;
    const Set around = geography.neighbours(area);
    const Set range = geography.within_two(area) - vacated;
    const Set flies = enemy(Kind::fly) - vacated;
    const Set pools = geography.jumps(area) & geography.water();
    const Set here(area);
    const int blocks =
        any(here & ((geography.lilies() & beside_flies_) | (geography.water() & in_jump_) | enemy_nursery_));
    return {at_most<3>(around & flies) + 4 * any(around & own(Kind::fly)),
            at_most<4>(geography.jumps(area) & flies) + 5 * at_most<2>(range & enemy_hatchery_),
            at_most<2>(pools & (empty_ | vacated)) + 3 * any(pools & own_) + 6 * any(pools & flies) +
                12 * any(pools & in_jump_),
            std::min(land_->to_water[area], 4) + 5 * any(range & enemy(Kind::frog)) + 10 * blocks +
                20 * any(range & own(Kind::frog))};
}

template <typename Set>
typename Survey<Set>::Chances Survey<Set>::of_snake(Area area, Set vacated) const {
    const computer::BasicGeography<Set>& geography = *geography_;
    const Set exits = geography.neighbours(area) & (empty_ | vacated);
    const Set range = geography.within_three(area) - vacated;
    const Set near = geography.within_two(area) - vacated;
    const Set here(area);
    const Set enemy_lilies = geography.lilies() & beside_flies_;
    const Set enemy_pools = geography.water() & in_jump_;
    return {at_most<3>(exits) + 4 * any(here & (enemy_lilies | enemy_pools)),
            at_most<3>(range & enemy(Kind::frog)) + 4 * at_most<3>(range & enemy(Kind::fly)),
            at_most<2>(range & enemy_lilies) + 3 * any(range & enemy_pools) + 6 * at_most<2>(range & enemy_hatchery_) +
                18 * any(near & enemy(Kind::frog)),
            at_most<2>(range & enemy(Kind::snake)) + 3 * any(here & own_pools_) +
                6 * at_most<2>(range & own(Kind::frog)) + 18 * any(range & own(Kind::snake))};
}

template <typename Set>
Spot Survey<Set>::spot(Kind kind, Area area, Set vacated) const {
    const Set here(area);
    const auto in = [here](Set areas) { return any(areas & here); };
    Chances chances = kind == Kind::fly ? of_fly(area, vacated)
                                        : (kind == Kind::frog ? of_frog(area, vacated) : of_snake(area, vacated));
    chances[0] += 8 * in(geography_->lilies()) + 16 * in(geography_->water());
    const int by_snakes = std::max({in(in_raid_), 2 * in(in_near_strike_), 3 * in(in_full_strike_)});
    const Set around = geography_->neighbours(area) - vacated;
    return spot_features.rows({chances[0], chances[1], chances[2], chances[3],
                               by_snakes + 4 * in(beside_frogs_) + 8 * in(in_jump_) + 16 * in(by_next_snakes_),
                               at_most<2>(around & own_) + 3 * in(by_own_snakes_) + 6 * any(around & enemy(Kind::fly)) +
                                   12 * any(geography_->within_three(area) & own_pools_),
                               to_enemy_[0][area], to_enemy_[1][area], to_enemy_[2][area]},
                              index_of(kind));
}

template <typename Set>
Side Survey<Set>::side() const {
    const BasicState<Set>& state = *state_;
    const auto theirs = [&](Kind kind) {
        return any(enemy(kind)) + geography_->scaled(std::max(enemy(kind).size() - 1, 0));
    };
    const int clock =
        std::max(state.round_changed ? 0 : state.quiet_rounds, state.round + stalemate_rounds - last_round);
    const int lead = clock < 2 ? 0 : std::clamp(computer::lead_of(state, player_), -1, 1);
    const int crowd = state.format.teams ? 3 : std::min(computer::sides_left(state) - 2, 2);
    const int to_go = state.format.is_feast() ? std::min(coarse(computer::captures_to_go(state, player_), 10), 18) : 19;
    return side_features.rows(
        {coarse(own(Kind::fly).size(), 18), coarse(own(Kind::frog).size(), 5), coarse(own(Kind::snake).size(), 4),
         coarse(theirs(Kind::fly), 12), coarse(theirs(Kind::frog), 5), coarse(theirs(Kind::snake), 4),
         coarse(state.areas_to_win() - own_.size(), 20), to_go, std::min(clock / 2, 4) + 5 * (lead + 1),
         coarse(state.round - 1, 5), std::max(crowd, 0) + 4 * static_cast<int>(state.format.board)});
}

template <typename Set>
Outlook Survey<Set>::outlook() const {
    const BasicState<Set>& state = *state_;
    const computer::BasicGeography<Set>& geography = *geography_;
    const Set flies = own(Kind::fly) - state.spent;
    const Set room = empty_ | hunters_;
    const int growth = pairings(flies & geography.dirt(), room & geography.dirt(),
                                [&](Area fly) { return geography.neighbours(fly); });
    const int new_frogs = pairings(flies & land_->by_lilies, room & geography.lilies(),
                                   [&](Area fly) { return geography.neighbours(fly); });
    const int new_snakes = pairings(own(Kind::frog), (room | enemy(Kind::fly)) & geography.water(),
                                    [&](Area frog) { return geography.jumps(frog); });
    const int frog_meals =
        pairings(own(Kind::snake), enemy(Kind::frog), [&](Area snake) { return geography.within_three(snake); });
    const Set meal = geography.neighbours(own(Kind::frog)) & enemy(Kind::fly);
    const int captures = meal.size() + frog_meals +
                         pairings(hunters_ - beside_flies_, enemy(Kind::fly) - meal,
                                  [&](Area hunter) { return geography.jumps(hunter); });

    const computer::BasicDistances<Set> to_flies = geography.distances_to(own(Kind::fly));
    const auto nearer = [&](Set areas) {
        int count = 0;
        for (const Area area : areas) {
            count += int{to_flies[area] < to_enemy_[0][area]};
        }
        return count;
    };
    const Set parents = own(Kind::fly) & geography.dirt();
    std::array<Set, 4> filled;
    Set frontier = parents;
    Set so_far;
    for (Set& land : filled) {
        frontier = (geography.neighbours(frontier) & room & geography.dirt()) - so_far;
        land = so_far |= frontier;
    }
    const Set near_lilies = geography.neighbours(own(Kind::fly) | filled.front()) & geography.lilies();
    const Set far_lilies = near_lilies | (geography.neighbours(filled.back()) & geography.lilies());
    const Set safe = parents - in_raid_ - by_next_snakes_ - geography.neighbours(in_jump_) - in_jump_;

    const std::size_t sides = computer::side_count(state);
    const std::size_t wait = (index_of(player_) + state.players - index_of(state.to_move)) % sides;
    return outlook_features.rows(
        {coarse(growth, 9), coarse(state.areas_to_win() - own_.size() - growth + 2, 10), coarse(captures, 7),
         coarse(computer::captures_to_go(state, player_) - captures + 2, 10), new_frogs, new_snakes, frog_meals,
         nearer(geography.dirt()) / 3, nearer(geography.lilies()), static_cast<int>(4 * wait / sides),
         coarse(filled[1].size(), 10), filled.back().size() / 2, near_lilies.size(),
         (near_lilies & land_->by_water).size(), far_lilies.size(), coarse(safe.size(), 6)});
}

template <typename Set>
int Survey<Set>::loss_of(Set victims) const {
    if (victims.empty()) {
        return 0;
    }
    const Area victim = victims.first();
    if (enemy(Kind::fly).contains(victim)) {
        const Set room = geography_->neighbours(victims) & empty_;
        return at_most<4>(victims) + 4 * any(victims & land_->by_lilies) + 8 * any(room & geography_->dirt()) +
               16 * any(victims & geography_->dirt());
    }
    if (enemy(Kind::frog).contains(victim)) {
        return 33 + at_most<2>(geography_->neighbours(victim) & own(Kind::fly)) +
               3 * any(geography_->jumps(victim) & own(Kind::fly)) +
               6 * any(geography_->jumps(victim) & geography_->water() & empty_);
    }
    return 45 + at_most<2>(geography_->within_three(victim) & own(Kind::frog)) +
           3 * at_most<2>(geography_->within_three(victim) & own(Kind::fly));
}

template <typename Set>
Deed Survey<Set>::deed(Kind kind, const Action& action, Set victims, bool was_put_off) const {
    const std::array<Verb, 4> verbs = verbs_of(kind);
    const int verb = static_cast<int>(std::ranges::find(verbs, action.verb) - verbs.begin());
    const bool stays = action.steps == 0;
    const int way = action.verb == Verb::displace ? 5 : (action.verb == Verb::devolve && stays ? 4 : verb);

    const Set here(action.from);
    const Set there = Set(action.to()) - here;
    const Set ready = state_->ready() - here;
    const Set flies = ready & state_->of(Kind::fly);
    // The animals that have yet to act, and could double or evolve on one of `areas`.
    const auto takers_of = [&](Set areas) {
        if (areas.empty()) {
            return Set();
        }
        const Area area = areas.first();
        if (geography_->water().contains(area)) {
            return geography_->jumps(area) & ready & state_->of(Kind::frog);
        }
        return geography_->neighbours(area) & (geography_->dirt().contains(area) ? parents_ - here : flies);
    };
    // 1 if another could have used the destination, and 2 if that is a fly with nowhere else.
    const Set rivals = takers_of(there);
    int crowding = any(rivals);
    for (const Area fly : rivals& flies) {
        crowding = ((geography_->neighbours(fly) & empty_) - geography_->water() - there).empty() ? 2 : crowding;
    }
    const bool leaves = !stays && action.verb != Verb::double_up;
    const int makes_room = any(takers_of(leaves ? here : victims));
    const Set helpers = geography_->neighbours(action.from) & ready;
    const int has_help = any(helpers) + any(helpers & (land_->by_lilies | hunters_));
    return deed_features.rows({way + 6 * static_cast<int>(kind) + 18 * int{was_put_off}, loss_of(victims),
                               crowding + 3 * makes_room + 6 * has_help + 18 * any(victims & leader_)});
}

template class Survey<AreaSet>;
template class Survey<SmallSet>;

} // namespace swamp::master
