#pragma once

#include "nim_game/scenes.hpp"

namespace nim_game {

/// For the rated puzzles. It is pushed, and pops itself once one is chosen.
ScenePtr theme_chooser_scene(App& app);

} // namespace nim_game
