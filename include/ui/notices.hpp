#pragma once

#include "ui/description.hpp"
#include "ui/motion.hpp"

#include <deque>

namespace ui {

class Gui;
class Scene;

/// Messages that float over any scene, one at a time, and never stop play.
class Notices {
public:
    /// Stays long enough to be read, or until it is clicked.
    void tell(Phrase text);
    /// A word of feedback, which takes the place of the last.
    void flash(Phrase text);
    /// Why what the player just tried has failed: like `flash`, but long enough to be read.
    void answer(Phrase text);
    /// The same, for good news.
    void confirm(Phrase text);
    /// News with a picture, which stays whatever the player does, but makes way for later news.
    void show(Phrase text, std::string picture);
    void drop_news();
    /// Shown whenever no other is, until this is called with an empty text.
    void keep_up(Phrase text, std::string picture);
    /// The player is doing something else, which feedback on the last thing must not seem to be about.
    void move_on();

    /// The notices that have come up since this was last asked.
    std::vector<std::pair<Topic, Phrase>> take_news();
    bool has_news() const { return !waiting_.empty() && !waiting_.front().is_announced; }

    void tick();
    /// One with a picture hangs from the top of the scene's `news_place`, if it has one.
    void draw(Gui& gui, const Scene& scene);
    /// Closes the notice if the point is on it.
    bool dismiss_at(Point point);

private:
    struct Notice {
        Phrase text;
        Seconds left = 0;
        bool brief = false;
        bool is_good = false;
        Topic topic = Topic::notice;
        bool is_announced = false;
        std::string picture{};
    };

    void interrupt(Notice notice);
    /// Null if there is none to show.
    Notice* current();

    std::deque<Notice> waiting_;
    Notice standing_;
    Rect shown_;
};

} // namespace ui
