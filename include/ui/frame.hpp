#pragma once

#include "ui/description.hpp"
#include "ui/drawing.hpp"
#include "ui/gui.hpp"

namespace ui {

struct Frame {
    Drawing drawing;
    Seconds next_due = never;
    std::optional<Rect> caret;               ///< Where text would be typed; none while keys are only commands.
    std::vector<Announcement> announcements; ///< Each comes in one frame only.
    /// These two are only for a voice or a web page, and only in a frame where something may have changed.
    std::optional<Description> description;
    std::vector<Announcement> narration;
};

} // namespace ui
