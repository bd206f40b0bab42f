#pragma once

#include "nim/condition.hpp"
#include "nim/position.hpp"
#include "nim/rule.hpp"
#include "nim_game/board/tree_layout.hpp"
#include "ui/canvas.hpp"
#include "ui/color.hpp"
#include "ui/geometry.hpp"

#include <cstddef>
#include <functional>
#include <string>

// The small signs of a condition, which boards and sketches share.

namespace nim_game {

/// The picture of the organ's condition; empty if it has none, or a rule of the whole board says it all.
std::string condition_art(const nim::Rule& rule, std::size_t organ);
std::string art_of(nim::Ailment ailment);

/// On the corner of the organ's picture.
void draw_condition_badge(ui::Canvas& canvas, const ui::Rect& picture, const nim::Rule& rule, std::size_t organ);

/// As small as the number can be read on.
void draw_number_plate(ui::Canvas& canvas, ui::Point centre, const Phrase& number, ui::Color color);

/// A pill on each drop from which a listed amount is taken, or on the furthest that a condition's cap reaches.
void draw_amounts(ui::Canvas& canvas, const nim::Rule& rule, const nim::Pile& pile,
                  const std::function<ui::Rect(nim::Count)>& drop_at_place);

/// On the drops at these places, if they are large enough to bear them.
void draw_branch_worths(ui::Canvas& canvas, const TreeLayout& layout, const nim::Pile& pile, const nim::Counts& places);

} // namespace nim_game
