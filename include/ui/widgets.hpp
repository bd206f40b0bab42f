#pragma once

#include "ui/buttons.hpp"

#include <initializer_list>

namespace ui {

void panel(Canvas& canvas, const Rect& rect, Color fill = palette::panel, Stroke edge = {palette::ink, line::usual});
void focus_ring(Canvas& canvas, const Rect& rect, float radius);
/// A bare name is that of a file in assets/common/art/icon.
void icon(Canvas& canvas, std::string_view name, const Rect& rect);

/// A few words that hang from the foot of a button, as wide as `rect`.
void tag_under(Canvas& canvas, const Rect& rect, const Phrase& text);

/// A key or gamepad button, centred in `rect`.
void keycap(Canvas& canvas, const KeyHint& key, const Rect& rect, Color color);
float keycap_width(const Canvas& canvas, const KeyHint& key);

/// A speech bubble whose tail ends at `tip`, on the side of `room` nearest that, with `extra` height below the text.
/// Returns that.
Rect bubble(Canvas& canvas, const Phrase& text, const Rect& room, Point tip, Color fill, float extra = 0,
            float size = type::body);

/// The first of these wordings that fits, if any does: for detail that a small place can do without.
void write_what_fits(Canvas& canvas, std::initializer_list<Phrase> wordings, const Rect& box, const TextStyle& style);

} // namespace ui
