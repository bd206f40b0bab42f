#include "ui/text_field.hpp"

#include "core/letters.hpp"

namespace ui {
namespace {

constexpr Seconds blink_length = 0.53;
/// After this the caret holds still, and asks for no more frames.
constexpr Seconds blinking_time = 10;

TextStyle line_style(Color color) {
    TextStyle style = caption(type::label, color, Align::start);
    style.is_typed = true;
    return style;
}

void draw_frame(Gui& gui, const Rect& rect, bool is_focused) {
    gui.box(rect, radius::control, palette::white, {palette::ink, line::usual});
    if (is_focused) {
        focus_ring(gui, rect, radius::control);
    }
}

bool caret_shows(Gui& gui, Seconds touched_at) {
    const Seconds since = gui.now() - touched_at;
    if (gui.context().settings().reduced_motion || !gui.context().attended || since > blinking_time) {
        return true;
    }
    const double blinks = std::floor(since / blink_length);
    gui.wake_at(touched_at + (blinks + 1) * blink_length);
    return std::fmod(blinks, 2) == 0;
}

} // namespace

void TextField::draw(Gui& gui, const Rect& rect) {
    const auto drag = [this](Point at) {
        if (is_dragging_) {
            edit_.place_caret(place_at(at.x), true);
        }
    };
    const Interaction state = gui.control({.id = options_.id,
                                           .rect = rect,
                                           .role = Role::text_field,
                                           .name = options_.label,
                                           .value = verbatim(text()),
                                           .on_press = [this] { open_keys(); },
                                           .on_point = drag,
                                           .on_drag = drag,
                                           .field = this});
    draw_frame(gui, rect, state.focused);
    if (options_.content != Content::name) {
        gui.type_at(rect);
    }
    Rect room = rect;
    keys_button_ = room.cut_right(extent::control);
    icon(gui, "keyboard", keys_button_.inset(space::small).moved({-space::hair, 0}));
    room.cut_left(space::medium);
    draw_line(gui, room.inset(0, space::small), state.focused);
}

void TextField::draw_above_keys(Gui& gui, const Rect& rect) {
    draw_frame(gui, rect, false);
    keys_button_ = {};
    draw_line(gui, rect.inset(space::medium, space::small), true);
}

void TextField::draw_line(Gui& gui, const Rect& room, bool is_active) {
    const std::string composing = is_active ? composition_ : "";
    const std::size_t start = edit_.selection_start();
    const std::string line =
        composing.empty() ? text() : text().substr(0, start) + composing + text().substr(edit_.selection_end());
    const std::size_t caret = composing.empty() ? edit_.caret() : start + composing.size();
    scroll(gui, line, is_active ? caret : 0, room);
    const auto x_of = [this](std::size_t place) {
        const auto stop = std::ranges::lower_bound(stops_, place, {}, &Stop::place);
        return stop == stops_.end() ? stops_.back().x : stop->x;
    };
    if (!composing.empty()) {
        gui.fill({x_of(start), room.bottom() - 2, x_of(caret) - x_of(start), 3}, palette::ink);
    } else if (is_active && start != edit_.selection_end()) {
        gui.fill({x_of(start), room.y, x_of(edit_.selection_end()) - x_of(start), room.h}, palette::sky, 4);
    }
    const std::string visible = line.substr(stops_.front().place, stops_.back().place - stops_.front().place);
    TextStyle style = line_style(line.empty() ? palette::quiet_ink : palette::ink);
    style.shortens = line.empty();
    gui.text(line.empty() ? options_.label : verbatim(visible), room.moved({line.empty() ? 4.F : 0.F, 0}), style);
    if (is_active) {
        const Rect bar{x_of(caret) - 1, room.y + 2, 2, room.h - 4};
        gui.type_at(bar);
        if (caret_shows(gui, touched_at_)) {
            gui.fill(bar, palette::ink.faded(0.99F));
        }
    }
}

// Only the letters that fit whole are drawn.
void TextField::scroll(const Gui& gui, const std::string& line, std::size_t caret, const Rect& room) {
    const auto width_of = [&](std::size_t from, std::size_t to) {
        return gui.text_width(verbatim(std::string_view(line).substr(from, to - from)), line_style(palette::ink));
    };
    const std::vector<std::size_t> bounds = core::letter_bounds(line);
    const std::size_t was_first = stops_.empty() ? 0 : stops_.front().place;
    auto first = std::ranges::lower_bound(bounds, std::min(was_first, caret));
    first = std::partition_point(first, bounds.end() - 1,
                                 [&](std::size_t place) { return place < caret && width_of(place, caret) > room.w; });
    while (first != bounds.begin() && width_of(*(first - 1), line.size()) <= room.w) {
        --first;
    }
    stops_.assign(1, {*first, room.x});
    for (auto bound = first + 1; bound != bounds.end() && width_of(*first, *bound) <= room.w; ++bound) {
        stops_.push_back({*bound, room.x + width_of(*first, *bound)});
    }
}

} // namespace ui
