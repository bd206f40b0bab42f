#include "swamp/computer/appraiser.hpp"

#include "swamp/computer/standing.hpp"

#include <algorithm>

namespace swamp::computer {
namespace {

/// Counts no further than `Most`, which is quicker than counting all.
template <int Most, typename Set>
int up_to(Set areas) {
    int count = 0;
    for (auto area = areas.begin(); count < Most && area != Set::end(); ++area) {
        ++count;
    }
    return count;
}

int when(bool condition, int worth) {
    return static_cast<int>(condition) * worth;
}

template <typename Set>
int when(Set any, int worth) {
    return when(!any.empty(), worth);
}

template <typename Set>
int unsettling_of(const BasicState<Set>& state, int lead) {
    // A trailing player grows bolder over the last rounds; a leader holds back only when the clock is about to run out.
    constexpr int warning_rounds = 3;
    constexpr int per_round = 400;
    constexpr int in_last_round = 20'000;
    const int urgency = state.quiet_rounds + 1 + warning_rounds - stalemate_rounds;
    if (state.round_changed || urgency <= 0 || lead == 0) {
        return 0;
    }
    if (urgency >= warning_rounds) {
        return lead < 0 ? in_last_round : -in_last_round;
    }
    return when(lead < 0, urgency * per_round);
}

} // namespace

template <typename Set>
Appraiser<Set>::Appraiser(const BasicGeography<Set>& geography, const Weights& weights, const BasicState<Set>& state)
    : geography_(&geography), weights_(&weights), state_(&state) {
    survey_enemies();
    count_animals();
}

template <typename Set>
void Appraiser<Set>::survey_enemies() {
    const BasicState<Set>& state = *state_;
    const Set enemies = state.enemies_of(state.to_move);
    enemy_flies_ = enemies & state.of(Kind::fly);
    enemy_frogs_ = enemies & state.of(Kind::frog);
    enemy_snakes_ = enemies & state.of(Kind::snake);
    enemy_fly_count_ = geography_->scaled(enemy_flies_.size());
    enemy_frog_count_ = geography_->scaled(enemy_frogs_.size());
    enemy_snake_count_ = geography_->scaled(enemy_snakes_.size());
    to_flies_ = geography_->distances_to(enemy_flies_);
    to_frogs_ = geography_->distances_to(enemy_frogs_);
    to_snakes_ = geography_->distances_to(enemy_snakes_);
    const Player leader = strongest_rival(state, state.to_move);
    leader_ = state.side_of(leader);
    if (const std::optional<int> target = state.captures_to_win()) {
        const Weights& w = *weights_;
        appetite_ =
            w.feast_take + w.feast_take_late * std::min(state.captures_of_side(state.to_move), *target) / *target;
        peril_ = w.feast_peril * std::min(state.captures_of_side(leader), *target) / *target;
    }

    beside_frogs_ = in_jump_ = in_strike_ = in_full_strike_ = Set();
    for (const Area frog : enemy_frogs_) {
        beside_frogs_ |= geography_->neighbours(frog);
        in_jump_ |= geography_->jumps(frog);
    }
    // The player's frogs and snakes that have yet to act will most likely leave their areas.
    const Set open = (geography_->areas() - state.occupied()) | (state.ready() - state.of(Kind::fly));
    for (const Area snake : enemy_snakes_) {
        const Strikes<Set> strikes = geography_->strikes(snake, open);
        in_strike_ |= strikes.near | strikes.full;
        in_full_strike_ |= strikes.full;
    }
}

template <typename Set>
void Appraiser<Set>::count_animals() {
    const Weights& w = *weights_;
    const int flies = own(Kind::fly).size();
    const int frogs = own(Kind::frog).size();
    const int snakes = own(Kind::snake).size();
    fly_ = w.fly + w.fly_per_own_animal * (geography_->scaled(flies + frogs + snakes) - 12) / 8 +
           w.fly_per_enemy_frog * enemy_frog_count_ / 3;
    frog_ = w.frog + when(frogs + snakes == 0, w.first_frog) + w.frog_per_own_frog * geography_->scaled(frogs) / 2 +
            w.frog_per_own_fly * (geography_->scaled(flies) - 8) / 8 +
            w.frog_per_enemy_fly * (enemy_fly_count_ - 8) / 8 + w.frog_per_enemy_snake * enemy_snake_count_ / 2;
    snake_ = w.snake + when(snakes == 0, w.first_snake) + w.snake_per_own_snake * geography_->scaled(snakes) / 2 +
             w.snake_per_enemy_frog * enemy_frog_count_ / 3 + w.snake_per_enemy_snake * enemy_snake_count_ / 2;

    empty_ = geography_->areas() - state_->occupied();
    avenged_ = Set();
    for (const Area snake : own(Kind::snake)) {
        avenged_ |= geography_->within_three(snake);
    }
    const int lead = lead_of(*state_, state_->to_move);
    lead_ = std::clamp(lead, -4, 4);
    unsettling_ = unsettling_of(*state_, lead);
}

template <typename Set>
int Appraiser<Set>::fly_on(Area area, Set vacated) const {
    const Weights& w = *weights_;
    const Set empty = empty_ | vacated;
    const Set around = geography_->neighbours(area);
    const Set here(area);
    const Set room = geography_->dirt().contains(area) ? around & empty & geography_->dirt() : Set();
    const Set hunted = here & (beside_frogs_ | in_jump_);
    return fly_ + when(here & geography_->dirt(), w.fly_on_dirt) + when(room, w.fly_can_double) +
           w.fly_room * up_to<3>(room) +
           w.fly_open_land * (geography_->within_two(area) & empty & geography_->dirt()).size() / 3 +
           when(around & empty & geography_->lilies(), w.fly_by_lily) +
           when(around & (own(Kind::fly) - vacated), w.fly_by_friends) +
           when(around & (enemy_flies_ - vacated), w.fly_by_enemy) +
           when(here & beside_frogs_, w.fly_beside_frog + peril_) + when(here & in_jump_, w.fly_in_jump) +
           when(here & in_strike_, w.fly_in_strike) + when(hunted & avenged_, w.fly_avenged) +
           when(to_frogs_[area] <= 4, w.fly_near_frog) + w.fly_enemy_distance * (to_flies_[area] - 4) / 3 +
           w.fly_frog_distance * std::min(to_frogs_[area] - 7, 0) / 3;
}

template <typename Set>
int Appraiser<Set>::frog_on(Area area, Set vacated) const {
    const Weights& w = *weights_;
    const Set here(area);
    const Set prey = enemy_flies_ - vacated;
    const Set landings = empty_ | vacated | prey;
    const Set range = geography_->within_two(area);
    return frog_ + when(here & geography_->dirt(), w.frog_on_dirt) + when(here & geography_->lilies(), w.frog_on_lily) +
           when(geography_->jumps(area) & geography_->water() & landings, w.frog_by_water) +
           when(range & (own(Kind::frog) - vacated), w.frog_by_friends) +
           w.frog_beside_flies * up_to<3>(geography_->neighbours(area) & prey) + when(range & prey, w.frog_has_prey) +
           w.frog_more_prey * (range & prey).size() / 2 + when(here & in_strike_, w.frog_in_strike) +
           when(here & in_full_strike_, w.frog_in_full_strike) + when(here & in_strike_ & avenged_, w.frog_avenged) +
           when(to_snakes_[area] <= 3, w.frog_near_snake) + when(range & (enemy_frogs_ - vacated), w.frog_near_frog) +
           when(enemy_flies_, w.frog_prey_distance * (to_flies_[area] - 4) / 3) +
           w.frog_snake_distance * std::min(to_snakes_[area] - 7, 0) / 3;
}

template <typename Set>
int Appraiser<Set>::snake_on(Area area, Set vacated) const {
    const Weights& w = *weights_;
    const Set here(area);
    const Set empty = empty_ | vacated;
    const Set range = geography_->within_three(area) - vacated;
    const int to_prey = std::min({to_flies_[area], to_frogs_[area], to_snakes_[area]});
    return snake_ + when(here & geography_->dirt(), w.snake_on_dirt) +
           w.snake_room * up_to<3>(geography_->neighbours(area) & empty) +
           w.snake_near_frogs * up_to<3>(range & enemy_frogs_) + when(range & enemy_flies_, w.snake_near_flies) +
           when(here & in_strike_, w.snake_in_strike + w.snake_in_strike_ahead * lead_ / 3) +
           when(enemy_frogs_, w.snake_frog_distance * (to_frogs_[area] - 4) / 3) +
           w.snake_prey_distance * (to_prey - 3) / 3;
}

template <typename Set>
int Appraiser<Set>::capture_of(Area victim) const {
    const Weights& w = *weights_;
    const Set here(victim);
    const int standing = appetite_ + when(here & leader_, w.take_from_leader);
    if (enemy_flies_.contains(victim)) {
        const Set room = geography_->neighbours(victim) & empty_;
        return standing + w.take_fly + w.take_fly_per_enemy * (enemy_fly_count_ - 10) / 8 +
               when(geography_->dirt().contains(victim), when(room & geography_->dirt(), w.take_fertile_fly)) +
               when(room & geography_->lilies(), w.take_fly_by_lily);
    }
    if (enemy_frogs_.contains(victim)) {
        return standing + w.take_frog + w.take_hungry_frog * up_to<3>(geography_->within_two(victim) & own(Kind::fly)) +
               when(geography_->jumps(victim) & geography_->water() & empty_, w.take_frog_by_water);
    }
    return standing + w.take_snake + w.take_snake_ahead * lead_ / 3 +
           w.take_hungry_snake * up_to<3>(geography_->within_three(victim) & own(Kind::frog));
}

template <typename Set>
int Appraiser<Set>::capture_of(Set victims) const {
    int worth = when(victims, unsettling_);
    for (const Area victim : victims) {
        worth += capture_of(victim);
    }
    return worth;
}

template class Appraiser<AreaSet>;
template class Appraiser<SmallSet>;

} // namespace swamp::computer
