#pragma once

#include "nim/marking.hpp"
#include "nim/position.hpp"
#include "nim/rule.hpp"
#include "nim_game/board/layout.hpp"
#include "nim_game/board/view.hpp"
#include "ui/color.hpp"
#include "ui/geometry.hpp"
#include "ui/gui.hpp"

#include <cstddef>
#include <optional>
#include <vector>

// What a condition adds to an organ's row.

namespace nim_game {

/// The glass of its tube; none for an organ that has no condition to show.
std::optional<ui::Color> condition_glass(const nim::Rule& rule, std::size_t organ);

/// Goes behind the drops: membranes, clots, vessels, and the reach of a dose. `pointed_at` is what a press would mark.
void draw_conditions(ui::Gui& gui, const BoardLayout& layout, const BoardView& view,
                     const std::vector<nim::Spot>& pointed_at);
/// Goes over them: the amounts that may be taken, the scissors, and such worths as are known.
void draw_condition_labels(ui::Gui& gui, const BoardLayout& layout, const BoardView& view);

/// A drop's picture, which in a cell huddles away from the membrane.
ui::Rect huddled(const BoardLayout& layout, const nim::Pile& cell, const ui::Rect& drop);

} // namespace nim_game
