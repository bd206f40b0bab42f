#pragma once

#include "nim_game/scenes.hpp"

#include <functional>

namespace nim_game {

/// Gives each organ of a setup its condition. `setup` must outlive the scene, which is pushed and pops itself.
/// `change` is given each new setup, and says why if it refuses one.
ScenePtr conditions_form_scene(App& app, const nim::Setup& setup, std::function<Phrase(const nim::Setup&)> change);

} // namespace nim_game
