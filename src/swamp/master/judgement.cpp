#include "swamp/master/judgement.hpp"

#include "swamp/computer/standing.hpp"

#include <limits>

namespace swamp::master {
namespace {

/// Close to e to a power that is not above 0, by arithmetic that is the same on every system.
float exponential(float power) {
    constexpr int squarings = 10;
    float value = 1 + std::max(power, -30.F) / (1U << squarings);
    for (int step = 0; step < squarings; ++step) {
        value *= value;
    }
    return value;
}

template <typename Set>
Chances outcome_of(const BasicState<Set>& state) {
    const float share = (state.format.teams ? 2.F : 1.F) / static_cast<float>(std::popcount(state.winner_bits));
    Chances chances{};
    for (std::size_t side = 0; side < computer::side_count(state); ++side) {
        chances[side] = state.shares_win(static_cast<Player>(side)) ? share : 0;
    }
    return chances;
}

template <typename Set>
void weigh(const Network& network, const Land<Set>& land, const BasicState<Set>& state, Player player,
           bool keeps_animals, Workings::OfSide& side) {
    const Survey<Set> survey(land, state, player);
    side.role = state.bits_of_side(player) == state.bits_of_side(state.to_move) ? 0 : 1;
    side.animals.clear();
    Vector<animal_width> army{};
    for (const Kind kind : {Kind::fly, Kind::frog, Kind::snake}) {
        for (const Area area : state.side_of(player) & state.of(kind)) {
            const Spot spot = survey.spot(kind, area, Set());
            const Vector<animal_width> animal = rectified(network.sum(layer::animal.from(side.role * spot_rows), spot));
            for (std::size_t lane = 0; lane < animal_width; ++lane) {
                army[lane] += animal_share * animal[lane];
            }
            if (keeps_animals) {
                side.animals.push_back(spot);
            }
        }
    }
    side.army = army;
    side.side = survey.side();
    side.outlook = survey.outlook();
    const Vector<side_width> counts =
        network.sum(layer::outlook.from(side.role * outlook_features.row_count()), side.outlook,
                    network.sum(layer::side.from(side.role * side_features.row_count()), side.side));
    side.strength = rectified(network.mix(layer::army, army, counts));
}

} // namespace

template <typename Set>
Chances judge(const Network& network, const Land<Set>& land, const BasicState<Set>& state, Workings& workings) {
    if (state.is_over()) {
        return outcome_of(state);
    }
    const std::span<Workings::OfSide> sides = std::span(workings.sides).first(computer::side_count(state));
    Vector<side_width> total{};
    for (std::size_t index = 0; index < sides.size(); ++index) {
        Workings::OfSide& side = sides[index];
        side.is_in = !state.side_of(static_cast<Player>(index)).empty();
        if (side.is_in) {
            weigh(network, land, state, static_cast<Player>(index), workings.keeps_animals, side);
            std::ranges::transform(total, side.strength, total.begin(), std::plus());
        }
    }
    const float rival_share = 1 / static_cast<float>(std::max(computer::sides_left(state) - 1, 1));
    Chances chances{};
    float best = std::numeric_limits<float>::lowest();
    for (std::size_t index = 0; index < sides.size(); ++index) {
        if (Workings::OfSide& side = sides[index]; side.is_in) {
            for (std::size_t lane = 0; lane < side_width; ++lane) {
                side.rivals[lane] = (total[lane] - side.strength[lane]) * rival_share;
            }
            side.rivalry = rectified(network.mix(layer::rivals, side.rivals, network.mix(layer::own, side.strength)));
            chances[index] = dot(side.strength, network.row(layer::side_worth)) +
                             dot(side.rivalry, network.row(layer::rivalry_worth));
            best = std::max(best, chances[index]);
        }
    }
    float odds = 0;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        chances[index] = sides[index].is_in ? exponential(chances[index] - best) : 0;
        odds += chances[index];
    }
    for (float& chance : chances) {
        chance /= odds;
    }
    return chances;
}

template Chances judge(const Network&, const Land<AreaSet>&, const State&, Workings&);
template Chances judge(const Network&, const Land<SmallSet>&, const SmallState&, Workings&);

} // namespace swamp::master
