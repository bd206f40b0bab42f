#pragma once

#include "ui/controls.hpp"

namespace ui {

/// What an announcement is about. Chatter may be dropped or cut short, and the others never are.
enum class Topic { move, refusal, result, notice, chatter };

/// Something that has just happened, for a player who does not see it.
struct Announcement {
    Topic topic = Topic::notice;
    std::string text;
};

/// Text on the screen, whole, however it is broken into lines.
struct Paragraph {
    Rect rect;
    std::string text;
    std::optional<Rect> clip; ///< Outside this it is scrolled out of sight.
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
    };

    std::vector<Part> controls;
    std::vector<Paragraph> paragraphs; ///< Those that are on no control, in the order of drawing.
};

} // namespace ui
