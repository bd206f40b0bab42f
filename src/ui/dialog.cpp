#include "ui/dialog.hpp"

#include "ui/prop_panel.hpp"
#include "ui/props.hpp"

namespace ui {
namespace {

constexpr float tallest_wide_dialog = 760;
/// Clear of the rings that show the focus on either side of it.
constexpr float gap_above_bar = 20;

/// `room_height` is given the width of the content, and the most height that there is for it.
void draw_dialog(Gui& gui, Dialog dialog, const std::function<float(Size)>& room_height,
                 const std::function<void(Rect)>& draw) {
    const Prop prop = dialog.prop.value_or(gui.theme().prop);
    const Margins margins = margins_of_prop(gui);
    const Rect stage = gui.stage().inset(space::small, space::hair + 2);
    const float width = std::min(stage.w, dialog.width * (gui.is_tall() ? 2 : 1));
    const float inner = width - 2 * margins.side;
    const float bar = button_bar_height(gui, inner, dialog.buttons);
    const float foot = bar > 0 ? bar + gap_above_bar : space::hair;
    const float trimmings = margins.top + foot + margins.bottom;
    const float most = gui.is_tall() ? stage.h : std::min(stage.h, tallest_wide_dialog);

    const float height = std::min(most - trimmings, room_height({inner, most - trimmings}));
    prop_panel(gui, stage.centred({width, height + trimmings}), prop, dialog.title, [&](Rect room) {
        draw(room.cut_top(height));
        button_bar(gui, room.cut_bottom(bar), std::move(dialog.buttons));
    });
}

} // namespace

void dialog(Gui& gui, Dialog dialog, const Column::Content& content) {
    draw_dialog(
        gui, std::move(dialog), [&](Size most) { return height_of(gui, most.w, content); },
        [&](Rect room) { scrolled(gui, "content", room, content); });
}

void filled_dialog(Gui& gui, Dialog dialog, const std::function<void(Rect)>& draw) {
    draw_dialog(
        gui, std::move(dialog), [](Size most) { return most.h; }, draw);
}

} // namespace ui
