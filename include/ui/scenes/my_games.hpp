#pragma once

#include "ui/application.hpp"
#include "ui/game_card.hpp"

namespace ui {

/// The current player's saved games.
std::unique_ptr<Scene> my_games_scene(Application& app, CardMaker make_card);
/// One of them, and all that can be done with it.
std::unique_ptr<Scene> saved_game_scene(Application& app, std::string id, GameCard card);

} // namespace ui
