#pragma once

#include "nim/worksheet.hpp"
#include "nim_game/paper/pen.hpp"

namespace nim_game {

/// One board of a worksheet, in a frame.
struct ExerciseCard {
    nim::Topic topic = nim::Topic::twins;
    nim::Exercise exercise;
    Phrase label; ///< Its number.
    /// Goes at its foot. With one, the card is also filled in, and its first winning move is crossed out.
    Phrase answer;
    bool is_example = false; ///< It asks nothing.
};

void print_card(Pen& pen, ui::Rect rect, const ExerciseCard& card);

} // namespace nim_game
