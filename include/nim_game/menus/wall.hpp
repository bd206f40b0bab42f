#pragma once

#include "ui/gui.hpp"

namespace nim_game {

/// The theatre's wall and floor, which meet at this height, for a screen that places its own figures.
void draw_bare_room(ui::Gui& gui, float floor);

} // namespace nim_game
