#pragma once

#include "support/rig.hpp"

inline void require(bool condition, const std::string& what) {
    if (!condition) {
        throw std::runtime_error(what);
    }
}

/// A game for the monkey to shake.
struct Victim {
    std::function<Rig&()> start;     ///< Starts it, or starts it again with the same files.
    std::function<void()> check;     ///< Throws if one of the game's invariants is broken.
    std::vector<std::string> scenes; ///< All must be visited.
    std::vector<std::string> board_parts;
    std::vector<std::string> pastes;
    double share = 1; ///< Of the events that are asked for, if it is only a part of a game.
};

/// The whole of a monkey's `main`, whose arguments are the number of events and a seed.
int run_monkey(int argc, char** argv, const Victim& victim);
