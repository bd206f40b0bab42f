#include "swamp_game/board/camera.hpp"

#include <algorithm>
#include <cmath>

namespace swamp_game {
namespace {

/// More than half a step, so that trembling fingers do not flip between two.
const float spread_of_a_step = std::pow(Camera::step_factor, 0.6F);

/// The nearest value from `least` to `most`, or halfway if there is none.
float held_within(float value, float least, float most) {
    return least > most ? (least + most) / 2 : std::clamp(value, least, most);
}

} // namespace

void Camera::frame(const ui::Rect& window, ui::Size shape, float closest_scale) {
    const ui::Size whole = window.fitted(shape).size();
    if (window == window_ && whole == whole_) {
        return;
    }
    window_ = window;
    whole_ = whole;
    const float steps = std::log(closest_scale * shape.w / whole.w) / std::log(step_factor);
    last_step_ = std::max(1, static_cast<int>(std::ceil(steps)));
    step_ = std::min(step_, last_step_);
    move_to(bounds().origin());
}

ui::Rect Camera::bounds() const {
    const ui::Size picture = size();
    return {window_.centre().x - middle_.x * picture.w, window_.centre().y - middle_.y * picture.h, picture.w,
            picture.h};
}

void Camera::zoom(int steps, ui::Point about) {
    const ui::Rect before = bounds();
    step_ = std::clamp(step_ + steps, 0, last_step_);
    move_to(about + (before.origin() - about) * (size().w / before.w));
}

void Camera::pinch(float factor, ui::Point about) {
    spread_ *= factor;
    for (; spread_ > spread_of_a_step && step_ < last_step_; spread_ /= step_factor) {
        zoom(1, about);
    }
    for (; spread_ < 1 / spread_of_a_step && step_ > 0; spread_ *= step_factor) {
        zoom(-1, about);
    }
    // Spreading on past the last step must not have to be undone first.
    spread_ = std::clamp(spread_, 1 / spread_of_a_step, spread_of_a_step);
}

void Camera::pan(ui::Point shift) {
    move_to(bounds().origin() + shift);
}

void Camera::reveal(const ui::Rect& rect) {
    if (const ui::Point shift = shift_into(rect, window_); shift != ui::Point{}) {
        pan(shift);
    }
}

ui::Size Camera::size() const {
    return whole_ * std::pow(step_factor, static_cast<float>(step_));
}

void Camera::move_to(ui::Point corner) {
    const ui::Size picture = size();
    const float x = held_within(corner.x, window_.right() - picture.w, window_.x);
    const float y = held_within(corner.y, window_.bottom() - picture.h, window_.y);
    middle_ = {(window_.centre().x - x) / picture.w, (window_.centre().y - y) / picture.h};
    if (step_ == 0) {
        middle_ = {0.5F, 0.5F};
    }
}

ui::Point shift_into(const ui::Rect& rect, const ui::Rect& window) {
    return {held_within(rect.x, window.x, window.right() - rect.w) - rect.x,
            held_within(rect.y, window.y, window.bottom() - rect.h) - rect.y};
}

} // namespace swamp_game
