#pragma once

#include "ui/gui.hpp"

namespace nim_game {

/// How wide each key is.
float row_key_side(const ui::Canvas& canvas);

/// The plus or the minus on a square key.
void draw_step_sign(ui::Canvas& canvas, const ui::Rect& key, bool is_plus);
/// A minus at the left end of an organ's row, and a plus at the right.
void draw_row_keys(ui::Canvas& canvas, ui::Rect row, bool is_focused, bool can_lower, bool can_raise);

} // namespace nim_game
