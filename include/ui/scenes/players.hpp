#pragma once

#include "ui/application.hpp"
#include "ui/scene.hpp"

namespace ui {

/// Who plays, and all that can be done with a player.
std::unique_ptr<Scene> players_scene(Application& app);
/// Asks for a name and a picture: those of `player`, or else of a new player, who then plays.
std::unique_ptr<Scene> player_form_scene(Application& app, std::optional<table::Player> player);
/// Asks for those of a new player, who is handed to `take`.
std::unique_ptr<Scene> new_player_scene(Application& app, std::function<void(const table::Player&)> take);

/// Their name, or what stands in for it until they give one.
Phrase name_of(const table::Player& player);
void draw_player_picture(Canvas& canvas, const Rect& rect, std::string_view picture);

} // namespace ui
