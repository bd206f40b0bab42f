#pragma once

#include "nim/match.hpp"
#include "ui/gui.hpp"

namespace nim_game {

/// A small picture of a game: the board as it stands, or once it is over, as it began.
void draw_miniature(ui::Gui& gui, ui::Rect rect, const nim::Match& match);

} // namespace nim_game
