#include "swamp_game/panels/ranking.hpp"

#include "swamp/ranking.hpp"
#include "swamp_game/panels/parts.hpp"
#include "swamp_game/panels/race.hpp"
#include "swamp_game/scenery.hpp"

namespace swamp_game {
namespace {

namespace space = ui::space;

float row_height(const ui::Canvas& canvas) {
    if (canvas.form() == ui::Form::low) {
        return ui::extent::control - space::hair;
    }
    return ui::extent::control + (canvas.is_tall() ? 0 : space::small);
}

} // namespace

void draw_rank(ui::Column& column, const swamp::Match& match, const Roster& roster, const swamp::State& state,
               const swamp::Rank& rank) {
    constexpr float bar_share = 0.5F;
    ui::Gui& gui = column.gui();
    const swamp::Seat seat = match.seat_of(rank.player);
    const bool is_winner = state.shares_win(rank.player);
    const ui::Rect rect = column.take(row_height(gui));
    draw_panel(gui, rect, {is_winner ? ui::palette::focus : ui::palette::ink, ui::line::usual});
    ui::Rect room = rect.inset(space::medium - 2, space::small - 1);
    if (const ui::Rect place = room.cut_left(ui::extent::icon + space::hair); is_winner) {
        gui.sprite("fx/crown", place.fitted({1, 1}));
    } else {
        gui.text(numeral(rank.place), place, ui::heading(ui::type::title));
    }
    room.cut_left(space::hair);
    gui.sprite(roster[seat].portrait, room.cut_left(room.h));
    room.cut_left(space::small);
    draw_other_count(gui, room.cut_bottom(room.h * 0.45F), match, state, roster[seat], rank.player);
    draw_race(gui, room.cut_right(room.w * bar_share), seat, race_of(state, rank.player));
    gui.sprite(badge_art(seat), room.cut_left(room.h));
    gui.text(roster[seat].name, room.inset(space::hair, 0),
             ui::shortened(ui::heading(ui::type::label, color_of(seat), ui::Align::start)));
    column.gap(space::hair + 2);
}

} // namespace swamp_game
