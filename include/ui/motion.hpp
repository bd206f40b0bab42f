#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace ui {

using Seconds = double;

inline constexpr Seconds tick_length = 1.0 / 60;
/// Of a scene's sliding in, at the usual speed.
inline constexpr Seconds transition_length = 0.34;

/// Game time: whole ticks, and how far drawing has got into the next.
struct Clock {
    std::uint64_t ticks = 0;
    double fraction = 0;

    Seconds now() const { return (static_cast<double>(ticks) + fraction) * tick_length; }
};

/// How far `value` has come from `start` to `end`, held within 0 and 1.
inline float progress(double value, double start, double end) {
    return static_cast<float>(std::clamp((value - start) / (end - start), 0.0, 1.0));
}

inline float ease_out(float amount) {
    const float left = 1 - amount;
    return 1 - left * left * left;
}

inline float ease_in_out(float amount) {
    return amount * amount * (3 - 2 * amount);
}

/// Runs a little past the end and settles.
inline float overshoot(float amount) {
    const float left = amount - 1;
    return 1 + left * left * (2.4F * left + 1.4F);
}

/// From 0 up to 1 and back.
inline float hump(float amount) {
    return std::sin(amount * std::numbers::pi_v<float>);
}

/// Between -1 and 1.
inline float wave(Seconds time, Seconds period) {
    return static_cast<float>(std::sin(time / period * 2 * std::numbers::pi));
}

/// Each size and angle of a sprite is rasterised anew, so animations keep to a few.
inline float stepped(float value, float step) {
    return std::round(value / step) * step;
}

} // namespace ui
