#pragma once

#include "swamp_game/app.hpp"
#include "ui/shell.hpp"

namespace swamp_game {

inline constexpr std::string_view game_name = "Swamp";

/// One run of the game, opened where the command line asks.
struct Session {
    Session(const ui::Surroundings& surroundings, const Launch& launch);

    App app;
    ui::Shell shell;
};

} // namespace swamp_game
