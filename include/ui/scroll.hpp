#pragma once

#include "ui/geometry.hpp"
#include "ui/motion.hpp"

#include <string>

namespace ui {

/// How far content that is taller than its window has been moved up.
struct Scroll {
    // As last drawn.
    Rect window;
    float range = 0;
    float shown = 0;
    std::string revealed; ///< The focused control that was last brought into sight.

    float target = 0;
    float from = 0;
    Seconds start = 0;

    bool can_move(int direction) const { return direction > 0 ? target < range : target > 0; }
    void jump_to(float offset);
    void glide_to(float offset, Seconds now);
    /// The least move that shows something which is `top` down the content.
    float offset_showing(float top, float height) const;
};

} // namespace ui
