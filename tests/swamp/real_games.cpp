#include "real_games.hpp"

#include "swamp/computer.hpp"

using namespace swamp;

namespace test {
namespace {

/// Little, since puzzles need many games more than they need good ones.
constexpr std::uint64_t work_of_hard = 30;

void play_on(Match& match, std::uint64_t seed, std::size_t move_count) {
    while (!match.state().is_over() && match.moves().size() < move_count) {
        const Strength level = match.level_of(match.state().to_move).value_or(Strength::medium);
        const Effort effort{.work = work_of_hard, .threads = 1};
        for (const Move& move : plan(match, level, effort, seed * 100'000 + match.moves().size())) {
            match.play(move);
        }
    }
}

} // namespace

Match real_game(const Setup& setup, std::size_t move_count) {
    Match match(setup);
    play_on(match, setup.seed, move_count);
    return match;
}

State as_puzzle(const State& state) {
    const AreaSet own = state.of(state.to_move);
    return {.owned = {own, state.occupied() - own}, .kinds = state.kinds, .spent = state.spent};
}

int wins_from(const Match& opening, Home home, int games) {
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        Match match = opening;
        match.play(TakeHome{home});
        play_on(match, static_cast<std::uint64_t>(game), SIZE_MAX);
        wins += match.state().winner_bits == bit_of(opening.state().to_move) ? 1 : 0;
    }
    return wins;
}

} // namespace test
