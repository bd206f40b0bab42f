#pragma once

#include "swamp/match.hpp"
#include "swamp_game/roster.hpp"
#include "ui/widgets.hpp"

#include <vector>

namespace swamp_game {

/// A button in each place. Where that is narrow, its icon stands over its label.
void draw_tools(ui::Gui& gui, const std::vector<ui::Rect>& places, std::vector<ui::Button> tools);
/// A few words in a light box. They scroll if they must.
void draw_note(ui::Gui& gui, const ui::Rect& rect, const Phrase& text, ui::Color fill = ui::palette::cream);
/// A plate in a seat's colour.
void draw_banner(ui::Canvas& canvas, const ui::Rect& rect, swamp::Seat seat, const Phrase& text);
/// The same with no room for words.
void draw_face(ui::Canvas& canvas, const ui::Rect& rect, swamp::Seat seat, std::string portrait);

/// "Red, 3 captures", or as much of that as fits: the count that the player's race does not show.
void draw_other_count(ui::Canvas& canvas, const ui::Rect& rect, const swamp::Match& match, const swamp::State& state,
                      const Sitter& sitter, swamp::Player player);
/// Between two teams.
void draw_versus(ui::Canvas& canvas, const ui::Rect& rect);

} // namespace swamp_game
