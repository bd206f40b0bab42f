#include "nim_game/board/view.hpp"

#include <algorithm>

namespace nim_game {
namespace {

ui::Rect strip_place(const ui::Canvas& canvas, const BoardLayout& layout, const Room& room) {
    return canvas.is_small() ? room.heart_speech : layout.strip;
}

ui::Rect inside_plate(const ui::Rect& strip) {
    return strip.inset(ui::space::medium, 1);
}

} // namespace

void draw_strip(ui::Gui& gui, const BoardLayout& layout, const Room& room, const Phrase& text, ui::Color color) {
    if (text.empty()) {
        return;
    }
    const ui::Rect strip = strip_place(gui, layout, room);
    if (layout.xray && !gui.is_small()) {
        gui.text(text, strip.inset(ui::space::small, 0), ui::paragraph(ui::type::body, color));
        return;
    }
    const ui::TextStyle style = ui::paragraph(ui::type::body, ui::palette::ink);
    const ui::Rect inside = inside_plate(strip);
    const ui::Size words = gui.measure(text, inside.size(), style);
    const ui::Size plate{std::min(strip.w, words.w + ui::space::huge),
                         std::min(strip.h + ui::space::small, words.h + ui::space::large)};
    gui.box(strip.centred(plate), ui::radius::control, color, {ui::palette::ink, ui::line::thin});
    gui.text(text, inside, style);
}

bool strip_holds(const ui::Canvas& canvas, const BoardLayout& layout, const Room& room, const Phrase& text) {
    return canvas.fits(text, inside_plate(strip_place(canvas, layout, room)).size(), ui::paragraph(ui::type::body));
}

} // namespace nim_game
