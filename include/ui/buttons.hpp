#pragma once

#include "ui/gui.hpp"

namespace ui {

enum class Look { plain, primary, active, dormant, quiet };

/// Where room is short its label shrinks or wraps, and then its key and its icon give way.
struct Button {
    std::string id;
    Phrase label;
    std::function<void()> on_press;
    Look look = Look::plain;
    std::string_view action; ///< Its key is shown on the button.
    std::string icon;
    Reach reach = Reach::focus;
    float size = type::label;
    float least_width = 0; ///< In a row, so that it holds still as its label changes.
    bool stacked = false;  ///< Icon, label and key one above another, for a narrow place.
    Phrase name;           ///< Where the label alone does not say what it does.
    Role role = Role::button;
    /// Unless this is given, an active button is selected and a dormant one disabled.
    std::optional<ControlState> state;
};

void button(Gui& gui, const Rect& rect, Button button);
/// Side by side in the middle of `rect`, each as wide as its label needs. In a tall window they fill the width.
void button_row(Gui& gui, const Rect& rect, std::vector<Button> buttons);
/// The same in as many rows as they need, in a rectangle of the height that `button_bar_height` gives.
void button_bar(Gui& gui, const Rect& rect, std::vector<Button> buttons);
float button_bar_height(const Gui& gui, float width, const std::vector<Button>& buttons);

/// Small and unobtrusive, as at the foot of a title screen.
std::vector<Button> quiet(std::vector<Button> buttons);

Button undo_button(bool can_undo, std::function<void()> undo);

} // namespace ui
