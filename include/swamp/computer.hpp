#pragma once

#include "swamp/match.hpp"

#include <atomic>
#include <chrono>

namespace swamp {

/// How long Hard and Master think. The other levels answer at once.
struct Effort {
    std::chrono::milliseconds time{1000};
    /// Takes the place of `time`. With it a seed gives the same answer on any machine, with any number of threads.
    std::optional<std::uint64_t> work;
    unsigned threads = 0;                      ///< 0 is one for each core.
    const std::atomic<bool>* cancel = nullptr; ///< Once it is true, a legal answer comes at once.
    /// Measures `time`, on every thread that thinks. Tests put in one of their own.
    std::chrono::steady_clock::time_point (*clock)() = [] { return std::chrono::steady_clock::now(); };
};

/// About how many times longer a unit of work takes than on 19 tiles, for more animals, more seats and wider sets.
constexpr std::uint64_t slowness_of(BoardSize board) {
    constexpr std::array<std::uint64_t, all_board_sizes.size()> slowness{1, 3, 6};
    return slowness[static_cast<std::size_t>(board)];
}

/// An action for every ready animal of the player to move, in order; fewer if the game ends before that.
std::vector<Action> think(const Board& board, const State& state, Strength level, const Effort& effort,
                          std::uint64_t seed);

/// The rest of what the player to move has to do before play passes on: a home and flies, or a turn's actions.
std::vector<Move> plan(const Match& match, Strength level, const Effort& effort, std::uint64_t seed);

} // namespace swamp
