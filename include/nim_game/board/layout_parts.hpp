#pragma once

#include "nim_game/board/layout.hpp"

// The steps of `lay_out_board`.

namespace nim_game {

inline constexpr float cell_shape = 1.3F; ///< Height over width.

/// How the places of a tube are wrapped.
struct Wrapping {
    float lines = 1;
    float drop_width = 0;
};

/// Into as many lines as makes the drops largest.
Wrapping wrapping_in(const ui::Rect& tube, nim::Count places, bool one_line);
/// The most drops that each organ can ever hold.
nim::Counts capacities(const nim::Match& match);
/// In drops across and down.
ui::Size bag_shape(nim::Count bag);
/// As on a phone that is held upright.
bool is_narrow(const ui::Canvas& canvas, const ui::Rect& area);

/// Panels for the organs, in the middle of `area`, with room between two that can be taken from together.
void add_rows(const nim::Match& match, const ui::Rect& area, float tallest, float gap, BoardLayout& layout);
void lay_out_rows(const ui::Canvas& canvas, const nim::Match& match, const ui::Rect& area, BoardLayout& layout);
void lay_out_xray(const ui::Canvas& canvas, const nim::Match& match, const ui::Rect& area, BoardLayout& layout);

} // namespace nim_game
