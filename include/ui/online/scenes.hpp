#pragma once

#include "online/ticket.hpp"
#include "ui/application.hpp"
#include "ui/scene.hpp"

// The screens of distant play, which both games have.

namespace ui {

/// What a game's form for a new board leads to.
enum class Purpose { play_here, invite };

/// Invite a friend, or join one, perhaps by mending a code that was wrong.
std::unique_ptr<Scene> online_scene(Application& app, const std::string& code = "");
/// Asks for a server's address, and remembers it once the server has answered.
std::unique_ptr<Scene> server_scene(Application& app);
/// Asks for a nickname and about aids, and starts a game of this setup on the known server.
std::unique_ptr<Scene> hosting_scene(Application& app, const core::Json& setup);
/// Shows who is in an invitation's game, and offers a seat. One with no server is for the known server.
std::unique_ptr<Scene> joining_scene(Application& app, online::Ticket invitation);
/// For a launch that has one.
std::unique_ptr<Scene> launch_invitation(Application& app);

// These are for a distant game on the table.

/// The invitation, and who has which seat. If it `is_waiting`, it closes when the last seat is taken.
std::unique_ptr<Scene> seats_scene(Application& app, bool is_waiting);
/// The link that carries the player's seat to another device.
std::unique_ptr<Scene> carrying_scene(Application& app);
std::unique_ptr<Scene> reactions_scene(Application& app);
std::unique_ptr<Scene> resigning_scene(Application& app);
/// Someone wants a move back.
std::unique_ptr<Scene> consent_scene(Application& app);
/// The end of a game that was resigned.
std::unique_ptr<Scene> concession_scene(Application& app);
std::unique_ptr<Scene> rematch_scene(Application& app);

/// It opens its scene over `owner`.
Button react_button(Application& app, Scene& owner);
/// Rematch and React, for the end of a game. None for a watcher. They open their scenes over `owner`.
std::vector<Button> ending_buttons(Application& app, Scene& owner);

} // namespace ui
