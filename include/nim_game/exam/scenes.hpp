#pragma once

#include "nim_game/scenes.hpp"

namespace nim_game {

/// The level before it is won, or all levels are open.
bool is_exam_open(const App& app);
/// The clipboard on which the boards are stamped. It leaves for the map, or for the next chapter.
ScenePtr exam_scene(App& app);
/// The same after the exam game on the table, with a word on it if it is not the sitting's own.
ScenePtr after_exam_game(App& app);
/// For a player who has earned it. It is pushed, and pops itself.
ScenePtr diploma_scene(App& app);

} // namespace nim_game
