#pragma once

#include "cli/console.hpp"
#include "core/assets.hpp"
#include "core/launch.hpp"
#include "nim/setup.hpp"
#include "nim_game/paper/worksheet_command.hpp"

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace nim_game {

/// What the command line asks of the game.
struct Launch : core::Launch {
    nim::Setup setup;        ///< From the flags; the Classic board unless `--piles` or the rule needs another.
    bool skip_title = false; ///< `--piles` was given.
    bool has_opponent = false;
    std::optional<std::string> assignment{};
    std::optional<std::string> live_class{}; ///< `--class`.
};

/// Reads the arguments after the program's name. Carries out whatever needs no window: solve, worksheet, help,
/// errors. This one looks for a worksheet's assets in the working folder.
std::variant<Launch, cli::Finished> run_command_line(const std::vector<std::string>& arguments,
                                                     const cli::Streams& streams);
/// `open_shop` is called only for a worksheet, so that solve runs without the assets.
std::variant<Launch, cli::Finished> run_command_line(const std::vector<std::string>& arguments,
                                                     const cli::Streams& streams, std::function<PrintShop()> open_shop);

} // namespace nim_game
