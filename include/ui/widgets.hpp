#pragma once

#include "ui/gui.hpp"

namespace ui {

enum class Look { plain, primary, active, dormant, quiet };

struct Button {
    std::string id;
    Phrase label;
    std::function<void()> on_press;
    Look look = Look::plain;
    std::string_view action; ///< Its key is shown on the button.
    std::string icon;
    Reach reach = Reach::focus;
    float size = 25;
    float least_width = 0; ///< In a row, so that it holds still as its label changes.
    bool stacked = false;  ///< Icon, label and key one above another, for a narrow place.
    Phrase name;           ///< Where the label alone does not say what it does.
};

void button(Gui& gui, const Rect& rect, Button button);
/// Buttons side by side in the middle of `rect`, each as wide as its label needs.
void button_row(Gui& gui, const Rect& rect, std::vector<Button> buttons);
/// A row of small, quiet buttons, as at the foot of a title screen.
void link_row(Gui& gui, const Rect& rect, std::vector<Button> buttons);

void panel(Canvas& canvas, const Rect& rect, Color fill = palette::panel, Stroke edge = {palette::ink, 5});
/// A panel with a heading on its top edge. Returns the room inside.
Rect dialog(Canvas& canvas, const Rect& rect, const Phrase& title);
/// A dialog in the middle of the stage that holds a column of buttons.
void menu_dialog(Gui& gui, const Phrase& title, std::vector<Button> buttons);
void focus_ring(Canvas& canvas, const Rect& rect, float radius);
/// A bare name is that of a file in assets/common/art/icon.
void icon(Canvas& canvas, std::string_view name, const Rect& rect);

/// A key or gamepad button, centred in `rect`.
void keycap(Canvas& canvas, const KeyHint& key, const Rect& rect, Color color);
float keycap_width(const Canvas& canvas, const KeyHint& key);

/// A speech bubble at the foot of `room` whose tail ends at `tip`, with `extra` height below the text. Returns that.
Rect bubble(Canvas& canvas, const Phrase& text, const Rect& room, Point tip, Color fill, float extra = 0);

} // namespace ui
