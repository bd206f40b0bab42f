#pragma once

#include "ui/canvas.hpp"

#include <cstddef>
#include <vector>

namespace swamp_game {

/// Between the parts of a board's screen.
inline constexpr float gutter = ui::space::small;
/// Three buttons that work on the moves, such as Undo, Redo and Hint.
inline constexpr std::size_t tool_count = 3;

/// The places on a screen with a board.
struct ScreenLayout {
    ui::Rect board;
    ui::Rect story; ///< The scores, or a lesson.
    ui::Rect banner;
    ui::Rect prompt;
    ui::Rect card;
    std::vector<ui::Rect> aids; ///< The way out, and then the likes of Rules and Zoom.
    std::vector<ui::Rect> tools;
    ui::Rect button;
};

struct ScreenNeeds {
    std::size_t aids = 1; ///< Their number does not move the board.
    bool is_lesson = false;
    /// `button` is to hold two, and where room is short the second aid lies beside the first.
    bool is_game = false;
    std::size_t players = 2; ///< The scores of a large table need a second row.
};

ScreenLayout screen_layout(const ui::Canvas& canvas, const ScreenNeeds& needs);

} // namespace swamp_game
