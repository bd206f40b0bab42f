#include "ui/fingers.hpp"

#include "ui/metrics.hpp"

#include <utility>

namespace ui {
namespace {

constexpr Seconds double_tap_time = 0.3;

Pinch pinch_between(Point from, Point to, Point other) {
    const Point centre = lerp(to, other, 0.5F);
    const float factor = std::max(distance(to, other), extent::slop) / std::max(distance(from, other), extent::slop);
    return {.centre = centre, .factor = factor, .shift = centre - lerp(from, other, 0.5F)};
}

} // namespace

std::vector<Event> Fingers::read(const Touch& touch, Seconds now) {
    if (touch.phase == Touch::Phase::down) {
        return put_down(touch, now);
    }
    const auto finger = std::ranges::find(down_, touch.finger, &Touch::finger);
    if (finger == down_.end()) {
        return {};
    }
    if (touch.phase == Touch::Phase::up) {
        down_.erase(finger);
        return is_pinching_ ? std::vector<Event>() : std::vector<Event>{PointerUp{touch.at}};
    }
    const Point from = std::exchange(finger->at, touch.at);
    if (!is_pinching_) {
        return {PointerMove{touch.at}};
    }
    if (down_.size() != 2) {
        return {};
    }
    return {pinch_between(from, touch.at, (finger == down_.begin() ? down_.back() : down_.front()).at)};
}

std::vector<Event> Fingers::put_down(const Touch& touch, Seconds now) {
    // The system may never have told of its going up.
    std::erase_if(down_, [&touch](const Touch& other) { return other.finger == touch.finger; });
    down_.push_back(touch);
    is_pinching_ = down_.size() > 1;
    if (is_pinching_) {
        return {PointerCancel{}};
    }
    const bool is_second =
        last_tap_ && now - last_tap_->time < double_tap_time && distance(last_tap_->at, touch.at) < 2 * extent::slop;
    last_tap_ = is_second ? std::nullopt : std::optional(Tap{touch.at, now});
    return {PointerDown{.at = touch.at, .repeat = is_second}};
}

} // namespace ui
