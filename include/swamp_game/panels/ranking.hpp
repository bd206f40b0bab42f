#pragma once

#include "swamp/ranking.hpp"
#include "swamp_game/roster.hpp"
#include "ui/column.hpp"

namespace swamp_game {

/// One player's line of a ranking. A winner wears a crown.
void draw_rank(ui::Column& column, const swamp::Match& match, const Roster& roster, const swamp::State& state,
               const swamp::Rank& rank);

} // namespace swamp_game
