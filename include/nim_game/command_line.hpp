#pragma once

#include "cli/console.hpp"
#include "core/launch.hpp"
#include "nim/setup.hpp"

#include <string>
#include <variant>
#include <vector>

namespace nim_game {

/// What the command line asks of the game.
struct Launch : core::Launch {
    nim::Setup setup;        ///< From the flags; the Classic board unless `--piles` or the rule needs another.
    bool skip_title = false; ///< `--piles` was given.
    bool has_rule = false;   ///< `--rule`, `--misere` or `--max-take` was given.
    bool has_opponent = false;
};

/// Reads the arguments after the program's name. Carries out whatever needs no window: solve, help, errors.
std::variant<Launch, cli::Finished> run_command_line(const std::vector<std::string>& arguments);
/// The same on streams other than the standard ones.
std::variant<Launch, cli::Finished> run_command_line(const std::vector<std::string>& arguments,
                                                     const cli::Streams& streams);

} // namespace nim_game
