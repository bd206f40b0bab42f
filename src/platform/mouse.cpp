#include "platform/mouse.hpp"

namespace platform {

std::optional<ui::Event> click_of(const SDL_MouseButtonEvent& event, ui::Point at) {
    const bool primary = event.button == SDL_BUTTON_LEFT;
    if (event.state == SDL_PRESSED && (primary || event.button == SDL_BUTTON_RIGHT)) {
        return ui::PointerDown{at, !primary, event.clicks % 2 == 0, (SDL_GetModState() & KMOD_SHIFT) != 0};
    }
    if (primary) {
        return ui::PointerUp{at};
    }
    return std::nullopt;
}

ui::Wheel wheel_of(const SDL_MouseWheelEvent& event) {
    return {.steps = event.y, .is_flipped = event.direction == SDL_MOUSEWHEEL_FLIPPED};
}

} // namespace platform
