#pragma once

#include "ui/canvas.hpp"

// A dialog is a thing in the game's world.

namespace ui {

/// The colours of what is written on it.
Skin skin_of(Prop prop, const Theme& theme);

/// What its frame and heading take from each side of its rectangle.
struct Margins {
    float side = 0;
    float top = 0;
    float bottom = 0;
};

Margins margins_of_prop(const Canvas& canvas);
void draw_prop(Canvas& canvas, Prop prop, const Rect& rect, const Phrase& title);

/// A plank for things to stand on, in a cabinet.
void draw_shelf(Canvas& canvas, const Rect& rect);
/// A drawing pin.
void draw_pin(Canvas& canvas, Point centre, Color color);

} // namespace ui
