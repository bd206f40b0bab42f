#pragma once

#include "swamp/computer/standing.hpp"

#include <span>
#include <string_view>

namespace swamp::computer {

/// What an animal is worth where it stands, and what an action earns. Only sums and differences have a meaning.
struct Weights {
    int fly, fly_per_own_animal, fly_per_enemy_frog, fly_on_dirt, fly_can_double, fly_room, fly_open_land, fly_by_lily,
        fly_by_friends, fly_by_enemy, fly_beside_frog, fly_in_jump, fly_in_strike, fly_avenged, fly_near_frog,
        fly_enemy_distance, fly_frog_distance;
    int frog, first_frog, frog_per_own_frog, frog_per_own_fly, frog_per_enemy_fly, frog_per_enemy_snake, frog_on_dirt,
        frog_on_lily, frog_by_water, frog_by_friends, frog_beside_flies, frog_has_prey, frog_more_prey, frog_in_strike,
        frog_in_full_strike, frog_avenged, frog_near_snake, frog_near_frog, frog_prey_distance, frog_snake_distance;
    int snake, first_snake, snake_per_own_snake, snake_per_enemy_frog, snake_per_enemy_snake, snake_on_dirt, snake_room,
        snake_near_frogs, snake_near_flies, snake_in_strike, snake_in_strike_ahead, snake_frog_distance,
        snake_prey_distance;
    int take_fly, take_fly_per_enemy, take_fertile_fly, take_fly_by_lily, take_frog, take_hungry_frog,
        take_frog_by_water, take_snake, take_snake_ahead, take_hungry_snake, take_from_leader, stun;
    int feast_take, feast_take_late, feast_peril;
    int doubling, doubling_contested, wait;
    int place_room, place_open_land, place_wide_land, place_by_lily, place_on_dirt, place_by_friends, place_can_double,
        place_remoteness;
};

/// A weight, with its value for each way of playing.
struct Term {
    std::string_view name;
    int Weights::*weight;
    int duel;       ///< Tuned for two sides left in the game.
    int crowd;      ///< Tuned for more.
    int feast_duel; ///< The same two in a Feast.
    int feast_crowd;
    int gentle; ///< Easy's, and where Newt starts from.
};

std::span<const Term> terms();
const Weights& tuned_weights(bool is_feast, bool is_duel);
template <typename Set>
const Weights& tuned_weights(const BasicState<Set>& state) {
    // Players who have yet to set up have no animals, and are not out.
    return tuned_weights(state.format.is_feast(), state.round == 1 ? side_count(state) <= 2 : sides_left(state) <= 2);
}
const Weights& gentle_weights();

} // namespace swamp::computer
