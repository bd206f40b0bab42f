#include "ui/game_card.hpp"

#include "core/calendar.hpp"

namespace ui {
namespace {

constexpr Color quiet_ink{0x5c4757};

} // namespace

void draw_game_picture(Gui& gui, const Rect& rect, const GameCard& card) {
    gui.box(rect, 14, gui.skin().panel, {palette::ink, 3});
    card.draw_board(gui, rect.inset(rect.h * 0.045F));
}

void draw_game_card(Gui& gui, const Rect& rect, const GameCard& card, bool is_lit) {
    gui.box(rect, 18, is_lit ? Color{0xfffaf0} : palette::cream, {palette::ink, 4});
    Rect room = rect.inset(rect.h * 0.06F);
    draw_game_picture(gui, room.cut_left(room.h), card);
    room.cut_left(rect.h * 0.05F);
    icon(gui, "clip", Rect::around({room.centre().x, rect.y - 1}, Size{40, 40} * std::min(rect.h / 200, 1.45F)));
    const auto write = [&](const Phrase& text, const Rect& place, TextStyle style) {
        style.size *= std::min(rect.h / 200, 1.6F);
        style.wrap = style.shortens = true;
        style.align = Align::start;
        gui.text(text, place, style);
    };
    room.cut_top(rect.h * 0.03F);
    write(card.title, room.cut_top(rect.h * 0.25F), heading(23, palette::ink));
    Rect rival = room.cut_top(rect.h * 0.25F);
    card.draw_rival(gui, rival.cut_left(rival.h * 0.88F).fitted({1, 1}));
    rival.cut_left(rect.h * 0.04F);
    write(card.players, rival, caption(17, quiet_ink));
    write(card.standing, room.cut_top(rect.h * 0.24F), caption(18, mix(gui.skin().plate, palette::ink, 0.15F)));
    if (card.saved_at != std::chrono::sys_seconds()) {
        write(verbatim(core::local_time_text(card.saved_at)), room, caption(15, quiet_ink));
    }
}

} // namespace ui
