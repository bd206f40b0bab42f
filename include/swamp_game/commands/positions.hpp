#pragma once

#include "cli/console.hpp"
#include "swamp/computer.hpp"

// The commands that answer a position a line. Each returns false if a line was bad, which is reported by its number,
// and throws core::FileError if a stream fails.

namespace swamp_game {

struct ThinkOptions {
    swamp::Strength level = swamp::Strength::hard;
    swamp::Effort effort;
    std::uint64_t seed = 0; ///< The same for every line, so that an answer does not depend on the lines before it.
};

/// Each distinct result of one action by each ready animal.
bool answer_moves(const cli::Console& console);
/// The position after a computer's whole turn.
bool answer_turns(const ThinkOptions& options, const cli::Console& console);

} // namespace swamp_game
