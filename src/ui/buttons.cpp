#include "core/numbers.hpp"
#include "ui/widgets.hpp"

#include <array>
#include <numeric>

namespace ui {
namespace {

constexpr float depth = 6;
constexpr float roomy_padding = 16;
constexpr float tight_padding = 8;
constexpr float row_gap = 12;
constexpr std::size_t longest_tall_row = 4;

Color face_color(Look look, const Skin& skin) {
    switch (look) {
    case Look::primary: return palette::focus;
    case Look::active: return palette::sky;
    case Look::dormant: return palette::dormant;
    case Look::quiet: return skin.raised;
    case Look::plain: break;
    }
    return mix(palette::cream, palette::white, skin.panel == palette::cream ? 1 : 0);
}

/// What is on a button beside its label.
struct Trimmings {
    bool has_icon = false;
    KeyHint key;
    float padding = roomy_padding;

    float width(const Gui& gui) const {
        return 2 * padding + (has_icon ? extent::icon + space::small : 0) +
               (key.empty() ? 0 : keycap_width(gui, key) + space::small);
    }
};

TextStyle label_style(const Gui& gui, const Button& button) {
    return heading(button.size, button.look == Look::quiet ? gui.skin().text : palette::ink);
}

Color key_ink(const Gui& gui, const Button& button) {
    return button.look == Look::quiet ? gui.skin().soft : palette::key_ink;
}

void stacked_face(Gui& gui, const Rect& face, const Button& button) {
    Rect room = face.inset(space::hair + 1, depth);
    const float line_height = gui.least_text_size() + line::thin;
    if (const KeyHint key = gui.hint(button.action); !key.empty() && !gui.is_small()) {
        const Rect place = room.cut_bottom(line_height);
        const TextStyle style = caption(gui.least_text_size(), key_ink(gui, button));
        if (!key.symbol.empty()) {
            icon(gui, key.symbol, place);
        } else if (gui.fits(key.name, place.size(), style)) {
            gui.text(key.name, place, style);
        }
    }
    // The icon must speak alone where there is no room for the label.
    if (const TextStyle style = label_style(gui, button); gui.fits(button.label, {room.w, type::body + 1}, style)) {
        gui.text(button.label, room.cut_bottom(type::body + 1), style);
    }
    icon(gui, button.icon, room.centred({room.w, std::min(room.h, 2 * extent::icon)}));
}

void button_face(Gui& gui, const Rect& face, const Button& button) {
    if (button.label.empty()) {
        if (!button.icon.empty()) {
            icon(gui, button.icon, face.inset(space::small + 2));
        }
        return;
    }
    TextStyle style = label_style(gui, button);
    style.wrap = true;
    const bool has_icon = !button.icon.empty();
    const KeyHint key = gui.hint(button.action);
    const std::array<Trimmings, 4> choices{
        {{has_icon, key}, {has_icon, key, tight_padding}, {has_icon, {}, tight_padding}, {false, {}, tight_padding}}};
    const auto room_with = [&](const Trimmings& trimmings) {
        return Size{face.w - trimmings.width(gui), face.h - 2 * depth};
    };
    const Trimmings& trimmings = *std::find_if(choices.begin(), choices.end() - 1, [&](const Trimmings& choice) {
        return gui.fits(button.label, room_with(choice), style);
    });
    const float label_width = gui.measure(button.label, room_with(trimmings), style).w + 1;
    Rect room =
        face.centred({std::min(face.w, label_width + trimmings.width(gui)), face.h}).inset(trimmings.padding, depth);
    if (trimmings.has_icon) {
        icon(gui, button.icon, room.cut_left(extent::icon));
        room.cut_left(space::small);
    }
    if (!trimmings.key.empty()) {
        keycap(gui, key, room.cut_right(keycap_width(gui, key)), key_ink(gui, button));
        room.cut_right(space::small);
    }
    gui.text(button.label, room, style);
}

/// With all its trimmings, and its label at full size.
float full_width(const Gui& gui, const Button& button) {
    if (button.label.empty()) {
        return std::max(button.least_width, extent::control);
    }
    const Trimmings trimmings{!button.icon.empty(), gui.hint(button.action)};
    return std::max({trimmings.width(gui) + gui.text_width(button.label, heading(button.size)) + 2,
                     button.least_width * gui.text_scale(), 2 * extent::control});
}

/// With its label on one line, as small as still looks well.
float tight_width(const Gui& gui, const Button& button) {
    if (button.label.empty()) {
        return extent::control;
    }
    const Trimmings trimmings{!button.icon.empty(), gui.is_small() ? KeyHint{} : gui.hint(button.action),
                              tight_padding};
    const float at_full_size = gui.text_width(button.label, heading(type::label)) / gui.text_scale();
    return std::max(extent::control, trimmings.width(gui) + at_full_size * type::body / type::label + space::small);
}

/// How many go in each row, of as few rows as hold them.
std::size_t row_length(const Gui& gui, float width, const std::vector<Button>& buttons) {
    std::vector<float> widths;
    for (const Button& entry : buttons) {
        widths.push_back(tight_width(gui, entry) + row_gap);
    }
    for (std::size_t rows = 1;; ++rows) {
        const std::size_t length = core::divided_up(buttons.size(), rows);
        bool fits = !gui.is_tall() || length <= longest_tall_row;
        for (std::size_t first = 0; first < widths.size(); first += length) {
            const std::span<const float> row =
                std::span(widths).subspan(first, std::min(length, widths.size() - first));
            fits = fits && std::accumulate(row.begin(), row.end(), -row_gap) <= width;
        }
        if (fits || length == 1) {
            return length;
        }
    }
}

} // namespace

void button(Gui& gui, const Rect& rect, Button button) {
    const Interaction state =
        gui.control({.id = button.id,
                     .rect = rect,
                     .role = button.role,
                     .name = button.name.empty() ? button.label : button.name,
                     .state = button.state.value_or(ControlState{.selected = button.look == Look::active,
                                                                 .disabled = button.look == Look::dormant}),
                     .reach = button.reach,
                     .action = button.action,
                     .on_press = std::move(button.on_press)});
    if (state.focused) {
        focus_ring(gui, rect, radius::control);
    }
    const float sunk = state.down ? depth - 1 : 0;
    const Rect face{rect.x, rect.y + sunk, rect.w, rect.h - depth};
    Color color = face_color(button.look, gui.skin());
    if (state.hovered || state.focused) {
        color = mix(color, palette::white, button.look == Look::quiet ? 0.1F : 0.3F);
    }
    gui.fill({rect.x, face.y, rect.w, rect.h - sunk}, palette::ink, radius::control);
    gui.box(face, radius::control, color, {palette::ink, line::usual});
    (button.stacked ? stacked_face : button_face)(gui, face, button);
}

void button_row(Gui& gui, const Rect& rect, std::vector<Button> buttons) {
    const float room = rect.w - row_gap * static_cast<float>(buttons.size() - 1);
    std::vector<float> tight;
    std::vector<float> full;
    for (const Button& entry : buttons) {
        full.push_back(full_width(gui, entry));
        tight.push_back(std::min(full.back(), tight_width(gui, entry)));
    }
    const float least = std::accumulate(tight.begin(), tight.end(), 0.0F);
    const float most = std::accumulate(full.begin(), full.end(), 0.0F);
    const float floor = extent::control * static_cast<float>(buttons.size());
    const auto width_of = [&](std::size_t index) {
        if (room >= most) {
            return full[index] * (gui.is_tall() ? room / most : 1);
        }
        if (room >= least) {
            return std::lerp(tight[index], full[index], progress(room, least, most));
        }
        return least > floor ? std::lerp(extent::control, tight[index], progress(room, floor, least)) : tight[index];
    };
    Rect row = rect.centred({gui.is_tall() ? rect.w : rect.w - std::max(0.0F, room - most), rect.h});
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        button(gui, row.cut_left(width_of(index)), std::move(buttons[index]));
        row.cut_left(row_gap);
    }
}

void button_bar(Gui& gui, const Rect& rect, std::vector<Button> buttons) {
    if (buttons.empty()) {
        return;
    }
    const std::size_t length = row_length(gui, rect.w, buttons);
    auto next = std::make_move_iterator(buttons.begin());
    for (const Rect& row : rect.rows(core::divided_up(buttons.size(), length), row_gap)) {
        const auto end = next + std::min(static_cast<std::ptrdiff_t>(length), buttons.end() - next.base());
        button_row(gui, row, {std::exchange(next, end), end});
    }
}

float button_bar_height(const Gui& gui, float width, const std::vector<Button>& buttons) {
    if (buttons.empty()) {
        return 0;
    }
    const std::size_t length = row_length(gui, width, buttons);
    const std::size_t rows = core::divided_up(buttons.size(), length);
    return static_cast<float>(rows) * (extent::control + row_gap) - row_gap;
}

std::vector<Button> quiet(std::vector<Button> buttons) {
    for (Button& entry : buttons) {
        entry.size = type::body;
        entry.look = Look::quiet;
    }
    return buttons;
}

Button undo_button(bool can_undo, std::function<void()> undo) {
    return {.id = "undo",
            .label = tr("Undo"),
            .on_press = std::move(undo),
            .look = can_undo ? Look::plain : Look::dormant,
            .action = action::undo,
            .icon = "undo"};
}

} // namespace ui
