#pragma once

#include "nim_game/app.hpp"
#include "ui/shell.hpp"

namespace nim_game {

inline constexpr std::string_view game_name = "Dr. NIM";

/// By the player's own clock.
std::chrono::year_month_day today();

/// One run of the game, opened where the command line asks.
struct Session {
    Session(const ui::Surroundings& surroundings, const Launch& launch, Calendar calendar = today);

    App app;
    ui::Shell shell;
};

} // namespace nim_game
