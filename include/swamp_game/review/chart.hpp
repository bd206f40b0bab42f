#pragma once

#include "swamp_game/review/reviewer.hpp"
#include "ui/gui.hpp"

namespace swamp_game {

/// Every player's chance of winning through a game, as bands one above another, with the swings marked.
/// It is a control that chooses a turn.
void draw_chart(ui::Gui& gui, const ui::Rect& rect, const Reviewer& reviewer, std::size_t selected,
                const std::function<void(std::size_t)>& select);

} // namespace swamp_game
