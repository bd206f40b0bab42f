#include "ui/notices.hpp"

#include "ui/scene.hpp"
#include "ui/widgets.hpp"

#include <algorithm>
#include <utility>

namespace ui {

namespace {

constexpr float widest_text = 1000;
constexpr auto has_picture = [](const auto& notice) { return !notice.picture.empty(); };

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

void Notices::show(Phrase text, std::string picture) {
    constexpr std::size_t most_waiting = 4;
    move_on();
    // Of a flood, only the latest are worth the wait.
    if (static_cast<std::size_t>(std::ranges::count_if(waiting_, has_picture)) >= most_waiting) {
        waiting_.erase(std::ranges::find_if(waiting_, has_picture));
    }
    for (Notice& earlier : waiting_) {
        if (has_picture(earlier)) {
            earlier.left = std::min(earlier.left, reading_time(earlier.text));
        }
    }
    const Seconds length = 2 + reading_time(text);
    waiting_.push_back({.text = std::move(text), .left = length, .is_good = true, .picture = std::move(picture)});
}

void Notices::drop_news() {
    std::erase_if(waiting_, has_picture);
}

void Notices::keep_up(Phrase text, std::string picture) {
    if (text != standing_.text) {
        standing_ = {.text = std::move(text), .left = never, .picture = std::move(picture)};
    }
}

Notices::Notice* Notices::current() {
    if (!waiting_.empty()) {
        return &waiting_.front();
    }
    return standing_.text.empty() ? nullptr : &standing_;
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
    Notice* notice = current();
    if (notice == nullptr || std::exchange(notice->is_announced, true)) {
        return {};
    }
    return {{notice->topic, notice->text}};
}

void Notices::tick() {
    if (!waiting_.empty()) {
        waiting_.front().left -= tick_length;
        if (waiting_.front().left <= 0) {
            waiting_.pop_front();
        }
    }
}

void Notices::draw(Gui& gui, const Scene& scene) {
    if (current() == nullptr) {
        return;
    }
    const Notice& notice = *current();
    const float picture = notice.picture.empty() ? 0 : extent::control - space::medium;
    const float cross = &notice == &standing_ ? 0 : extent::icon;
    const TextStyle style = paragraph(type::body, palette::ink);
    const Size trimmings{2 * space::large + picture + cross, 2 * space::medium};
    const Rect place = (picture > 0 ? scene.news_place(gui).value_or(gui.view()) : gui.view()).inset(space::small);
    const Size most{std::min(widest_text, place.w - trimmings.w), gui.view().h / 2};
    const Size text = gui.measure(notice.text, most, style);
    const Size size{text.w + trimmings.w + 1, std::max(extent::control, text.h + trimmings.h)};
    shown_ = {place.centre().x - size.w / 2, place.y, size.w, size.h};
    gui.set_layer(Layer::floating);
    panel(gui, shown_, notice.is_good ? palette::mint : palette::focus);
    Rect room = shown_.inset(space::large, space::medium);
    if (cross > 0) {
        icon(gui, "cross", room.cut_right(cross).inset(space::hair, 0).moved({space::small, 0}));
    }
    if (picture > 0) {
        gui.sprite(notice.picture, room.cut_left(picture).centred({picture, picture}).moved({-space::medium + 2, 0}));
    }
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
