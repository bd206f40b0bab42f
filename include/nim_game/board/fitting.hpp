#pragma once

#include "ui/canvas.hpp"

#include <initializer_list>

namespace nim_game {

/// Writes the first of these wordings that fits, for detail that a crowded board can do without.
void write_what_fits(ui::Canvas& canvas, std::initializer_list<Phrase> wordings, const ui::Rect& box,
                     const ui::TextStyle& style);

} // namespace nim_game
