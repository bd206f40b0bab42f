#pragma once

#include "core/phrase.hpp"
#include "ui/scroll.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ui {

class TextField;

enum class Reach {
    focus,  ///< Takes the focus, which arrows move by position.
    list,   ///< Takes the focus; Up and Down follow the order of drawing, as Left and Right adjust it.
    corner, ///< Takes the focus, but not from the end of a row that is far above or below it.
    pointer ///< Never focused: keys and gamepad do the same through actions.
};

enum class Role {
    button,
    toggle, ///< On or off.
    slider,
    choice, ///< One of several values, stepped through.
    text_field,
    item, ///< One of a list.
    scroll_area,
    place ///< A part of a board.
};

struct ControlState {
    bool selected = false; ///< On, chosen or marked.
    bool disabled = false; ///< Pressing it now can only be refused.
    bool passing = false;  ///< It has the focus only while moves are played out, which matter more to hear.
};

/// Something to press. Drawing, picking and navigation all use its one rectangle.
struct Control {
    std::string id;
    Rect rect;
    Role role = Role::button;
    Phrase name;  ///< What it is, even where a picture says so: "Lungs".
    Phrase value; ///< What it holds now, if anything: "7 drops".
    ControlState state;
    Reach reach = Reach::focus;
    bool is_spare = false;   ///< It is only the pointer's way to what other controls do, and speech passes over it.
    std::string_view action; ///< Presses it from anywhere in the scene.
    std::function<void()> on_press;
    std::function<void(int)> on_adjust;  ///< Left, Right and the wheel.
    std::function<void(Point)> on_point; ///< The pointer going down, in place of a press.
    std::function<void(Point)> on_drag;  ///< The pointer moving while it holds this, however far away.
    /// The pointer letting go, in place of a press; with no point if the drag is called off.
    std::function<void(std::optional<Point>)> on_drop;
    TextField* field = nullptr; ///< Takes the keys while this has the focus.
    Scroll* scroll = nullptr;   ///< Of the scrolling area that it is, or lies in.
    std::optional<Rect> clip;

    bool is_at(Point point) const { return rect.contains(point) && (!clip || clip->contains(point)); }
};

enum class Direction { up, down, left, right, next, previous };

const Control* find_control(const std::vector<Control>& controls, std::string_view id);
/// The frontmost control under a point.
const Control* control_at(const std::vector<Control>& controls, Point point);
/// Where the focus goes from a control, or from nowhere; null if it stays.
const Control* neighbour(const std::vector<Control>& controls, std::string_view from, Direction direction);

} // namespace ui
