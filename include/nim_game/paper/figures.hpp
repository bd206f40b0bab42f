#pragma once

#include "nim_game/paper/pen.hpp"

/// Line art for paper. Each figure is about `height` tall.
namespace nim_game {

paper::Path drop_shape(ui::Point centre, float height);
paper::Path heart_shape(ui::Point centre, float height);

/// Hollow, so that a pencil shows on it.
void print_drop(Pen& pen, ui::Point centre, float height);
void print_smiling_drop(Pen& pen, ui::Point centre, float height);
/// Crosses out a drop. Two strokes would run into those of its neighbours.
void print_slash(Pen& pen, ui::Point centre, float height);
void print_tick(Pen& pen, ui::Point centre, float height);

} // namespace nim_game
