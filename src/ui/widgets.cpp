#include "ui/widgets.hpp"

#include <array>
#include <numeric>

namespace ui {
namespace {

constexpr float button_depth = 6;
constexpr float button_padding = 16;
constexpr float part_gap = 9;
constexpr float icon_size = 34;
constexpr float keycap_size = 15;
constexpr Color key_color{0x36242f};

Color face_color(Look look, const Skin& skin) {
    switch (look) {
    case Look::primary: return palette::focus;
    case Look::active: return palette::sky;
    case Look::dormant: return palette::dormant;
    case Look::quiet: return skin.raised;
    case Look::plain: break;
    }
    return palette::cream;
}

/// The width of all that is on a button but its label.
float trimmings_width(const Gui& gui, const Button& button) {
    const KeyHint key = gui.hint(button.action);
    return 2 * button_padding + (button.icon.empty() ? 0 : icon_size + part_gap) +
           (key.empty() ? 0 : keycap_width(gui, key) + part_gap);
}

TextStyle label_style(const Button& button) {
    return heading(button.size, button.look == Look::quiet ? palette::cream : palette::ink);
}

Color key_ink(const Gui& gui, const Button& button) {
    return button.look == Look::quiet ? gui.skin().soft : key_color;
}

void stacked_face(Gui& gui, const Rect& face, const Button& button) {
    Rect room = face.inset(4, 6);
    gui.text(gui.hint(button.action).name, room.cut_bottom(17), caption(14, key_ink(gui, button)));
    gui.text(button.label, room.cut_bottom(21), label_style(button));
    icon(gui, button.icon, room);
}

void button_face(Gui& gui, const Rect& face, const Button& button) {
    const TextStyle style = label_style(button);
    const float trimmings = trimmings_width(gui, button);
    const float label_width = gui.measure(button.label, {face.w - trimmings, face.h - 12}, style).w;
    Rect room = face.centred({std::min(face.w, label_width + trimmings), face.h}).inset(button_padding, 6);
    if (!button.icon.empty()) {
        icon(gui, button.icon, room.cut_left(icon_size));
        room.cut_left(part_gap);
    }
    if (const KeyHint key = gui.hint(button.action); !key.empty()) {
        keycap(gui, key, room.cut_right(keycap_width(gui, key)), key_ink(gui, button));
        room.cut_right(part_gap);
    }
    gui.text(button.label, room, style);
}

} // namespace

void button(Gui& gui, const Rect& rect, Button button) {
    const Interaction state =
        gui.control({.id = button.id,
                     .rect = rect,
                     .name = button.name.empty() ? button.label : button.name,
                     .state = {.selected = button.look == Look::active, .disabled = button.look == Look::dormant},
                     .reach = button.reach,
                     .action = button.action,
                     .on_press = std::move(button.on_press)});
    if (state.focused) {
        focus_ring(gui, rect, 17);
    }
    const float sunk = state.down ? button_depth - 1 : 0;
    const Rect face{rect.x, rect.y + sunk, rect.w, rect.h - button_depth};
    const Color color = face_color(button.look, gui.skin());
    gui.fill({rect.x, face.y, rect.w, rect.h - sunk}, palette::ink, 17);
    gui.box(face, 17,
            state.hovered || state.focused ? mix(color, Color{0xffffff}, button.look == Look::quiet ? 0.1F : 0.3F)
                                           : color,
            {palette::ink, 4});
    (button.stacked ? stacked_face : button_face)(gui, face, button);
}

void button_row(Gui& gui, const Rect& rect, std::vector<Button> buttons) {
    constexpr float gap = 14;
    std::vector<float> labels;
    float fixed = gap * static_cast<float>(buttons.size() - 1);
    for (const Button& entry : buttons) {
        const float trimmings = trimmings_width(gui, entry);
        fixed += trimmings;
        labels.push_back(std::max(gui.text_width(entry.label, heading(entry.size)) + 2,
                                  entry.least_width * gui.text_scale() - trimmings));
    }
    const float wanted = std::accumulate(labels.begin(), labels.end(), 0.0F);
    const float squeeze = std::min(1.0F, (rect.w - fixed) / wanted);
    Rect row = rect.centred({fixed + wanted * squeeze, rect.h});
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        const Rect place = row.cut_left(trimmings_width(gui, buttons[index]) + labels[index] * squeeze);
        button(gui, place, std::move(buttons[index]));
        row.cut_left(gap);
    }
}

void panel(Canvas& canvas, const Rect& rect, Color fill, Stroke edge) {
    const float radius = std::min(30.0F, rect.h * 0.3F);
    canvas.box(rect, radius, fill, edge);
}

Rect dialog(Canvas& canvas, const Rect& rect, const Phrase& title) {
    const Rect body{rect.x, rect.y + 30, rect.w, rect.h - 30};
    canvas.box(body, 34, canvas.skin().raised, {palette::ink, 6});
    canvas.fill(body.inset(12), canvas.skin().panel, 23);
    const float width = std::min(rect.w - 60, canvas.text_width(title, heading(36)) + 90);
    const Rect plate{rect.centre().x - width / 2, rect.y, width, 66};
    canvas.fill(plate.moved({0, 5}), palette::ink, 24);
    canvas.box(plate, 24, canvas.skin().plate, {palette::ink, 5});
    canvas.text(title, plate.inset(24, 9), heading(36));
    return {body.x + 32, plate.bottom() + 18, body.w - 64, body.bottom() - plate.bottom() - 18 - 28};
}

void menu_dialog(Gui& gui, const Phrase& title, std::vector<Button> buttons) {
    const float height = 104 + 80 * static_cast<float>(buttons.size());
    const Rect room = dialog(gui, gui.stage().centred({440, height}), title);
    const std::vector<Rect> places = room.inset(12, 4).rows(buttons.size(), 16);
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        button(gui, places[index], std::move(buttons[index]));
    }
}

void link_row(Gui& gui, const Rect& rect, std::vector<Button> buttons) {
    for (Button& link : buttons) {
        link.size = 21;
        link.look = Look::quiet;
    }
    button_row(gui, rect, std::move(buttons));
}

void focus_ring(Canvas& canvas, const Rect& rect, float radius) {
    canvas.box(rect.inset(-6), radius + 6, palette::none, {palette::focus, 5});
}

void icon(Canvas& canvas, std::string_view name, const Rect& rect) {
    const std::string folder = name.find('/') == std::string_view::npos ? "icon/" : "";
    canvas.sprite(folder + std::string(name), rect.fitted({1, 1}));
}

void keycap(Canvas& canvas, const KeyHint& key, const Rect& rect, Color color) {
    const Rect cap = rect.centred({keycap_width(canvas, key), std::min(rect.h, 12 + 15 * canvas.text_scale())});
    if (key.symbol.empty()) {
        canvas.box(cap, 7, palette::none, {color, 2});
        canvas.text(key.name, cap.inset(4, 2), caption(keycap_size, color));
    } else {
        icon(canvas, key.symbol, cap);
    }
}

float keycap_width(const Canvas& canvas, const KeyHint& key) {
    return key.symbol.empty() ? std::max(27.0F, canvas.text_width(key.name, caption(keycap_size)) + 16) : 27.0F;
}

Rect bubble(Canvas& canvas, const Phrase& text, const Rect& room, Point tip, Color fill, float extra) {
    constexpr float padding = 14;
    const TextStyle style = paragraph(20, palette::ink);
    const Size inside{room.w - 2 * padding, room.h - 2 * padding - extra};
    const float height = canvas.measure(text, inside, style).h + 2 * padding + extra;
    const Rect body{room.x, room.bottom() - height, room.w, height};
    canvas.box(body, 20, fill, {palette::ink, 4});
    const float root = std::clamp(tip.x, body.x + 40, body.right() - 40);
    const float edge = body.bottom() - 2;
    const std::array<Point, 3> tail{{{root - 14, edge}, tip, {root + 14, edge}}};
    canvas.polyline(tail, {palette::ink, 4}, fill);
    canvas.fill({root - 10.5F, edge - 4, 21, 6}, fill);
    Rect content = body.inset(padding);
    const Rect below = content.cut_bottom(extra);
    canvas.text(text, content, style);
    return below;
}

} // namespace ui
