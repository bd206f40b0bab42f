#pragma once

#include "nim/worksheet.hpp"
#include "nim_game/scenes.hpp"

namespace nim_game {

// These dialogs are pushed, and pop themselves.

/// Chooses a worksheet, starting from `topic`, and saves it with its answer key as a PDF.
ScenePtr worksheet_scene(App& app, nim::Topic topic);
/// Saves the current player's diploma as a PDF.
ScenePtr print_diploma_scene(App& app);

} // namespace nim_game
