#include "swamp/computer.hpp"

#include "swamp/computer/characters.hpp"
#include "swamp/computer/finisher.hpp"
#include "swamp/computer/greedy.hpp"
#include "swamp/computer/placement.hpp"
#include "swamp/computer/search.hpp"
#include "swamp/displacement.hpp"

#include <algorithm>

namespace swamp {
namespace {

using namespace computer;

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
    const Character& character = character_of(level);
    const Weights weights = character.weights_in(state);
    const Style style{.weights = &weights,
                      .noise = character.noise(),
                      .thorough = true,
                      .displaces = character.displaces,
                      .attention = character.attention};
    core::Random random(seed);
    std::vector<Action> actions;
    play_greedily(geography, state, style, random, &actions);
    return actions;
}

std::vector<Move> greedy_setup(const Geography& geography, const Match& match, Strength level, std::uint64_t seed) {
    core::Random random(seed);
    Match trial = match;
    const Character& character = character_of(level);
    set_up_greedily(geography, trial, character.weights_in(match.state()), character.setup_noise(), random);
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
