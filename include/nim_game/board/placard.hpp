#pragma once

#include "ui/canvas.hpp"
#include "ui/color.hpp"
#include "ui/geometry.hpp"

#include <functional>
#include <string_view>

namespace nim_game {

/// A small panel beside a board, in the middle of `room`, with a square picture. Returns the place beside that.
ui::Rect draw_placard(ui::Canvas& canvas, const ui::Rect& room, ui::Color color, float picture_share,
                      const std::function<void(const ui::Rect&)>& draw_picture);

/// How a series of puzzles stands.
struct Placard {
    std::string_view icon; ///< Empty if there is no placard.
    Phrase headline;
    Phrase detail;
};

void draw_placard(ui::Canvas& canvas, const ui::Rect& room, const Placard& placard);

} // namespace nim_game
