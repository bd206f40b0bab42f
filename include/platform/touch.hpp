#pragma once

#include "platform/sdl.hpp"
#include "ui/input.hpp"

#include <optional>

namespace platform {

/// None for a finger on a laptop's pad, which moves the mouse and is at no place in the window.
std::optional<ui::Touch> touch_of(const SDL_TouchFingerEvent& event, ui::Size view);

} // namespace platform
