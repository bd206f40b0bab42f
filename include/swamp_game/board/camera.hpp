#pragma once

#include "ui/geometry.hpp"

namespace swamp_game {

/// Which part of a picture shows in a window. No edge of the picture ever comes further in than it must.
/// It zooms in a few steps, because each new size of a sprite is rasterised anew.
class Camera {
public:
    static constexpr float step_factor = 1.4F;

    /// Step 0 fits a picture of this shape in `window`. The last step is the first after that to draw it at
    /// `closest_scale` times `shape` or more. What is in the middle of the window stays there.
    void frame(const ui::Rect& window, ui::Size shape, float closest_scale);

    const ui::Rect& window() const { return window_; }
    /// Of the whole picture, which may reach far beyond the window.
    ui::Rect bounds() const;
    int step() const { return step_; }
    int last_step() const { return last_step_; }

    /// What is at `about` stays there, as far as the edges allow.
    void zoom(int steps, ui::Point about);
    /// Adds up small spreads of two fingers, until they make a step.
    void pinch(float factor, ui::Point about);
    void begin_pinch() { spread_ = 1; }
    void pan(ui::Point shift);
    /// Pans as little as brings `rect` into the window.
    void reveal(const ui::Rect& rect);

private:
    ui::Size size() const;
    void move_to(ui::Point corner);

    ui::Rect window_{0, 0, 1, 1};
    ui::Size whole_{1, 1};
    ui::Point middle_{0.5F, 0.5F}; ///< What is in the middle of the window, in fractions of the picture.
    int step_ = 0;
    int last_step_ = 0;
    float spread_ = 1;
};

/// The shortest move that puts `rect` inside `window`, or in its middle where it is too large.
ui::Point shift_into(const ui::Rect& rect, const ui::Rect& window);

} // namespace swamp_game
