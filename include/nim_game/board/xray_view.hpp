#pragma once

#include "nim_game/board/view.hpp"

namespace nim_game {

namespace xray_color {
inline constexpr ui::Color film{0x071a33};
inline constexpr ui::Color column{0x112743};
inline constexpr ui::Color bag{0x17416b};
inline constexpr ui::Color faint{0x7fa8d4};
} // namespace xray_color

/// The film, the columns, the bags and the counts: all of the X-ray but the organs and their drops.
void draw_xray(ui::Gui& gui, const BoardLayout& layout, const BoardView& view);
/// The two counts as a grid with the safe squares lit.
void draw_safe_grid(ui::Gui& gui, const ui::Rect& area, const BoardView& view);

enum class Reader { to_move, onlooker };

/// Under the board: what the X-ray finds, if there is room, and what that means for the one who reads it.
void draw_xray_sentence(ui::Gui& gui, const BoardLayout& layout, const Room& room, const BoardView& view,
                        Reader reader);

} // namespace nim_game
