#include "swamp/computer/forecast.hpp"

#include "swamp/computer/standing.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace swamp::computer {
namespace {

/// The weights of the traits, fitted to the results of games by tests/bench/swamp_tuner.cpp.
struct Model {
    Traits to_move;
    Traits waiting;
};

constexpr Model duel_model{
    .to_move = {131,  917, 404, 64,  222, 201,  257, -6,  -53, 27,   100, 377, 80,
                1049, 97,  381, 525, 625, -208, 253, 116, 555, -122, -35, 234, 10},
    .waiting = {52,   841, 494, 32,  185, 255, 151, -34, -25, 59,   83,  338,  31,
                1034, 132, 234, 387, 455, -45, 118, 141, 72,  -384, 177, -312, 11},
};
constexpr Model crowd_model{
    .to_move = {-57, 614, 806, -200, 100, 674,  -121, -63, -10, 38,  215, 448, 85,
                872, -42, 2,   445,  348, -158, -3,   -76, 5,   165, 474, 856, 202},
    .waiting = {-66, 615, 922, -207, 87,  748, -169, -139, 15,  35, 83,  420, 163,
                429, 234, -35, 187,  140, -74, -84,  -115, -91, 92, 464, 261, 257},
};
constexpr Model feast_duel_model{
    .to_move = {92, 1032, 487, 7,    120, 123, 164, 55,  -131, 93,  316, 359, 16,  1216, -32,
                0,  488,  558, -123, -4,  232, 596, -44, 9,    323, 0,   280, 544, 512,  447},
    .waiting = {-2,  840, 516, 2,  50, 21,  59,  -65,  -74, 128,  339, 328, 29,  1289, 72,
                -23, 404, 343, 35, 5,  317, 201, -518, 249, -100, 0,   271, 433, 231,  281},
};
constexpr Model feast_crowd_model{
    .to_move = {-61, 651, 1042, -181, 186, 93,  -66, 35,  -36, 105, 541,  294, 28, 801, -410,
                -36, 263, 437,  -90,  -32, 206, 193, -57, 229, 380, -522, 45,  9,  880, 1443},
    .waiting = {-94, 529, 1144, -82, 179,  131, 2, -80,  -29, 105, 313,  297, 89,  -239, -781,
                6,   107, 223,  -12, -112, 122, 6, -137, 286, -97, -442, 35,  134, 570,  1148},
};

const Model& model_for(bool is_feast, bool is_duel) {
    if (is_feast) {
        return is_duel ? feast_duel_model : feast_crowd_model;
    }
    return is_duel ? duel_model : crowd_model;
}

/// `certainty`, halved for each `rating_per_doubling` points behind, in straight lines between the halvings.
std::int64_t odds_of(int points_behind) {
    const int halvings = std::min(points_behind / rating_per_doubling, 30);
    const int rest = points_behind % rating_per_doubling;
    return (certainty - certainty / 2 / rating_per_doubling * rest) >> halvings;
}

} // namespace

template <typename Set>
Traits traits_of(const BasicGeography<Set>& geography, const BasicState<Set>& state, Player player) {
    const Set own = state.side_of(player);
    const Set enemies = state.enemies_of(player);
    const Set empty = geography.areas() - state.occupied();
    const Set flies = own & state.of(Kind::fly);
    const Set frogs = own & state.of(Kind::frog);
    const Set snakes = own & state.of(Kind::snake);
    const Set land = empty & geography.dirt();

    Set unclaimed = land;
    for (const Area fly : (flies & geography.dirt()) - state.spent) {
        if (const Set room = geography.neighbours(fly) & unclaimed; !room.empty()) {
            unclaimed -= Set(room.first());
        }
    }
    Set beside_frogs;
    Set jumps;
    int fed_frogs = 0;
    for (const Area frog : frogs) {
        beside_frogs |= geography.neighbours(frog);
        jumps |= geography.jumps(frog);
        fed_frogs += (geography.within_two(frog) & enemies & state.of(Kind::fly)).empty() ? 0 : 1;
    }
    Set strikes;
    for (const Area snake : snakes) {
        const Strikes<Set> reach = geography.strikes(snake, empty);
        strikes |= reach.near | reach.full;
    }
    const BasicDistances<Set> to_flies = geography.distances_to(flies);
    const BasicDistances<Set> to_enemies = geography.distances_to(enemies);
    const BasicDistances<Set> to_enemy_frogs = geography.distances_to(enemies & state.of(Kind::frog));
    int territory = 0;
    for (const Area area : land) {
        territory += to_flies[area] < to_enemies[area] ? 1 : 0;
    }
    int safe_flies = 0;
    for (const Area fly : flies) {
        safe_flies += to_enemy_frogs[fly] > 4 ? 1 : 0;
    }

    int lily_rights = 0;
    for (const Area lily : geography.lilies() & empty) {
        lily_rights += to_flies[lily] <= 3 && to_flies[lily] < to_enemies[lily] ? 1 : 0;
    }
    const BasicDistances<Set> to_enemy_snakes = geography.distances_to(enemies & state.of(Kind::snake));
    int safe_frogs = 0;
    for (const Area frog : frogs) {
        safe_frogs += to_enemy_snakes[frog] > 4 ? 1 : 0;
    }

    const int growth = (land - unclaimed).size();
    const int next_count = own.size() + growth;
    const int leads = lead_of(state, player) > 0 ? 1 : 0;
    const int ripeness = std::max(state.quiet_rounds, state.round + stalemate_rounds - last_round);
    const int eaten = (beside_frogs & enemies & state.of(Kind::fly)).size();
    const int to_go = captures_to_go(state, player);
    const std::optional<int> target = state.captures_to_win();
    return {flies.size(),
            frogs.size(),
            snakes.size(),
            std::min(flies.size(), 1),
            std::min(flies.size(), 6),
            std::min(frogs.size() + snakes.size(), 2),
            std::min(snakes.size(), 1),
            growth,
            territory,
            safe_flies,
            safe_frogs,
            lily_rights,
            flies.size() >= 4 ? (flies & geography.neighbours(land)).size() : 0,
            std::max(snakes.size() - (enemies & state.of(Kind::snake)).size(), 0),
            std::max(next_count + 10 - state.areas_to_win(), 0),
            next_count >= state.areas_to_win() ? 1 : 0,
            (geography.neighbours(flies) & empty & geography.lilies()).size(),
            std::min((jumps & geography.water() & empty).size(), frogs.size()),
            eaten,
            fed_frogs,
            std::min((strikes & enemies & state.of(Kind::fly)).size(), snakes.size()),
            std::min((strikes & enemies & state.of(Kind::frog)).size(), snakes.size()),
            std::min((strikes & enemies & state.of(Kind::snake)).size(), snakes.size()),
            state.captures_of_side(player) > state.captures_of_side(strongest_rival(state, player)) ? 1 : 0,
            leads,
            leads * std::min(ripeness, stalemate_rounds),
            target ? 24 * std::min(state.captures_of_side(player), *target) / *target : 0,
            std::clamp(12 - to_go, 0, 12),
            std::clamp(6 + eaten + fed_frogs + snakes.size() - to_go, 0, 8),
            std::max(eaten, fed_frogs) >= to_go ? 1 : 0};
}

template <typename Set>
int forecast(const BasicGeography<Set>& geography, const BasicState<Set>& state, Player player) {
    if (state.is_over()) {
        const bool shares = state.shares_win(player);
        return shares ? certainty * std::popcount(state.bits_of_side(player)) / std::popcount(state.winner_bits) : 0;
    }
    if (state.side_of(player).empty()) {
        return 0;
    }
    const Model& model = model_for(state.format.is_feast(), sides_left(state) <= 2);
    std::array<std::optional<int>, BasicState<Set>::most_players> ratings;
    for (std::size_t index = 0; index < side_count(state); ++index) {
        if (const auto rated = static_cast<Player>(index); !state.side_of(rated).empty()) {
            const Traits traits = traits_of(geography, state, rated);
            const Traits& weights =
                state.bits_of_side(rated) == state.bits_of_side(state.to_move) ? model.to_move : model.waiting;
            ratings[index] = std::inner_product(traits.begin(), traits.end(), weights.begin(), 0);
        }
    }
    const int best = **std::ranges::max_element(ratings);
    std::int64_t total = 0;
    for (const std::optional<int> rating : ratings) {
        total += rating ? odds_of(best - *rating) : 0;
    }
    return static_cast<int>(odds_of(best - *ratings[index_of(player) % side_count(state)]) * certainty / total);
}

template Traits traits_of(const Geography&, const State&, Player);
template Traits traits_of(const BasicGeography<SmallSet>&, const SmallState&, Player);
template int forecast(const Geography&, const State&, Player);
template int forecast(const BasicGeography<SmallSet>&, const SmallState&, Player);

} // namespace swamp::computer
