#pragma once

#include "nim/condition.hpp"
#include "nim/labs/chart_toys.hpp"
#include "nim/position.hpp"
#include "nim/setup.hpp"
#include "nim_game/app.hpp"
#include "nim_game/progress.hpp"

#include <vector>

namespace nim_game {

// The worth charts that a player has filled in, which the notebook keeps.

/// The last count that has its worth.
nim::Count filled_in(const Progress& progress, const nim::Condition& condition);

/// For each organ, how far its worths are known: for ever, once its chart is seen to repeat.
nim::Counts charted_organs(const Progress& progress, const nim::Setup& setup);

/// The same for a game on the table. Clot has none there, as its levels are about finding them.
nim::Counts story_charts(const Progress& progress, const nim::Setup& setup);

/// Keeps what the toy has, if that is a condition's chart, and more than the notebook's.
void keep_chart(App& app, const nim::Chart& toy);

/// The usual ones, and any other that the player has begun.
std::vector<nim::Condition> notebook_conditions(const Progress& progress);

} // namespace nim_game
