#pragma once

#include "swamp/match.hpp"

#include <atomic>
#include <chrono>

namespace swamp {

/// How long Hard thinks. The other levels answer at once.
struct Effort {
    std::chrono::milliseconds time{1000};
    /// Takes the place of `time`. With it a seed gives the same answer on any machine, with any number of threads.
    std::optional<std::uint64_t> work;
    unsigned threads = 0;                      ///< 0 is one for each core.
    const std::atomic<bool>* cancel = nullptr; ///< Once it is true, a legal answer comes at once.
    /// Measures `time`, on every thread that thinks. Tests put in one of their own.
    std::chrono::steady_clock::time_point (*clock)() = [] { return std::chrono::steady_clock::now(); };
};

/// An action for every ready animal of the player to move, in order; fewer if the game ends before that.
std::vector<Action> think(const Board& board, const State& state, Strength level, const Effort& effort,
                          std::uint64_t seed);

/// The rest of what the player to move has to do before play passes on: a home and flies, or a turn's actions.
std::vector<Move> plan(const Match& match, Strength level, const Effort& effort, std::uint64_t seed);

} // namespace swamp
