#pragma once

#include "swamp/match.hpp"

namespace test {

/// The game of a setup between computer levels, to its end or for at least `move_count` moves. The same on any machine.
swamp::Match real_game(const swamp::Setup& setup, std::size_t move_count = SIZE_MAX);

/// The animals of a two-player game as a puzzle has them: the player to move is the first, and the clocks are new.
swamp::State as_puzzle(const swamp::State& state);

/// How many of `games` Medium wins against itself after it has taken this home in the `opening`.
int wins_from(const swamp::Match& opening, swamp::Home home, int games);

} // namespace test
