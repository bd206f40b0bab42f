#include "swamp/computer.hpp"

#include "swamp/computer/characters.hpp"
#include "swamp/computer/finisher.hpp"
#include "swamp/computer/greedy.hpp"
#include "swamp/computer/hard.hpp"
#include "swamp/computer/placement.hpp"
#include "swamp/displacement.hpp"
#include "swamp/master/mind.hpp"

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

template <typename Set>
std::vector<Action> greedy_turn(const BasicGeography<Set>& geography, const State& start, Strength level,
                                std::uint64_t seed) {
    const Character& character = character_of(level);
    const Weights weights = character.weights_in(start);
    BasicState<Set> state = start.in<Set>();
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

/// Calls `search` with the Mind of Hard or Master.
template <typename Set, typename Search>
auto with_mind(const BasicGeography<Set>& geography, const Geography& wide, Strength level, Budget& budget,
               const Search& search) {
    const auto use = [&](const auto& mind) {
        budget.expect_speed(mind.trials_per_second / slowness_of(wide.board().size()));
        return search(mind);
    };
    return level == Strength::hard ? use(HardMind<Set>(geography, wide)) : use(master::Mind<Set>(geography, wide));
}

template <typename Set>
std::vector<Action> searched_turn(const BasicGeography<Set>& geography, const State& state, Strength level,
                                  Budget& budget, std::uint64_t seed) {
    const Geography wide(geography.board());
    if (std::optional<std::vector<Action>> win = find_win(wide, state, budget)) {
        return std::move(*win);
    }
    std::vector<Action> turn = with_mind(geography, wide, level, budget, [&](const auto& mind) {
        return search_turn(mind, geography.board(), state.in<Set>(), budget, seed);
    });
    std::erase_if(turn, master::is_putting_off);
    return turn;
}

} // namespace

std::vector<Action> think(const Board& board, const State& state, Strength level, const Effort& effort,
                          std::uint64_t seed) {
    if (state.is_over() || state.ready().empty()) {
        return {};
    }
    Budget budget(effort);
    const bool searches = level >= Strength::hard && has_choice(board, state);
    return with_paths(board, state, with_geography(board, [&](const auto& geography) {
                          return searches ? searched_turn(geography, state, level, budget, seed)
                                          : greedy_turn(geography, state, level, seed);
                      }));
}

std::vector<Move> plan(const Match& match, Strength level, const Effort& effort, std::uint64_t seed) {
    if (match.position().phase == Phase::over) {
        return {};
    }
    if (match.position().phase == Phase::play) {
        const std::vector<Action> actions = think(match.board(), match.state(), level, effort, seed);
        return {actions.begin(), actions.end()};
    }
    Budget budget(effort);
    const Geography wide(match.board());
    if (level < Strength::hard) {
        return greedy_setup(wide, match, level, seed);
    }
    return with_geography(match.board(), [&](const auto& geography) {
        return with_mind(geography, wide, level, budget,
                         [&](const auto& mind) { return search_setup(mind, match, budget, seed); });
    });
}

} // namespace swamp
