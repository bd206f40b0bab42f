#pragma once

#include "ui/gui.hpp"

#include <array>

namespace ui {

/// A labelled row of a form.
struct Field {
    std::string id;
    Phrase label;
    Rect rect;
    Reach reach = Reach::list;
    Phrase name; ///< For a row with no label.
};

enum class Unit { none, percent };

/// Of a row, which grows with the text.
float field_height(const Canvas& canvas);
/// Draws the row and its label, and returns the room for its value.
Rect field_frame(Gui& gui, const Field& field, const Interaction& state, float value_width);

void toggle(Gui& gui, const Field& field, bool on, const std::function<void(bool)>& set);
void slider(Gui& gui, const Field& field, int value, Range range, const std::function<void(int)>& set,
            Unit unit = Unit::percent);
/// Two choices side by side, of which one is ticked.
void either(Gui& gui, const Field& field, const std::array<Phrase, 2>& choices, bool second,
            const std::function<void(bool)>& set);
/// A value between two arrows; `step` gets -1 or 1. With no label the value has the whole row.
void chooser(Gui& gui, const Field& field, const Phrase& value, const std::function<void(int)>& step);

/// The index `step` places on, going round the ends.
std::size_t cycled(std::size_t index, int step, std::size_t count);

} // namespace ui
