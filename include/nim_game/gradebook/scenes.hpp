#pragma once

#include "nim_game/scenes.hpp"

namespace nim_game {

/// The teacher's live classes, and this computer; or with no class, this computer at once.
ScenePtr results_scene(App& app);
/// Of the players here, and of exported files.
ScenePtr local_results_scene(App& app);
/// For a ticket with the teacher's token.
ScenePtr live_class_scene(App& app, const online::Ticket& ticket);

void remember_class(App& app, const online::Ticket& ticket, const std::string& line);

} // namespace nim_game
