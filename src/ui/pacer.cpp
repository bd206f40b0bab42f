#include "ui/pacer.hpp"

#include <algorithm>

namespace ui {
namespace {

/// After a stall the game loses time rather than race through it.
constexpr Seconds most_catch_up = 3 * tick_length;
constexpr Seconds longest_rest = 1;
constexpr Seconds listening_rest = 0.04;

} // namespace

void Pacer::advance(Seconds now) {
    const Seconds planned = std::clamp(due_ - last_advance_, 0.0, longest_rest);
    const Seconds passed = std::clamp(now - last_advance_, 0.0, planned + tick_length + most_catch_up);
    last_advance_ = std::max(last_advance_, now);
    Clock& clock = shell_->context().clock;
    double ticks = clock.fraction + passed / tick_length;
    clock.fraction = 0;
    while (ticks >= 1) {
        shell_->tick();
        ticks -= 1;
    }
    clock.fraction = ticks;
    if (shell_->take_stir()) {
        redraw();
    }
}

bool Pacer::send(const Event& event) {
    shell_->handle(event);
    const Touch* touch = std::get_if<Touch>(&event);
    if (std::holds_alternative<PointerMove>(event) || (touch != nullptr && touch->phase == Touch::Phase::move)) {
        redraw();
        return false;
    }
    redraw_at_once();
    return true;
}

void Pacer::redraw() {
    due_ = std::min(due_, last_frame_ + frame_interval());
}

void Pacer::drawn(Seconds start, Seconds next_due) {
    last_frame_ = start;
    due_ = start + std::max(frame_interval(), next_due - shell_->context().now());
}

// A little short, so that a clock that counts whole milliseconds misses no frame.
Seconds Pacer::frame_interval() const {
    return std::max(0.0, refresh_interval_ - 0.001);
}

Seconds Pacer::rest(Seconds now) const {
    return std::clamp(due_ - now, 0.0, shell_->is_listening() ? listening_rest : longest_rest);
}

} // namespace ui
