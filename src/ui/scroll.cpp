#include "ui/scroll.hpp"

#include "ui/metrics.hpp"

namespace ui {

void Scroll::jump_to(float offset) {
    target = from = shown = std::clamp(offset, 0.0F, range);
}

void Scroll::glide_to(float offset, Seconds now) {
    target = std::clamp(offset, 0.0F, range);
    from = shown;
    // Starting a tick early lets the very first frame show the change.
    start = now - tick_length;
}

float Scroll::offset_showing(float top, float height) const {
    const float lowest = top + height + space::huge - window.h;
    return std::min(std::max(target, lowest), top - space::large);
}

} // namespace ui
