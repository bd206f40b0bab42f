#pragma once

#include "ui/geometry.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace ui {

enum class Device { keyboard, pointer, touch, pad };

/// Keys go by the names that hints show and settings keep: "A", "7", "Enter", "F11".
bool is_key_name(std::string_view name);

struct KeyPress {
    std::string key;
    bool ctrl = false;
    bool alt = false;
    bool shift = false;
    bool repeat = false;

    /// "Ctrl+Z". Shift is left out, because some layouts need it for digits.
    std::string chord() const;
};

enum class PadButton { up, down, left, right, a, b, x, y, lb, rb, lt, rt, back, start, ls, rs };

/// Whose names and symbols its buttons bear.
enum class PadFamily { xbox, playstation, nintendo };

/// As on an Xbox pad.
std::string_view name_of(PadButton button);

struct PadPress {
    PadButton button = PadButton::a;
    bool repeat = false;
    PadFamily family = PadFamily::xbox;
};

struct PointerMove {
    Point at;
};

struct PointerDown {
    Point at;
    bool secondary = false;
    bool repeat = false; ///< The second half of a double click.
    bool shift = false;
};

struct PointerUp {
    Point at;
};

/// What the pointer was doing is called off, as when a second finger comes down.
struct PointerCancel {};

/// A finger on the screen. Scenes never see it: the shell makes pointer events and pinches of it.
struct Touch {
    enum class Phase { down, move, up };

    Phase phase = Phase::down;
    std::int64_t finger = 0;
    Point at;
};

/// Two fingers have moved by `shift`, and spread by `factor` about where their middle now is.
struct Pinch {
    Point centre;
    float factor = 1;
    Point shift;
};

struct Wheel {
    int steps = 0;           ///< Towards the top of a page is positive.
    bool is_flipped = false; ///< The system has turned it round, for natural scrolling.

    /// Away from the player is positive. Amounts go by this, as the system's own sliders do.
    int turn() const { return is_flipped ? -steps : steps; }
};

/// What a key, a paste of the system's or an input method has typed.
struct TextInput {
    std::string text;
};

/// What an input method has so far; empty once it is done or given up.
struct Composition {
    std::string text;
};

/// All that the scene's text field is to hold, from an editor of the system's.
struct TextReplacement {
    std::string text;
};

/// A file has been dragged onto the window.
struct FileDrop {
    std::string path;
};

/// A screen reader has worked a control by its name.
struct ControlUse {
    enum class Deed { focus, press, lower, raise };

    std::string id;
    Deed deed = Deed::press;
};

using Event = std::variant<KeyPress, PadPress, PointerMove, PointerDown, PointerUp, PointerCancel, Touch, Pinch, Wheel,
                           TextInput, Composition, TextReplacement, FileDrop, ControlUse>;

/// 1 for the next page and -1 for the one before, by the page keys or the gamepad's shoulders; otherwise 0.
int page_step(const Event& event);

} // namespace ui
