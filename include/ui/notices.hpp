#pragma once

#include "ui/geometry.hpp"
#include "ui/motion.hpp"

#include <deque>
#include <string>

namespace ui {

class Gui;

/// Messages that float over any scene, one at a time, and never stop play.
class Notices {
public:
    /// Stays long enough to be read, or until it is clicked.
    void tell(std::string text);
    /// A word of feedback, which takes the place of the last.
    void flash(std::string text);
    /// What came of something that the player just did: like `flash`, but long enough to be read.
    void answer(std::string text);
    /// The same, for good news.
    void confirm(std::string text);
    /// The player is doing something else, which feedback on the last thing must not seem to be about.
    void move_on();

    void tick();
    void draw(Gui& gui);
    /// Closes the notice if the point is on it.
    bool dismiss_at(Point point);

private:
    struct Notice {
        std::string text;
        Seconds left = 0;
        bool brief = false;
        bool is_good = false;
    };

    void interrupt(Notice notice);

    std::deque<Notice> waiting_;
    Rect shown_;
};

} // namespace ui
