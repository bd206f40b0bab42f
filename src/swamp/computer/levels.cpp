#include "swamp/computer.hpp"

#include "swamp/computer/finisher.hpp"
#include "swamp/computer/greedy.hpp"
#include "swamp/computer/placement.hpp"
#include "swamp/computer/search.hpp"
#include "swamp/displacement.hpp"

#include <algorithm>

namespace swamp {
namespace {

using namespace computer;

constexpr int easy_attention = 3;
constexpr int easy_noise = 8;
constexpr int easy_setup_noise = 40;
constexpr int medium_setup_noise = 4;

bool has_choice(const Board& board, const State& state) {
    for (const Area animal : state.ready()) {
        // One DISPLACE is a choice already, and listing them all takes long.
        const bool can_displace =
            state.of(Kind::snake).contains(animal) && !Displacement(board, state, animal).choices().empty();
        if (can_displace || simple_actions(board, state, animal).size() > 1) {
            return true;
        }
    }
    return false;
}

std::vector<Action> greedy_turn(const Geography& geography, State state, Strength level, std::uint64_t seed) {
    const Style easy{.weights = &gentle_weights(), .noise = easy_noise, .thorough = true, .attention = easy_attention};
    const Style medium{.weights = &tuned_weights(state), .thorough = true, .displaces = true};
    core::Random random(seed);
    std::vector<Action> actions;
    play_greedily(geography, state, level == Strength::easy ? easy : medium, random, &actions);
    return actions;
}

std::vector<Move> greedy_setup(const Geography& geography, const Match& match, Strength level, std::uint64_t seed) {
    core::Random random(seed);
    Match trial = match;
    if (level == Strength::easy) {
        set_up_greedily(geography, trial, gentle_weights(), easy_setup_noise, random);
    } else {
        set_up_greedily(geography, trial, tuned_weights(match.state()), medium_setup_noise, random);
    }
    return {trial.moves().begin() + std::ssize(match.moves()), trial.moves().end()};
}

} // namespace

std::vector<Action> think(const Board& board, const State& state, Strength level, const Effort& effort,
                          std::uint64_t seed) {
    if (state.is_over() || state.ready().empty()) {
        return {};
    }
    Budget budget(effort);
    const Geography geography(board);
    if (level != Strength::hard || !has_choice(board, state)) {
        return with_paths(board, state, greedy_turn(geography, state, level, seed));
    }
    const std::optional<std::vector<Action>> win = find_win(geography, state, budget);
    return with_paths(board, state, win ? *win : search_turn(geography, state, budget, seed));
}

std::vector<Move> plan(const Match& match, Strength level, const Effort& effort, std::uint64_t seed) {
    if (match.position().phase == Phase::over) {
        return {};
    }
    if (match.position().phase == Phase::play) {
        const std::vector<Action> actions = think(match.board(), match.state(), level, effort, seed);
        return actions.empty() ? std::vector<Move>{EndTurn{}} : std::vector<Move>(actions.begin(), actions.end());
    }
    Budget budget(effort);
    const Geography geography(match.board());
    return level == Strength::hard ? search_setup(geography, match, budget, seed)
                                   : greedy_setup(geography, match, level, seed);
}

} // namespace swamp
