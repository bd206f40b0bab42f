#pragma once

#include "nim_game/charts/cards.hpp"
#include "nim_game/scenes.hpp"

#include <functional>
#include <vector>

namespace nim_game {

// Each of these is pushed, and pops itself.

/// The player fills in more of a condition's chart, of which a board needs so much.
ScenePtr chart_scene(App& app, const nim::Condition& condition, nim::Count needed);

/// The cards that `deal` gives, each with its chart and the way to its lab.
ScenePtr charts_scene(App& app, Phrase advice, std::function<std::vector<ConditionCard>()> deal);

/// Of one board's conditions.
ScenePtr board_charts_scene(App& app, const nim::Setup& setup);

/// All that the notebook has.
ScenePtr notebook_charts_scene(App& app);

/// Opens what `open` makes over a board.
ui::Button charts_button(std::function<void()> open, ui::Reach reach);

} // namespace nim_game
