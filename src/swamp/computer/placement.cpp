#include "swamp/computer/placement.hpp"

#include <limits>

namespace swamp::computer {
namespace {

struct Placer {
    const Geography& geography;
    const Weights& weights;
    int noise;
    core::Random& random;

    int jitter() const { return static_cast<int>(random.below(static_cast<std::uint64_t>(noise))); }

    /// Land that the player's other flies already have within reach is not counted again.
    int worth_of(Area area, AreaSet own, AreaSet enemies) const {
        const AreaSet empty = geography.areas() - own - enemies;
        const AreaSet land = geography.dirt() & empty;
        const AreaSet beside_own = geography.neighbours(own);
        const AreaSet around = geography.neighbours(area);
        const bool on_dirt = geography.dirt().contains(area);
        const Distances distances = geography.distances_to(AreaSet(area));
        int remoteness = 0;
        for (const Area other : land) {
            remoteness += distances[other] - 5;
        }
        const AreaSet first = on_dirt ? around & land : AreaSet();
        const AreaSet second = geography.neighbours(first) & land;
        const AreaSet third = geography.neighbours(second) & land;
        return (on_dirt ? weights.place_on_dirt : 0) + weights.place_room * (first - beside_own).size() +
               ((first - beside_own).empty() ? 0 : weights.place_can_double) +
               weights.place_open_land * (second - beside_own).size() / 2 +
               weights.place_wide_land * (third - beside_own).size() / 3 +
               ((around & geography.lilies() & empty).empty() ? 0 : weights.place_by_lily) +
               (beside_own.contains(area) ? weights.place_by_friends : 0) +
               weights.place_remoteness * geography.scaled(remoteness) / 40;
    }

    /// The best of `places`, which is not empty, and its worth.
    std::pair<Area, int> best_of(AreaSet places, AreaSet own, AreaSet enemies) const {
        std::pair best{places.first(), std::numeric_limits<int>::min()};
        for (const Area area : places) {
            if (const int worth = worth_of(area, own, enemies) + jitter(); worth > best.second) {
                best = {area, worth};
            }
        }
        return best;
    }

    int worth_of(Home home, AreaSet enemies) const {
        AreaSet own;
        int total = 0;
        for (int fly = 0; fly < starting_flies; ++fly) {
            const auto [area, worth] = best_of(geography.board().areas_of(home) - own, own, enemies);
            own |= AreaSet(area);
            total += worth;
        }
        return total;
    }

    /// The first choice also settles which homes the others get.
    Home best_home(const Match& match) const {
        const std::vector<Home> homes = match.free_homes();
        const Board& board = geography.board();
        std::vector<int> worths(board.home_count());
        for (const Home home : homes) {
            worths.at(static_cast<std::size_t>(home)) = worth_of(home, match.state().occupied());
        }
        const std::size_t players = match.state().players;
        std::pair best{homes.front(), std::numeric_limits<int>::min()};
        for (const Home home : homes) {
            const auto index = static_cast<std::size_t>(home);
            int edge = 0;
            for (const Home other : board.homes_from(home, players)) {
                edge += worths.at(index) - worths.at(static_cast<std::size_t>(other));
            }
            const int worth = homes.size() == board.home_count() ? edge : worths.at(index);
            if (worth > best.second) {
                best = {home, worth};
            }
        }
        return best.first;
    }
};

} // namespace

void set_up_greedily(const Geography& geography, Match& match, const Weights& weights, int noise,
                     core::Random& random) {
    const Placer placer{geography, weights, noise, random};
    const Player player = match.state().to_move;
    if (match.position().phase == Phase::home) {
        match.play(TakeHome{placer.best_home(match)});
    }
    while (match.position().phase == Phase::flies && match.state().to_move == player) {
        const State& state = match.state();
        match.play(
            PlaceFly{placer.best_of(match.free_places(), state.of(player), state.occupied() - state.of(player)).first});
    }
}

Draft draft_greedily(const Geography& geography, Match match, std::optional<Home> home, bool is_varied,
                     core::Random& random) {
    constexpr int variety = 400;
    const Weights& weights = tuned_weights(match.state());
    const std::ptrdiff_t made = std::ssize(match.moves());
    if (home) {
        match.play(TakeHome{*home});
    }
    set_up_greedily(geography, match, weights, is_varied ? variety : 1, random);
    std::vector<Move> moves(match.moves().begin() + made, match.moves().end());
    while (match.position().phase < Phase::play) {
        set_up_greedily(geography, match, weights, 1, random);
    }
    return {.moves = std::move(moves), .start = match.position()};
}

} // namespace swamp::computer
