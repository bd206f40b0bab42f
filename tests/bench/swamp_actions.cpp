// Random actions a second on one core, over whole random games of two, three and four players.

#include "swamp/match.hpp"
#include "swamp/reach.hpp"

#include <fmt/format.h>

#include <ctime>

using namespace swamp;

namespace {

constexpr std::uint64_t boards = 300;
constexpr int games_on_a_board = 50;

/// Processor time, so that other programs do not count. This program has one thread.
double seconds_used() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

Match opened(std::uint64_t seed, core::Random& random) {
    Match match({.seed = seed, .seats = std::vector<std::optional<Strength>>(min_players + seed % 3)});
    while (match.position().phase != Phase::play) {
        if (match.position().phase == Phase::home) {
            match.play(TakeHome{random.pick(match.free_homes())});
        } else {
            match.play(PlaceFly{random_area(match.free_places(), random)});
        }
    }
    return match;
}

std::uint64_t actions_in_a_game(const Board& board, State state, core::Random& random) {
    std::uint64_t actions = 0;
    while (!state.is_over()) {
        if (const AreaSet ready = state.ready(); ready.empty()) {
            end_turn(state);
        } else {
            apply(board, state, random_action(board, state, random_area(ready, random), random));
            ++actions;
        }
    }
    return actions;
}

} // namespace

int main() {
    core::Random random(1);
    std::uint64_t actions = 0;
    const double start = seconds_used();
    for (std::uint64_t seed = 0; seed < boards; ++seed) {
        const Match match = opened(seed, random);
        for (int game = 0; game < games_on_a_board; ++game) {
            actions += actions_in_a_game(match.board(), match.state(), random);
        }
    }
    const double seconds = seconds_used() - start;
    fmt::print("{:.2f} million random actions a second ({} actions in {} games, {:.2f} s of processor time)\n",
               static_cast<double>(actions) / seconds / 1e6, actions, boards * games_on_a_board, seconds);
}
