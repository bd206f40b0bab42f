#pragma once

#include "swamp_game/roster.hpp"
#include "ui/gui.hpp"

#include <functional>

namespace swamp_game {

/// The round, the stalemate clock and the players, as they stand after `shown` moves. A small screen, or a
/// large table, shows little more than their counts, and is a button for the rest.
void draw_scores(ui::Gui& gui, const ui::Rect& room, const swamp::Match& match, const Roster& roster, std::size_t shown,
                 std::function<void()> show_more);

} // namespace swamp_game
