#include "nim_game/sketch/row_keys.hpp"

#include "ui/widgets.hpp"

namespace nim_game {

float row_key_side(const ui::Canvas& canvas) {
    return canvas.is_small() ? 46 : 56;
}

void draw_step_sign(ui::Canvas& canvas, const ui::Rect& key, bool is_plus) {
    canvas.fill(key.centred({key.w / 2, ui::line::thick}), ui::palette::ink, ui::line::fine);
    if (is_plus) {
        canvas.fill(key.centred({ui::line::thick, key.w / 2}), ui::palette::ink, ui::line::fine);
    }
}

void draw_row_keys(ui::Canvas& canvas, ui::Rect row, bool is_focused, bool can_lower, bool can_raise) {
    namespace palette = ui::palette;
    for (const bool is_plus : {false, true}) {
        const ui::Rect place =
            (is_plus ? row.cut_right(row_key_side(canvas)) : row.cut_left(row_key_side(canvas))).fitted({1, 1});
        if (is_focused) {
            ui::focus_ring(canvas, place.inset(ui::line::usual), place.w / 2);
        }
        const ui::Rect key = place.inset(ui::line::fine);
        const bool is_live = is_plus ? can_raise : can_lower;
        canvas.box(key, key.w / 2, is_live ? palette::white : palette::dormant, {palette::ink, ui::line::usual});
        draw_step_sign(canvas, key, is_plus);
    }
}

} // namespace nim_game
