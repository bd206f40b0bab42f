#pragma once

#include "swamp_game/board/layout.hpp"
#include "ui/gui.hpp"

namespace swamp_game {

/// `turned` runs from 0, face down, to 1, face up.
void draw_tile(ui::Canvas& canvas, const BoardLayout& layout, swamp::Cell cell, float turned = 1);
/// All the tiles, which began to turn face up, one after another, at `dealt_at`.
void draw_tiles(ui::Gui& gui, const BoardLayout& layout, ui::Seconds dealt_at = -ui::never);
/// Has every picture of that turning got ready.
void foresee_deal(ui::Canvas& canvas, const BoardLayout& layout);

inline constexpr ui::Seconds deal_length = 1.3;

} // namespace swamp_game
