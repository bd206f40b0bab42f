#include "ui/online/chairs.hpp"

#include "ui/online/words.hpp"

namespace ui {
namespace {

Phrase state_of(const online::Chair& chair, bool is_own) {
    if (chair.resigned) {
        return tr("seat", "Resigned");
    }
    if (chair.holder == online::Holder::computer) {
        return chair.name.empty() ? Phrase() : tr("seat", "A computer stands in");
    }
    if (chair.holder == online::Holder::nobody) {
        return {};
    }
    if (is_own) {
        return tr("player", "You");
    }
    return chair.away ? tr("seat", "Away") : tr("seat", "Here");
}

void draw_chair(Gui& gui, const Rect& rect, const online::Chair& chair, bool is_own,
                const std::optional<SeatMark>& mark, std::optional<Button> deed) {
    constexpr float button_share = 0.42F;
    const bool is_free = chair.holder == online::Holder::nobody;
    gui.box(rect, radius::control, is_free ? mix(palette::cream, palette::dormant, 0.3F) : palette::cream,
            {palette::ink, line::thin});
    Rect room = rect.inset(space::small);
    const Rect picture = room.cut_left(extent::control).fitted({1, 1});
    gui.sprite(art_of(chair), is_free ? picture.inset(space::small) : picture);
    if (mark) {
        gui.sprite(mark->art, Rect::around(picture.at(0.88F, 0.84F), {type::title, type::title}));
    }
    room.cut_left(space::small + (mark ? space::hair : 0));
    if (deed) {
        button(gui, room.cut_right(rect.w * button_share), std::move(*deed));
        room.cut_right(space::hair);
    }
    const TextStyle name = shortened(heading(type::label, palette::ink, Align::start));
    if (const Phrase state = core::joined({mark ? mark->name : Phrase(), state_of(chair, is_own)}, ", ");
        !state.empty()) {
        const TextStyle note = shortened(caption(type::note, palette::quiet_ink, Align::start));
        gui.text(state, room.cut_bottom(room.h * 0.45F), note);
    }
    gui.text(name_of(chair), room, name);
}

} // namespace

void draw_chairs(Column& column, const Application& app, const online::Sheet& sheet, std::optional<std::size_t> own,
                 const ChairButton& button_for) {
    const Size least{button_for ? 440.F : 300.F, extent::control + 2 * space::small};
    const std::vector<Rect> places = column.grid(sheet.seats.size(), least, space::small);
    for (std::size_t seat = 0; seat < places.size(); ++seat) {
        draw_chair(column.gui(), places[seat], sheet.seats[seat], seat == own, app.mark_of(seat),
                   button_for ? button_for(seat) : std::nullopt);
    }
}

} // namespace ui
