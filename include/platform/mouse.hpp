#pragma once

#include "platform/sdl.hpp"
#include "ui/input.hpp"

#include <optional>

namespace platform {

/// None for the buttons that the games do not use. `at` is the event's place in units.
std::optional<ui::Event> click_of(const SDL_MouseButtonEvent& event, ui::Point at);

ui::Wheel wheel_of(const SDL_MouseWheelEvent& event);

} // namespace platform
