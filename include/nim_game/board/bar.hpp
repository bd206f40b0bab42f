#pragma once

#include "nim_game/scenery/room.hpp"
#include "ui/buttons.hpp"

#include <vector>

namespace nim_game {

/// The buttons under a board. They make one row, but in a tall window the main ones have a row of their own.
struct Bar {
    std::vector<ui::Button> before;
    std::vector<ui::Button> main;
    std::vector<ui::Button> after;
};

void draw_bar(ui::Gui& gui, const Room& room, Bar bar);

/// Switches `on`, which must outlive the frame.
ui::Button xray_button(const ui::Context& context, bool& on, ui::Reach reach);

} // namespace nim_game
