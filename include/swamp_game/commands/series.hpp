#pragma once

#include "swamp/computer.hpp"

#include <functional>
#include <map>

namespace swamp_game {

/// Games between computers.
struct Series {
    std::vector<swamp::Strength> levels; ///< The entrants. Teams are the first and third, and the second and fourth.
    std::uint64_t games = 0;
    std::uint64_t seed = 0;
    swamp::Effort effort;
    swamp::Format format;
};

/// What came of the games so far.
struct Tally {
    std::uint64_t games = 0;
    std::uint64_t draws = 0;
    std::vector<std::uint64_t> wins;          ///< By entrant. A team's win counts for both.
    std::vector<std::uint64_t> wins_by_order; ///< By place in the order of play.
    std::map<int, std::uint64_t> rounds;      ///< How many games ended in each round.
    std::map<swamp::Ending, std::uint64_t> endings;
};

/// Each board is played once for each entrant, with all of them moved on by one seat every time.
swamp::Setup setup_of_game(const Series& series, std::uint64_t game);

/// Tells `after_game` how many games are done.
Tally play_series(const Series& series, const std::function<void(std::uint64_t)>& after_game);

} // namespace swamp_game
