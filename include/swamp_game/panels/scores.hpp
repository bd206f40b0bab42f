#pragma once

#include "swamp/match.hpp"
#include "ui/gui.hpp"

#include <functional>

namespace swamp_game {

/// The round, the stalemate clock and the players, as they stand after `shown` moves. A small screen shows little
/// more than their counts, and is a button for the rest.
void draw_scores(ui::Gui& gui, const ui::Rect& room, const swamp::Match& match, std::size_t shown,
                 std::function<void()> show_more);
/// How many of the areas that win a player holds.
void draw_area_bar(ui::Canvas& canvas, const ui::Rect& rect, swamp::Seat seat, int areas);
/// "You, 3 captures", or as much of that as fits.
void draw_captures(ui::Canvas& canvas, const ui::Rect& rect, const swamp::Match& match, const swamp::State& state,
                   swamp::Player player);
/// What a player did last, or that they are out.
Phrase news_of(const swamp::Match& match, std::size_t shown, swamp::Player player, std::size_t most_deeds);

} // namespace swamp_game
