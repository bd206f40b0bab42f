#pragma once

#include "nim_game/scenes.hpp"
#include "school/ready_lessons.hpp"

namespace nim_game {

/// With the board that the teacher left on it.
ScenePtr projector_scene(App& app);
/// With a lesson's boards, one after another. `lesson` must outlive the scene.
ScenePtr projector_scene(App& app, const school::ReadyLesson& lesson, std::size_t slide = 0);

} // namespace nim_game
