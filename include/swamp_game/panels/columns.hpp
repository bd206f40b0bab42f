#pragma once

#include "ui/widgets.hpp"

namespace swamp_game {

inline constexpr float column_gap = 7;
inline constexpr float tool_height = 86;

/// The places in the column to the right of a board.
struct RightColumn {
    explicit RightColumn(ui::Rect room);

    ui::Rect banner;
    ui::Rect prompt;
    ui::Rect card;
    ui::Rect tools;
    ui::Rect button;
};

/// Small buttons side by side.
void tool_row(ui::Gui& gui, const ui::Rect& rect, std::vector<ui::Button> tools);
/// A few words in a light box.
void draw_note(ui::Canvas& canvas, const ui::Rect& rect, const Phrase& text, ui::Color fill = ui::palette::cream);

} // namespace swamp_game
