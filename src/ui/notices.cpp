#include "ui/notices.hpp"

#include "ui/widgets.hpp"

#include <utility>

namespace ui {

namespace {

Seconds reading_time(const Phrase& text) {
    return static_cast<double>(text.english().size()) / 15;
}

} // namespace

void Notices::tell(Phrase text) {
    const Seconds length = 6 + reading_time(text);
    waiting_.push_back({std::move(text), length});
}

void Notices::flash(Phrase text) {
    const Seconds length = 0.6 + reading_time(text);
    interrupt({std::move(text), length, true});
}

void Notices::answer(Phrase text) {
    const Seconds length = 3 + reading_time(text);
    interrupt({.text = std::move(text), .left = length, .brief = true, .topic = Topic::refusal});
}

void Notices::confirm(Phrase text) {
    answer(std::move(text));
    waiting_.front().is_good = true;
    waiting_.front().topic = Topic::notice;
}

void Notices::move_on() {
    if (!waiting_.empty() && waiting_.front().brief) {
        waiting_.pop_front();
    }
}

void Notices::interrupt(Notice notice) {
    move_on();
    waiting_.push_front(std::move(notice));
}

std::vector<std::pair<Topic, Phrase>> Notices::take_news() {
    if (waiting_.empty() || std::exchange(waiting_.front().is_announced, true)) {
        return {};
    }
    return {{waiting_.front().topic, waiting_.front().text}};
}

void Notices::tick() {
    if (!waiting_.empty()) {
        waiting_.front().left -= tick_length;
        if (waiting_.front().left <= 0) {
            waiting_.pop_front();
        }
    }
}

void Notices::draw(Gui& gui) {
    if (waiting_.empty()) {
        return;
    }
    const Notice& notice = waiting_.front();
    const TextStyle style = paragraph(20, palette::ink);
    const Size text = gui.measure(notice.text, {1000, 200}, style);
    shown_ = {gui.view().centre().x - text.w / 2 - 52, gui.view().y + 10, text.w + 104, text.h + 36};
    gui.set_layer(Layer::floating);
    panel(gui, shown_, notice.is_good ? palette::mint : palette::focus);
    Rect room = shown_.inset(24, 18);
    icon(gui, "cross", room.cut_right(26));
    gui.text(notice.text, room, style);
    gui.wake_at(gui.now() + notice.left + tick_length);
}

bool Notices::dismiss_at(Point point) {
    if (waiting_.empty() || !shown_.contains(point)) {
        return false;
    }
    waiting_.pop_front();
    return true;
}

} // namespace ui
