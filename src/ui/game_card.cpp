#include "ui/game_card.hpp"

#include "core/calendar.hpp"
#include "ui/props.hpp"

namespace ui {

void draw_game_picture(Gui& gui, const Rect& rect, const GameCard& card) {
    gui.box(rect, radius::control, gui.theme().skin.panel, {palette::ink, line::thin});
    card.draw_board(gui, rect.inset(std::min(rect.w, rect.h) * 0.045F));
}

void draw_game_card(Gui& gui, const Rect& rect, const GameCard& card, bool is_lit) {
    gui.fill(rect.moved({space::hair, space::hair}), palette::night.faded(0.3F), radius::control);
    gui.box(rect, radius::control, is_lit ? palette::white : palette::cream, {palette::ink, line::usual});
    Rect room = rect.inset(space::medium - line::fine);
    const float side = std::min(room.h, room.w * 0.44F);
    draw_game_picture(gui, room.cut_left(side).centred({side, side}), card);
    room.cut_left(space::medium - space::hair);
    draw_pin(gui, {room.centre().x, rect.y + line::fine}, gui.skin().plate);
    const float growth = std::clamp(std::min(room.h / 200, room.w / 240), 1.0F, 1.5F);
    const auto write = [&](const Phrase& text, const Rect& place, TextStyle style) {
        style.size *= growth;
        style.wrap = style.shortens = true;
        style.align = Align::start;
        gui.text(text, place, style);
    };
    const Rect date = room.cut_bottom(type::label * growth + line::fine);
    const std::vector<Rect> lines = room.rows(3, 0);
    write(card.title, lines[0], heading(type::label, palette::ink));
    Rect rival = lines[1];
    card.draw_rival(gui, rival.cut_left(std::min(rival.h * 0.88F, rival.w / 4)).fitted({1, 1}));
    rival.cut_left(space::small);
    write(card.players, rival, caption(type::note, palette::quiet_ink));
    write(card.standing, lines[2], caption(type::note, mix(gui.skin().plate, palette::ink, 0.15F)));
    if (card.saved_at != std::chrono::sys_seconds()) {
        write(verbatim(core::local_time_text(card.saved_at)), date, caption(type::note, palette::quiet_ink));
    }
}

} // namespace ui
