#pragma once

#include "cli/console.hpp"
#include "cli/flags.hpp"
#include "core/assets.hpp"
#include "core/launch.hpp"
#include "nim/worksheet.hpp"
#include "paper/format.hpp"

/// `drnim worksheet`.
namespace nim_game {

/// What printing needs from the system.
struct PrintShop {
    core::Assets assets;
    std::vector<std::string> languages; ///< Those that it prefers, the best first.
};

struct WorksheetOptions {
    std::optional<std::filesystem::path> out;
    nim::Topic topic = nim::Topic::twins;
    paper::Format format = paper::Format::a4;
};

/// After the flags of the game and of solve, most of which it refuses.
void add_worksheet_command(cli::Flags& flags, WorksheetOptions& options);

/// Writes the file whole or not at all, and says which seed made it. Throws core::InputError or core::FileError.
void write_worksheet(const cli::Request& request, const WorksheetOptions& options, const core::Launch& launch,
                     const std::function<PrintShop()>& open_shop, const cli::Console& console);

} // namespace nim_game
