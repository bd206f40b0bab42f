#pragma once

#include "swamp/turns.hpp"
#include "ui/gui.hpp"

namespace swamp_game {

struct MoveList {
    std::span<const std::size_t> moves; ///< Indices, in order.
    std::optional<std::size_t> lit;     ///< One of those.
    std::function<void(std::size_t)> on_press;
};

/// It scrolls if it must.
void draw_move_list(ui::Gui& gui, const ui::Rect& rect, const swamp::Match& match, const MoveList& list);
/// Scrolls the list that has just been drawn to one of its moves.
void reveal_in_move_list(ui::Gui& gui, std::size_t move);

} // namespace swamp_game
