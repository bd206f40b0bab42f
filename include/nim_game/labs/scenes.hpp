#pragma once

#include "nim_game/scenes.hpp"

#include <functional>

namespace nim_game {

/// Once done or skipped it gives way to what `then` makes, or with no `then` to the scene below.
ScenePtr lab_scene(App& app, nim::Skill skill, std::function<ScenePtr()> then);
/// One that goes back to the scene below, and tells `watch` of each wrong try and of its end.
ScenePtr watched_lab_scene(App& app, nim::Skill skill, std::function<void(bool is_done)> watch);

} // namespace nim_game
