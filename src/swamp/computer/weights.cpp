#include "swamp/computer/weights.hpp"

namespace swamp::computer {
namespace {

// The first four columns of numbers come from tests/bench/swamp_tuner.cpp.
constexpr std::array table{
    Term{"fly", &Weights::fly, -332, -198, -413, -436, 100},
    Term{"fly_per_own_animal", &Weights::fly_per_own_animal, -111, -86, -215, -140, 0},
    Term{"fly_per_enemy_frog", &Weights::fly_per_enemy_frog, -16, -2, -13, -47, 0},
    Term{"fly_on_dirt", &Weights::fly_on_dirt, 78, 242, 82, 223, 10},
    Term{"fly_can_double", &Weights::fly_can_double, 52, 86, 42, 55, 30},
    Term{"fly_room", &Weights::fly_room, 21, 38, 12, -7, 0},
    Term{"fly_open_land", &Weights::fly_open_land, 50, 35, 56, 24, 0},
    Term{"fly_by_lily", &Weights::fly_by_lily, 60, 51, 92, 125, 25},
    Term{"fly_by_friends", &Weights::fly_by_friends, -123, -132, -125, -95, 0},
    Term{"fly_by_enemy", &Weights::fly_by_enemy, 51, -62, 86, -52, 0},
    Term{"fly_beside_frog", &Weights::fly_beside_frog, 10, 16, -35, 21, -30},
    Term{"fly_in_jump", &Weights::fly_in_jump, 26, -61, -67, -82, 0},
    Term{"fly_in_strike", &Weights::fly_in_strike, 32, -12, 33, 11, 0},
    Term{"fly_avenged", &Weights::fly_avenged, -46, -42, -12, -24, 0},
    Term{"fly_near_frog", &Weights::fly_near_frog, 20, -12, 22, 26, 0},
    Term{"fly_enemy_distance", &Weights::fly_enemy_distance, -67, -59, -33, 5, 0},
    Term{"fly_frog_distance", &Weights::fly_frog_distance, 71, -19, 163, 114, 0},
    Term{"frog", &Weights::frog, 342, 429, 307, 398, 300},
    Term{"first_frog", &Weights::first_frog, 131, 161, 104, 147, 0},
    Term{"frog_per_own_frog", &Weights::frog_per_own_frog, -72, 42, -118, -16, -10},
    Term{"frog_per_own_fly", &Weights::frog_per_own_fly, 220, 125, 228, 213, 0},
    Term{"frog_per_enemy_fly", &Weights::frog_per_enemy_fly, -82, 51, -35, -36, 0},
    Term{"frog_per_enemy_snake", &Weights::frog_per_enemy_snake, -99, 7, -67, -7, 0},
    Term{"frog_on_dirt", &Weights::frog_on_dirt, 24, -17, 17, 9, 0},
    Term{"frog_on_lily", &Weights::frog_on_lily, -35, -33, 16, 57, 0},
    Term{"frog_by_water", &Weights::frog_by_water, 118, 117, 143, 175, 0},
    Term{"frog_by_friends", &Weights::frog_by_friends, -31, -55, -54, -86, 0},
    Term{"frog_beside_flies", &Weights::frog_beside_flies, 57, 170, 19, 138, 0},
    Term{"frog_has_prey", &Weights::frog_has_prey, 46, 172, 47, 205, 0},
    Term{"frog_more_prey", &Weights::frog_more_prey, -63, -56, -89, -69, 0},
    Term{"frog_in_strike", &Weights::frog_in_strike, -129, -142, -117, -169, 0},
    Term{"frog_in_full_strike", &Weights::frog_in_full_strike, -163, -290, -85, -308, 0},
    Term{"frog_avenged", &Weights::frog_avenged, 93, -78, 30, -28, 0},
    Term{"frog_near_snake", &Weights::frog_near_snake, -37, -141, -63, -104, 0},
    Term{"frog_near_frog", &Weights::frog_near_frog, 11, 86, -25, 84, 0},
    Term{"frog_prey_distance", &Weights::frog_prey_distance, -281, -26, -207, 49, -36},
    Term{"frog_snake_distance", &Weights::frog_snake_distance, -70, -149, -110, -108, 0},
    Term{"snake", &Weights::snake, 507, 371, 556, 300, 430},
    Term{"first_snake", &Weights::first_snake, 113, -9, 108, -25, 0},
    Term{"snake_per_own_snake", &Weights::snake_per_own_snake, -167, -159, -177, -301, 0},
    Term{"snake_per_enemy_frog", &Weights::snake_per_enemy_frog, 110, 278, 74, 252, 0},
    Term{"snake_per_enemy_snake", &Weights::snake_per_enemy_snake, 44, 286, 122, 176, 0},
    Term{"snake_on_dirt", &Weights::snake_on_dirt, -46, 20, -69, 61, 0},
    Term{"snake_room", &Weights::snake_room, 112, 126, 112, 202, 0},
    Term{"snake_near_frogs", &Weights::snake_near_frogs, 72, 6, 60, 66, 0},
    Term{"snake_near_flies", &Weights::snake_near_flies, 123, 51, 148, 139, 0},
    Term{"snake_in_strike", &Weights::snake_in_strike, 119, 227, -57, 193, 0},
    Term{"snake_in_strike_ahead", &Weights::snake_in_strike_ahead, -4, -39, 60, -98, 0},
    Term{"snake_frog_distance", &Weights::snake_frog_distance, -111, -110, -147, -167, 0},
    Term{"snake_prey_distance", &Weights::snake_prey_distance, -322, -298, -290, -396, -40},
    Term{"take_fly", &Weights::take_fly, 302, 69, 174, -29, 90},
    Term{"take_fly_per_enemy", &Weights::take_fly_per_enemy, -171, -24, -182, -162, 0},
    Term{"take_fertile_fly", &Weights::take_fertile_fly, 127, 89, -25, -42, 0},
    Term{"take_fly_by_lily", &Weights::take_fly_by_lily, 291, 254, 286, 282, 0},
    Term{"take_frog", &Weights::take_frog, 977, 228, 979, 254, 110},
    Term{"take_hungry_frog", &Weights::take_hungry_frog, 209, 258, 154, 271, 0},
    Term{"take_frog_by_water", &Weights::take_frog_by_water, 299, 162, 295, 148, 0},
    Term{"take_snake", &Weights::take_snake, 1309, 404, 1342, 353, 400},
    Term{"take_snake_ahead", &Weights::take_snake_ahead, -21, 131, 19, 242, 60},
    Term{"take_hungry_snake", &Weights::take_hungry_snake, 411, 176, 332, 179, 0},
    Term{"take_from_leader", &Weights::take_from_leader, 0, 323, -6, 341, 0},
    Term{"stun", &Weights::stun, 40, -54, 82, 36, 0},
    Term{"feast_take", &Weights::feast_take, 0, 0, 176, 461, 30},
    Term{"feast_take_late", &Weights::feast_take_late, 0, 0, 279, 356, 60},
    Term{"feast_peril", &Weights::feast_peril, 0, 0, -159, -109, 0},
    Term{"doubling", &Weights::doubling, 692, 506, 731, 583, 120},
    Term{"doubling_contested", &Weights::doubling_contested, -202, -135, -155, -136, 0},
    Term{"wait", &Weights::wait, -141, -41, -126, -120, 8},
    Term{"place_room", &Weights::place_room, 215, 39, 233, 58, 10},
    Term{"place_open_land", &Weights::place_open_land, 3, 23, 61, -91, 0},
    Term{"place_wide_land", &Weights::place_wide_land, -220, -8, -71, 2, 0},
    Term{"place_by_lily", &Weights::place_by_lily, 396, 364, 414, 393, 0},
    Term{"place_on_dirt", &Weights::place_on_dirt, 16, 168, -8, 172, 80},
    Term{"place_by_friends", &Weights::place_by_friends, -60, -55, -38, 87, 0},
    Term{"place_can_double", &Weights::place_can_double, 219, 29, 153, 11, 0},
    Term{"place_remoteness", &Weights::place_remoteness, -103, -45, -135, -39, 0},
};
static_assert(sizeof(Weights) == table.size() * sizeof(int), "every weight needs a row");

constexpr Weights column(int Term::*value) {
    Weights weights{};
    for (const Term& term : table) {
        weights.*term.weight = term.*value;
    }
    return weights;
}

constexpr Weights duel = column(&Term::duel);
constexpr Weights crowd = column(&Term::crowd);
constexpr Weights feast_duel = column(&Term::feast_duel);
constexpr Weights feast_crowd = column(&Term::feast_crowd);
constexpr Weights gentle = column(&Term::gentle);

} // namespace

std::span<const Term> terms() {
    return table;
}

const Weights& tuned_weights(bool is_feast, bool is_duel) {
    if (is_feast) {
        return is_duel ? feast_duel : feast_crowd;
    }
    return is_duel ? duel : crowd;
}

const Weights& gentle_weights() {
    return gentle;
}

} // namespace swamp::computer
