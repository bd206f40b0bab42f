#pragma once

#include "swamp/match.hpp"
#include "ui/gui.hpp"

namespace swamp_game {

/// The round, the stalemate clock and a card for each player, as they stand after `shown` moves.
void draw_scores(ui::Gui& gui, ui::Rect room, const swamp::Match& match, std::size_t shown);
/// A plate in a seat's colour.
void draw_banner(ui::Canvas& canvas, const ui::Rect& rect, swamp::Seat seat, const Phrase& text);
/// How many of the areas that win a player holds.
void draw_area_bar(ui::Canvas& canvas, const ui::Rect& rect, swamp::Seat seat, int areas);

} // namespace swamp_game
