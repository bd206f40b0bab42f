#include "swamp_game/panels/parts.hpp"

#include "swamp_game/panels/race.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/words/names.hpp"
#include "swamp_game/words/standing.hpp"
#include "ui/column.hpp"
#include "ui/props.hpp"

#include <utility>

namespace swamp_game {

namespace palette = ui::palette;
namespace space = ui::space;

void draw_tools(ui::Gui& gui, const std::vector<ui::Rect>& places, std::vector<ui::Button> tools) {
    constexpr float widest_stack = 2.2F;
    for (std::size_t index = 0; index < tools.size(); ++index) {
        const ui::Rect& place = places.at(index);
        ui::Button& tool = tools[index];
        const bool is_narrow = place.w < widest_stack * place.h;
        tool.stacked = is_narrow && place.h >= ui::extent::control;
        tool.size = ui::type::body;
        if (is_narrow && !tool.stacked) {
            const Phrase label = std::exchange(tool.label, {});
            tool.name = tool.name.empty() ? label : tool.name;
        }
        ui::button(gui, place, std::move(tool));
    }
}

void draw_note(ui::Gui& gui, const ui::Rect& rect, const Phrase& text, ui::Color fill) {
    gui.box(rect, ui::radius::control, fill, {palette::ink, ui::line::usual});
    const ui::TextStyle style = ui::paragraph(ui::type::body, palette::ink);
    if (const ui::Rect room = rect.inset(space::small + 2, space::small - 1); gui.fits(text, room.size(), style)) {
        gui.text(text, room, gui.is_small() ? ui::paragraph(ui::type::label, palette::ink) : style);
        return;
    }
    const ui::Skin outer = gui.use_skin(ui::skin_of(ui::Prop::notebook, gui.theme()));
    ui::scrolled(gui, "note", rect.inset(space::medium), [&](ui::Column& column) { column.text(text, style); });
    gui.use_skin(outer);
}

void draw_banner(ui::Canvas& canvas, const ui::Rect& rect, swamp::Seat seat, const Phrase& text) {
    const ui::Canvas::Passage banner = canvas.aside();
    // On a tall screen it lies among the buttons, and must not look like one.
    const bool is_dark = canvas.is_tall();
    canvas.box(rect, ui::radius::control, is_dark ? skin.panel : color_of(seat), {palette::ink, ui::line::usual});
    ui::TextStyle style = ui::heading(ui::type::label, is_dark ? color_of(seat) : palette::ink);
    style.wrap = true;
    ui::Rect room = rect.inset(space::small, space::hair + 2);
    if (canvas.fits(text, {room.w - ui::extent::icon - space::hair, room.h}, style)) {
        canvas.sprite(badge_art(seat), room.cut_left(ui::extent::icon).fitted({1, 1}));
        room.cut_left(space::hair);
    }
    // It may hold someone's name.
    style.wrap = canvas.fits(text, room.size(), style);
    style.shortens = !style.wrap;
    canvas.text(text, room, style);
}

void draw_face(ui::Canvas& canvas, const ui::Rect& rect, swamp::Seat seat, std::string portrait) {
    canvas.box(rect, ui::radius::control, color_of(seat), {palette::ink, ui::line::usual});
    const ui::Rect face = rect.inset(space::hair + 2).fitted({1, 1});
    canvas.sprite(std::move(portrait), face);
    canvas.sprite(badge_art(seat), ui::Rect::around(face.at(0.85F, 0.9F), {ui::type::label, ui::type::label}));
}

void draw_versus(ui::Canvas& canvas, const ui::Rect& rect) {
    const ui::Canvas::Passage sign = canvas.unsaid();
    // Translators: there is room for two letters, or a dash.
    canvas.text(tr("between two teams", "vs"), rect, ui::heading(ui::type::body, skin.accent));
}

void draw_other_count(ui::Canvas& canvas, const ui::Rect& rect, const swamp::Match& match, const swamp::State& state,
                      const Sitter& sitter, swamp::Player player) {
    const Phrase count =
        race_of(state, player).is_of_captures ? headcount_of(state, player) : captures_of(state, player);
    const Phrase colour =
        sitter.naming == Sitter::Naming::colour || state.format.teams ? Phrase() : name_of(match, player);
    ui::write_what_fits(canvas, {core::joined({colour, count}, ", "), count}, rect,
                        ui::caption(ui::type::note, skin.soft, ui::Align::start));
}

} // namespace swamp_game
