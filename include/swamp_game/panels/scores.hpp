#pragma once

#include "swamp_game/roster.hpp"
#include "ui/gui.hpp"

#include <functional>

namespace swamp_game {

/// The round, the stalemate clock and the players, as they stand after `shown` moves. A small screen, or a
/// large table, shows little more than their counts, and is a button for the rest.
void draw_scores(ui::Gui& gui, const ui::Rect& room, const swamp::Match& match, const Roster& roster, std::size_t shown,
                 std::function<void()> show_more);
/// "Red, 3 captures", or as much of that as fits: the count that the player's race does not show.
void draw_other_count(ui::Canvas& canvas, const ui::Rect& rect, const swamp::Match& match, const swamp::State& state,
                      const Sitter& sitter, swamp::Player player);
/// What a player did last, or that they are out. `most_extras` is as for `tally_of`.
Phrase news_of(const swamp::Match& match, std::size_t shown, swamp::Player player, std::size_t most_extras);
/// Between two teams.
void draw_versus(ui::Canvas& canvas, const ui::Rect& rect);

} // namespace swamp_game
