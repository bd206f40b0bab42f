#include "ui/game_card.hpp"

#include "core/calendar.hpp"
#include "ui/online/words.hpp"
#include "ui/props.hpp"

namespace ui {

void describe_distant(GameCard& card, const online::Membership& member, const table::Standing& standing) {
    card.is_distant = true;
    // Its Result has the rematch.
    std::erase_if(card.openings, [](const GameCard::Opening& opening) { return opening.id == "again"; });
    if (standing.outcome.is_conceded) {
        card.openings.front().label = tr("Result");
    }
    card.is_own_turn = standing.is_own_turn || member.awaited_take_back() != nullptr;
    card.players = company_words(member);
    if (Phrase words = standing_words(member, standing); !words.empty()) {
        card.standing = std::move(words);
    }
    card.draw_rival = [art = art_of(member.sheet.seats.at(member.ticket.seat == 0 ? 1 : 0))](Gui& gui, Rect rect) {
        gui.sprite(art, rect);
    };
}

void draw_game_picture(Gui& gui, const Rect& rect, const GameCard& card) {
    gui.box(rect, radius::control, gui.theme().skin.panel, {palette::ink, line::thin});
    card.draw_board(gui, rect.inset(std::min(rect.w, rect.h) * 0.045F));
}

void draw_game_card(Gui& gui, const Rect& rect, const GameCard& card, bool is_lit) {
    gui.fill(rect.moved({space::hair, space::hair}), palette::night.faded(0.3F), radius::control);
    gui.box(rect, radius::control, is_lit ? palette::white : palette::cream, {palette::ink, line::usual});
    Rect room = rect.inset(space::medium - line::fine);
    const float side = std::min(room.h, room.w * 0.44F);
    const Rect picture = room.cut_left(side).centred({side, side});
    draw_game_picture(gui, picture, card);
    if (card.is_distant) {
        icon(gui, "globe",
             Rect::around(picture.origin() + Point{space::small, space::small}, {space::huge, space::huge}));
    }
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
    if (card.is_own_turn) {
        const Rect tag = lines[2].centred({lines[2].w, std::min(lines[2].h, space::huge * growth)});
        gui.box(tag, radius::small, palette::mint, {palette::ink, line::thin});
        gui.text(card.standing, tag.inset(space::small, line::thin), heading(type::body * growth, palette::ink));
    } else {
        write(card.standing, lines[2], caption(type::note, mix(gui.skin().plate, palette::ink, 0.15F)));
    }
    if (card.saved_at != std::chrono::sys_seconds()) {
        write(verbatim(core::local_time_text(card.saved_at)), date, caption(type::note, palette::quiet_ink));
    }
}

} // namespace ui
