#include "platform/touch.hpp"

namespace platform {

std::optional<ui::Touch> touch_of(const SDL_TouchFingerEvent& event, ui::Size view) {
    const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(event.touchId);
    if (device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
        return std::nullopt;
    }
    ui::Touch touch{
        .phase = ui::Touch::Phase::move, .finger = event.fingerId, .at = {event.x * view.w, event.y * view.h}};
    if (event.type != SDL_FINGERMOTION) {
        touch.phase = event.type == SDL_FINGERDOWN ? ui::Touch::Phase::down : ui::Touch::Phase::up;
    }
    return touch;
}

} // namespace platform
