#pragma once

#include "platform/sdl.hpp"
#include "ui/input.hpp"

#include <optional>

namespace platform {

/// The key by what is printed on it, or by its place where the layout has no such Latin sign. None for keys that
/// the games cannot use.
std::optional<ui::KeyPress> key_press_of(const SDL_KeyboardEvent& event);

/// Typed text, an input method's work so far, or a dropped file. It frees what SDL has allocated for the event.
std::optional<ui::Event> text_event_of(const SDL_Event& event);

} // namespace platform
