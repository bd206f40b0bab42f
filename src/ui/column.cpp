#include "ui/column.hpp"

#include "core/numbers.hpp"

namespace ui {
namespace {

constexpr Seconds scroll_length = 0.3;
/// Around the content, for focus rings.
constexpr float window_margin = 10;
constexpr float bar_width = 8;

void draw_scroll_bar(Gui& gui, const Scroll& scroll) {
    const Rect track{scroll.window.right() - bar_width / 2, scroll.window.y, bar_width, scroll.window.h};
    const float thumb = std::max(space::huge, track.h * track.h / (track.h + scroll.range));
    gui.fill(track, gui.skin().raised, bar_width / 2);
    gui.fill({track.x, track.y + (track.h - thumb) * scroll.shown / scroll.range, track.w, thumb}, gui.skin().soft,
             bar_width / 2);
    Rect window = scroll.window.inset(window_margin, 0);
    if (scroll.shown > 0) {
        gui.fill(window.cut_top(line::fine), gui.skin().soft);
    }
    if (scroll.shown < scroll.range) {
        gui.fill(window.cut_bottom(line::fine), gui.skin().soft);
    }
}

/// A pointer takes the focus with it, so only keys and the gamepad make the content follow.
void follow_focus(Gui& gui, Scroll& scroll, const std::optional<Rect>& focused, bool is_new) {
    const Device device = gui.context().device;
    const bool has_moved = std::exchange(scroll.revealed, gui.focus()) != gui.focus();
    if (focused && is_new) {
        scroll.jump_to(scroll.offset_showing(focused->y + window_margin, focused->h));
    } else if (focused && has_moved && (device == Device::keyboard || device == Device::pad)) {
        scroll.glide_to(scroll.offset_showing(focused->y + window_margin, focused->h), gui.now());
    }
}

} // namespace

Rect Column::take(float height) {
    const Rect rect{corner_.x, corner_.y + height_ + gap_, width_, height};
    height_ += gap_ + height;
    gap_ = space::medium;
    return rect;
}

void Column::text(const Phrase& text, TextStyle style) {
    if (!text.empty()) {
        style.wrap = true;
        gui_->text(text, take(gui_->height_of(text, width_, style)), style);
    }
}

void Column::buttons(std::vector<Button> buttons) {
    const Rect rect = take(button_bar_height(*gui_, width_, buttons));
    button_bar(*gui_, rect, std::move(buttons));
}

std::vector<Rect> Column::grid(std::size_t count, Size cell, float gap) {
    const std::vector<Rect> rows = take_rows(count, cell, gap);
    std::vector<Rect> places;
    for (const Rect& row : rows) {
        const std::size_t columns = core::divided_up(count, rows.size());
        const std::size_t here = std::min(columns, count - places.size());
        const float width = (row.w + gap) * static_cast<float>(here) / static_cast<float>(columns) - gap;
        std::ranges::copy(row.centred({width, row.h}).columns(here, gap), std::back_inserter(places));
    }
    return places;
}

std::vector<Rect> Column::list(std::size_t count, Size cell, float gap) {
    const std::vector<Rect> rows = take_rows(count, cell, gap);
    std::vector<Rect> places;
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t columns = core::divided_up(count, rows.size());
        places.push_back(rows[index % rows.size()].columns(columns, gap)[index / rows.size()]);
    }
    return places;
}

std::vector<Rect> Column::take_rows(std::size_t count, Size cell, float gap) {
    const std::size_t fitting = std::max<std::size_t>(1, static_cast<std::size_t>((width_ + gap) / (cell.w + gap)));
    const std::size_t rows = core::divided_up(count, fitting);
    return rows == 0 ? std::vector<Rect>() : take(static_cast<float>(rows) * (cell.h + gap) - gap).rows(rows, gap);
}

void Column::beside(Size picture, const std::function<void(Rect)>& draw_picture, const Content& rest) {
    const float gap = gui_->is_small() ? space::medium : space::large;
    const float height = height_of(*gui_, width_ - picture.w - gap, rest);
    Rect row = take(std::max(picture.h, height));
    draw_picture(row.cut_left(picture.w).centred(picture));
    row.cut_left(gap);
    Column right(*gui_, row.centred({row.w, height}).origin(), row.w);
    rest(right);
}

void Column::illustrated(Size picture, const std::function<void(Rect)>& draw_picture, const Content& rest) {
    constexpr float least_text_width = 380;
    if (width_ >= picture.w + least_text_width) {
        beside(picture, draw_picture, rest);
        return;
    }
    draw_picture(take(picture.h * std::min(1.0F, width_ / picture.w)).fitted(picture));
    rest(*this);
}

float height_of(Gui& gui, float width, const Column::Content& content) {
    Column column(gui, {}, width);
    gui.rehearse([&] { content(column); });
    return column.height();
}

void scrolled(Gui& gui, const std::string& id, const Rect& room, const Column::Content& content, Align valign) {
    Column trial(gui, {}, room.w);
    const std::optional<Rect> focused = gui.rehearse([&] { content(trial); });
    if (trial.height() <= room.h + 1) {
        Column column(gui, {room.x, room.y + (room.h - trial.height()) * share_of(valign)}, room.w);
        content(column);
        return;
    }
    Scroll& scroll = gui.scroll(id);
    const Rect window = room.inset(-window_margin);
    const bool is_new = std::exchange(scroll.window, window).size() != window.size();
    scroll.range = trial.height() - room.h;
    follow_focus(gui, scroll, focused, is_new);
    scroll.target = std::min(scroll.target, scroll.range);
    scroll.shown = scroll.target;
    if (scroll.from != scroll.target) {
        const float amount = ease_out(gui.animation(scroll.start, scroll_length));
        scroll.shown = std::lerp(std::min(scroll.from, scroll.range), scroll.target, amount);
    }
    gui.control({.id = id,
                 .rect = {window.x, window.y, window.w + bar_width / 2, window.h},
                 .role = Role::scroll_area,
                 .name = tr("Scrolling area"),
                 .reach = Reach::pointer,
                 .scroll = &scroll});
    Column column(gui, {room.x, room.y - scroll.shown}, room.w);
    gui.scroll_by(scroll, [&] { content(column); });
    draw_scroll_bar(gui, scroll);
}

} // namespace ui
