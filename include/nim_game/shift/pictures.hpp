#pragma once

#include "nim/shift/shift.hpp"
#include "ui/canvas.hpp"
#include "ui/color.hpp"
#include "ui/geometry.hpp"
#include "ui/gui.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace nim_game {

inline constexpr std::string_view night_ward = "night-shift";

std::string art_of(nim::Tool tool);
std::string art_of(const nim::Reward& reward);

/// In a frame.
void draw_patient(ui::Canvas& canvas, const ui::Rect& rect, std::size_t face, bool is_well, ui::Color ground);

ui::Color case_color(bool is_critical);

float rounds_height(const ui::Canvas& canvas);

/// The nine beds on their three floors, with who has been seen in each; and the lives and the score.
void draw_rounds(ui::Gui& gui, const ui::Rect& rect, const nim::Shift& shift);

/// Who is being treated, and the lives.
void draw_bed_card(ui::Gui& gui, const ui::Rect& room, const nim::Shift& shift, int lives);

} // namespace nim_game
