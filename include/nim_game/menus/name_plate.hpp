#pragma once

#include "nim/setup.hpp"
#include "ui/gui.hpp"

#include <functional>

namespace nim_game {

float name_plate_height(const ui::Canvas& canvas);
/// What the opponent stands on, with his name on it, between arrows that call another. `step` gets -1 or 1.
void name_plate(ui::Gui& gui, const ui::Rect& rect, nim::Opponent opponent, const std::function<void(int)>& step);

} // namespace nim_game
