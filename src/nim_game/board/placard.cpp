#include "nim_game/board/placard.hpp"

namespace nim_game {

ui::Rect draw_placard(ui::Canvas& canvas, const ui::Rect& room, ui::Color color, float picture_share,
                      const std::function<void(const ui::Rect&)>& draw_picture) {
    constexpr ui::Size largest{400, 104};
    const ui::Rect rect = room.centred({std::min(room.w, largest.w), std::min(room.h, largest.h)});
    ui::panel(canvas, rect, color);
    ui::Rect inside = rect.inset(ui::space::small + ui::line::fine, ui::space::small);
    draw_picture(inside.cut_left(std::min(inside.h, inside.w * picture_share)).fitted({1, 1}));
    inside.cut_left(ui::space::hair);
    return inside;
}

void draw_placard(ui::Canvas& canvas, const ui::Rect& room, const Placard& placard) {
    const std::vector<ui::Rect> lines =
        draw_placard(canvas, room, ui::palette::panel, 0.18F, [&](const ui::Rect& rect) {
            ui::icon(canvas, placard.icon, rect);
        }).rows(2, 0);
    ui::TextStyle headline = ui::heading(ui::type::label, ui::palette::focus);
    headline.wrap = !canvas.fits(placard.headline, lines[0].size(), headline);
    canvas.text(placard.headline, lines[0], headline);
    canvas.text(placard.detail, lines[1], ui::paragraph(ui::type::body));
}

} // namespace nim_game
