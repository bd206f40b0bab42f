#include "ui/fields.hpp"

#include "ui/widgets.hpp"

namespace ui {
namespace {

constexpr float knob_size = 28;
constexpr Stroke thin_outline{palette::ink, line::thin};

Rect value_room(const Field& field, float width) {
    Rect room = field.rect.inset(space::medium, space::hair + 1);
    return field.label.empty() ? room : room.cut_right(width);
}

/// The control of a row, which is yet to be told what its presses do.
Control control_of(const Field& field, Role role, Phrase value) {
    return {.id = field.id,
            .rect = field.rect,
            .role = role,
            .name = field.name.empty() ? field.label : field.name,
            .value = std::move(value),
            .reach = field.reach};
}

TextStyle value_style(Color color) {
    TextStyle style = heading(type::label, color);
    style.wrap = true;
    return style;
}

void knob(Canvas& canvas, Point centre) {
    canvas.box(Rect::around(centre, {knob_size, knob_size}), knob_size / 2, palette::cream, thin_outline);
}

} // namespace

float field_height(const Canvas& canvas) {
    return extent::control * (1 + (canvas.text_scale() - 1) / 2);
}

Rect field_frame(Gui& gui, const Field& field, const Interaction& state, float value_width) {
    if (state.focused) {
        focus_ring(gui, field.rect.inset(line::fine), radius::control - line::fine);
    }
    gui.box(field.rect, radius::control, gui.skin().raised, thin_outline);
    Rect label = field.rect.inset(space::medium, space::hair);
    label.cut_right(value_width + space::small);
    gui.text(field.label, label, paragraph(type::body, gui.skin().text, Align::start));
    return value_room(field, value_width);
}

void toggle(Gui& gui, const Field& field, bool on, const std::function<void(bool)>& set) {
    const auto flip = [set, on, &context = gui.context()] {
        set(!on);
        context.play("select");
    };
    const std::array<Phrase, 2> positions{tr("switch", "Off"), tr("switch", "On")};
    const Phrase& position = positions.at(on ? 1 : 0);
    Control control = control_of(field, Role::toggle, position);
    control.state.selected = on;
    control.on_press = flip;
    control.on_adjust = [flip, on](int step) {
        if ((step > 0) != on) {
            flip();
        }
    };
    const Interaction state = gui.control(std::move(control));
    const TextStyle style = heading(type::body, on ? palette::ink : gui.skin().soft);
    const float words = std::max(gui.text_width(positions[0], style), gui.text_width(positions[1], style));
    const Size size{words + knob_size + 2 * space::medium + space::small, knob_size + 2 * space::hair + space::hair};
    Rect track = field_frame(gui, field, state, size.w).centred(size);
    gui.box(track, size.h / 2, on ? palette::mint : gui.skin().panel, thin_outline);
    knob(gui, (on ? track.cut_right(size.h) : track.cut_left(size.h)).centre());
    gui.text(position, track.moved({on ? space::hair : -space::hair, 0}), style);
}

void slider(Gui& gui, const Field& field, int value, Range range, const std::function<void(int)>& set, Unit unit) {
    const float width = field.rect.w * (unit == Unit::none ? 0.66F : 0.56F);
    Rect room = value_room(field, width);
    const Rect figure = room.cut_right(unit == Unit::none ? space::huge : extent::control);
    const Rect track = room.centred({room.w - knob_size - 6, 14});
    const float span = static_cast<float>(range.most - range.least);
    const auto choose = [set, value, range, &context = gui.context()](int wanted) {
        if (const int held = std::clamp(wanted, range.least, range.most); held != value) {
            set(held);
            context.play("select");
        }
    };
    const auto point = [choose, track, range, span](Point at) {
        // A click on the label only takes the focus.
        if (at.x > track.x - 2 * knob_size) {
            const float steps = (at.x - track.x) / track.w * span / static_cast<float>(range.step);
            choose(range.least + static_cast<int>(std::lround(steps)) * range.step);
        }
    };
    const Phrase amount = unit == Unit::none ? numeral(value) : tr("{number}%").with("number", value);
    Control control = control_of(field, Role::slider, amount);
    control.on_adjust = [=](int step) { choose(value + step * range.step); };
    control.on_point = point;
    control.on_drag = point;
    const Interaction state = gui.control(std::move(control));
    field_frame(gui, field, state, width);
    const float filled = track.w * static_cast<float>(value - range.least) / span;
    gui.box(track.inset(-7, 0), 7, gui.skin().panel, thin_outline);
    gui.box({track.x - 7, track.y, filled + 14, track.h}, 7, palette::mint, thin_outline);
    knob(gui, {track.x + filled, track.centre().y});
    gui.text(amount, figure, heading(type::body, gui.skin().text, Align::end));
}

void either(Gui& gui, const Field& field, const std::array<Phrase, 2>& choices, bool second,
            const std::function<void(bool)>& set) {
    const auto choose = [set, &context = gui.context()](bool wanted) {
        context.play("select");
        set(wanted);
    };
    const float middle = field.rect.centre().x;
    Control control = control_of(field, Role::choice, choices.at(second ? 1 : 0));
    control.on_press = [=] { choose(!second); };
    control.on_adjust = [=](int step) { choose(step > 0); };
    control.on_point = [=](Point at) { choose(at.x > middle); };
    const Interaction state = gui.control(std::move(control));
    field_frame(gui, field, state, 0);
    const std::vector<Rect> halves = field.rect.inset(line::thick).columns(2, space::hair);
    for (std::size_t index = 0; index < 2; ++index) {
        const bool chosen = second == (index == 1);
        Rect room = halves[index].inset(space::small, line::thin);
        if (chosen) {
            gui.box(halves[index], radius::control - space::hair, palette::cream, {palette::ink, line::fine});
            icon(gui, "tick", room.cut_left(knob_size));
        }
        gui.text(choices.at(index), room, value_style(chosen ? palette::ink : gui.skin().soft));
    }
}

void chooser(Gui& gui, const Field& field, const Phrase& value, const std::function<void(int)>& step) {
    const float width = field.rect.w * 0.58F;
    Rect room = value_room(field, width);
    const auto turn = [step, &context = gui.context()](int by) {
        context.play("select");
        step(by);
    };
    const auto point = [turn, room](Point at) {
        if (at.x > room.x - space::medium) {
            turn(at.x < room.at(0.35F, 0).x ? -1 : 1);
        }
    };
    Control control = control_of(field, Role::choice, value);
    control.on_press = [turn] { turn(1); };
    control.on_adjust = turn;
    control.on_point = point;
    const Interaction state = gui.control(std::move(control));
    field_frame(gui, field, state, width);
    icon(gui, "left", room.cut_left(knob_size));
    icon(gui, "right", room.cut_right(knob_size));
    gui.text(value, room.inset(space::hair, 0), value_style(state.focused ? gui.skin().accent : gui.skin().text));
}

std::size_t cycled(std::size_t index, int step, std::size_t count) {
    return (index + (step > 0 ? 1 : count - 1)) % count;
}

} // namespace ui
