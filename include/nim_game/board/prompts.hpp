#pragma once

#include "nim_game/board/view.hpp"

namespace nim_game {

/// How to mark drops, or to end the turn, on the device in use.
Phrase first_game_prompt(const ui::Gui& gui, const BoardView& view);
/// A hand that points at a drop to mark, and then at the button that ends the turn.
void draw_first_game_hand(ui::Gui& gui, const BoardLayout& layout, const BoardView& view, const ui::Rect& end_turn);

} // namespace nim_game
