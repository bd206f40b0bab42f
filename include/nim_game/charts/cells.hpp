#pragma once

#include "nim/position.hpp"
#include "ui/canvas.hpp"
#include "ui/color.hpp"
#include "ui/column.hpp"
#include "ui/geometry.hpp"

namespace nim_game {

inline constexpr float chart_line_height = 34;
inline constexpr ui::Size least_chart_cell{40, 2 * chart_line_height};

/// A count of drops, on its ground. Returns the place for its mark.
ui::Rect draw_chart_cell(ui::Canvas& canvas, ui::Rect cell, nim::Count drops, ui::Color ground,
                         bool is_present = false);

void draw_worth(ui::Canvas& canvas, const ui::Rect& place, nim::Count worth);

/// Each count over its worth, in as many lines as they need.
void write_chart(ui::Column& column, const nim::Counts& worths);

} // namespace nim_game
