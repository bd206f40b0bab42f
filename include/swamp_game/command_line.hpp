#pragma once

#include "cli/console.hpp"
#include "core/launch.hpp"
#include "swamp/match.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace swamp_game {

/// What the command line asks of the game.
struct Launch : core::Launch {
    std::optional<swamp::Seats> seats;
    /// If any of its flags is given. It suits `seats`.
    std::optional<swamp::Format> format;
};

/// Reads the arguments after the program's name. Carries out whatever needs no window: commands, help, errors.
std::variant<Launch, cli::Finished> run_command_line(const std::vector<std::string>& arguments,
                                                     const cli::Streams& streams);

} // namespace swamp_game
