#pragma once

#include "swamp_game/app.hpp"
#include "ui/game_card.hpp"

namespace swamp_game {

/// None if the saved game cannot be read.
std::optional<ui::GameCard> game_card(App& app, const std::string& id);

} // namespace swamp_game
