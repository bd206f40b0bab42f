#pragma once

#include "nim/shift/shift.hpp"
#include "nim_game/scenes.hpp"

#include <functional>

namespace nim_game {

/// Where a shift is begun or continued.
ScenePtr shift_lobby_scene(App& app);

/// The scene for the stage that it is at.
ScenePtr shift_scene(App& app, const nim::Shift& shift);

/// The same for the one that is saved; or the lobby, if that cannot be played.
ScenePtr resumed_shift(App& app);

ScenePtr admission_scene(App& app, const nim::Shift& shift);
ScenePtr bedside_scene(App& app, const nim::Shift& shift);
ScenePtr discharge_scene(App& app, const nim::Shift& shift);
ScenePtr shift_end_scene(App& app, const nim::Shift& shift);

// These are pushed, and pop themselves. `shift` must outlive them.

/// The tools. With no `use` they are only to be looked at.
ScenePtr kit_scene(App& app, const nim::Shift& shift, std::function<void(const nim::Deed&)> use);

/// The patient's conditions. `study` says whether the deed was done.
ScenePtr shift_charts_scene(App& app, const nim::Shift& shift, std::function<bool(const nim::Deed&)> study);

/// Those of the two patients on offer, to be looked at.
ScenePtr offered_charts_scene(App& app, const nim::Shift& shift);

ScenePtr shift_rules_scene();

ui::Button kit_button(const nim::Shift& shift, std::function<void()> open, ui::Reach reach);

/// For each organ of the patient, how far its worths are known.
nim::Counts charted_in_shift(const Progress& progress, const nim::Shift& shift);

} // namespace nim_game
