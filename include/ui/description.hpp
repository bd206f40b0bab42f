#pragma once

#include "ui/controls.hpp"

namespace ui {

/// What an announcement is about. Chatter may be dropped or cut short, and the others never are.
enum class Topic {
    move,
    refusal,
    result,
    notice,
    chatter,
    focus ///< The control that has the focus, which a screen reader tells by itself.
};

/// Something that has just happened, for a player who does not see it.
struct Announcement {
    Topic topic = Topic::notice;
    std::string text;
    bool is_written = false; ///< It floats over the scene too.
};

/// What a player may ask to hear. A picture has words for each but the last.
enum class Reading { screen, board, last_move, detail, keys };

enum class Writing {
    plain,
    aside,   ///< Read only when the whole screen is asked for.
    picture, ///< The words that stand for one.
    unsaid
};

/// Text on the screen, whole, however it is broken into lines.
struct Paragraph {
    Rect rect;
    std::string text;
    std::optional<Rect> clip; ///< Outside this it is scrolled out of sight.
    Writing kind = Writing::plain;
};

/// The top scene in words: what tests, speech and a browser's accessibility tree all read.
struct Description {
    struct Part {
        std::string id;
        Rect rect;
        Role role = Role::button;
        std::string name;
        std::string value;
        ControlState state;
        bool focused = false;
        std::string_view action;
        bool is_spare = false; ///< It is only the pointer's way to what other controls do.
    };

    std::vector<Part> controls;
    std::vector<Paragraph> paragraphs; ///< Those that are on no control, in the order of drawing.
    /// Those that no control shows.
    std::vector<std::string_view> actions;
    bool is_menu = true;

    /// Null if there is none.
    const Part* part(std::string_view id) const;
    const Part* focused() const;
};

class Gui;
class Scene;

/// Draws the scene into `gui`, with its pictures worded as `reading` asks.
Description describe(Scene& scene, Gui gui, Reading reading);

} // namespace ui
