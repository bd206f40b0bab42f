#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace core {

struct WindowSize {
    int width = 0;
    int height = 0;
};

/// What the command line asks of any game.
struct Launch {
    bool resume = false;                   ///< `--continue`.
    std::optional<std::string> game_line;  ///< `--game`.
    std::string saved_game;                ///< The id of one to go straight to, as when a page is reloaded.
    std::string bookmark;                  ///< Where a reloaded page was, besides that game.
    std::optional<std::string> invitation; ///< `--join`.
    std::optional<std::string> server;
    std::optional<WindowSize> size;
    bool fullscreen = false;
    bool mute = false;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> language;
    bool speak = false;
};

} // namespace core
