#pragma once

#include "nim_game/scenes.hpp"

#include <functional>

namespace nim_game {

/// The Custom game form, for a screen that needs only a board and its rule.
struct BoardRequest {
    Phrase title;
    Phrase note; ///< In place of the opponent and the starter.
    nim::Setup setup;
    std::function<void(const nim::Setup&)> take;
};

/// It is pushed, and pops itself.
ScenePtr board_form_scene(App& app, BoardRequest request);

} // namespace nim_game
