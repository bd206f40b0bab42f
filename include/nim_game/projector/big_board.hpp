#pragma once

#include "nim_game/sketch/sketch.hpp"
#include "school/demonstration.hpp"

namespace nim_game {

/// What may be done to the projector's board.
struct BigBoardInput {
    std::function<bool(std::size_t organ, int step)> can_step;
    std::function<void(std::size_t organ, int step)> step;
    std::function<void(const nim::Spot&)> touch; ///< None if drops are not to be pressed.
};

/// As much as is uncovered, as large as `room` allows.
void draw_big_board(ui::Gui& gui, ui::Rect room, const school::Demonstration& shown,
                    const std::optional<nim::Move>& marked, const BigBoardInput& input);

} // namespace nim_game
