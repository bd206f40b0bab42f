#include "swamp_game/panels/ranking.hpp"

#include "swamp_game/panels/race.hpp"
#include "swamp_game/panels/scores.hpp"
#include "swamp_game/scenery.hpp"

#include <algorithm>
#include <tuple>

namespace swamp_game {
namespace {

namespace space = ui::space;

bool has_won(const swamp::State& state, swamp::Player player) {
    return std::ranges::count(state.winners(), player) > 0;
}

std::tuple<bool, std::pair<int, int>, int> merit_of(const swamp::State& state, swamp::Player player) {
    if (has_won(state, player)) {
        return {true, {}, 0};
    }
    return {false, state.standing_of(player), state.captures_of_side(player)};
}

float row_height(const ui::Canvas& canvas) {
    if (canvas.form() == ui::Form::low) {
        return ui::extent::control - space::hair;
    }
    return ui::extent::control + (canvas.is_tall() ? 0 : space::small);
}

} // namespace

std::vector<Rank> ranking_of(const swamp::State& state) {
    std::vector<Rank> ranking;
    for (std::size_t index = 0; index < state.players; ++index) {
        ranking.push_back({.player = static_cast<swamp::Player>(index)});
    }
    for (Rank& rank : ranking) {
        for (const Rank& rival : ranking) {
            rank.place += merit_of(state, rival.player) > merit_of(state, rank.player) ? 1 : 0;
        }
    }
    std::ranges::stable_sort(ranking, {}, &Rank::place);
    return ranking;
}

void draw_rank(ui::Column& column, const swamp::Match& match, const Roster& roster, const swamp::State& state,
               const Rank& rank) {
    constexpr float bar_share = 0.5F;
    ui::Gui& gui = column.gui();
    const swamp::Seat seat = match.seat_of(rank.player);
    const bool is_winner = has_won(state, rank.player);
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
