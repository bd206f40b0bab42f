#include "swamp_game/panels/scores.hpp"

#include "swamp_game/panels/columns.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/words/accounts.hpp"
#include "swamp_game/words/names.hpp"
#include "swamp_game/words/standing.hpp"

namespace swamp_game {
namespace {

namespace palette = ui::palette;

constexpr int clock_matters_within = 7;

void draw_round(ui::Gui& gui, const ui::Rect& rect, const swamp::Position& position) {
    const swamp::State& state = position.state;
    const int until_stalemate = swamp::stalemate_rounds - (state.round_changed ? -1 : state.quiet_rounds);
    const int left = std::min(until_stalemate, swamp::last_round + 1 - state.round);
    const bool urgent = left <= clock_matters_within && !state.is_over();
    Phrase note = trn("First to {count} area wins", "First to {count} areas wins", swamp::areas_to_win);
    if (urgent) {
        note = left == 1 ? tr("Stalemate after this round")
                         : trn("Stalemate in {count} round", "Stalemate in {count} rounds", left);
    }
    draw_panel(gui, rect);
    ui::Rect room = rect.inset(12, 8);
    gui.text(note, room.cut_bottom(room.h * 0.42F), ui::caption(16, urgent ? palette::focus : skin.soft));
    gui.text(position.phase < swamp::Phase::play ? tr("Setting up") : tr("Round {round}").with("round", state.round),
             room, ui::heading(27));
}

void draw_player(ui::Gui& gui, const ui::Rect& rect, const swamp::Match& match, std::size_t shown,
                 swamp::Player player) {
    const swamp::Position& position = match.position_at(shown);
    const swamp::Seat seat = match.seat_of(player);
    const int areas = position.state.of(player).size();
    const bool is_out = areas == 0 && position.phase >= swamp::Phase::play;
    const bool to_move = position.state.to_move == player && !position.state.is_over();
    draw_panel(gui, rect, to_move ? ui::Stroke{color_of(seat), 5} : ui::Stroke{palette::ink, 4});
    ui::Rect room = rect.inset(12, 9);
    const bool roomy = rect.h > 160;

    ui::Rect head = room.cut_top(roomy ? 58 : 37);
    const ui::Rect portrait = head.cut_left(head.h);
    gui.sprite(portrait_art(match.level_of(player)), portrait);
    head.cut_left(7);
    gui.text(core::joined({occupant_of(match.setup(), seat), captures_of(position.state, player)}, ", "),
             head.cut_bottom(head.h * 0.44F), ui::caption(roomy ? 17 : 14, skin.soft, ui::Align::start));
    gui.sprite(badge_art(seat), head.cut_right(head.h));
    gui.text(name_of(seat), head, ui::heading(roomy ? 28 : 20, color_of(seat), ui::Align::start));

    room.cut_top(roomy ? 8 : 3);
    draw_area_bar(gui, room.cut_top(roomy ? 28 : 20), seat, areas);
    room.cut_top(2);
    const Phrase deeds = is_out ? tr("Out of the game") : last_turn_of(match, shown, player, roomy ? 3 : 2);
    gui.text(deeds, room, ui::paragraph(roomy ? 17 : 14, palette::cream, ui::Align::start));
}

} // namespace

void draw_scores(ui::Gui& gui, ui::Rect room, const swamp::Match& match, std::size_t shown) {
    constexpr float tallest_card = 172;
    const std::size_t players = match.state().players;
    draw_round(gui, room.cut_top(players == swamp::max_players ? 62 : 76), match.position_at(shown));
    room.cut_top(column_gap);
    room.h = std::min(room.h, (tallest_card + column_gap) * static_cast<float>(players) - column_gap);
    const std::vector<ui::Rect> cards = room.rows(players, column_gap);
    for (std::size_t index = 0; index < players; ++index) {
        draw_player(gui, cards[index], match, shown, static_cast<swamp::Player>(index));
    }
}

void draw_banner(ui::Canvas& canvas, const ui::Rect& rect, swamp::Seat seat, const Phrase& text) {
    canvas.box(rect, 18, color_of(seat), {palette::ink, 4});
    ui::Rect room = rect.inset(12, 8);
    canvas.sprite(badge_art(seat), room.cut_left(34).fitted({1, 1}));
    canvas.text(text, room.inset(4, 0), ui::heading(28, palette::ink));
}

void draw_area_bar(ui::Canvas& canvas, const ui::Rect& rect, swamp::Seat seat, int areas) {
    ui::Rect track = rect;
    canvas.text(core::joined({numeral(areas), numeral(swamp::areas_to_win)}, "/"), track.cut_right(rect.h * 2.6F),
                ui::heading(rect.h * 0.8F, palette::cream, ui::Align::end));
    track = track.inset(0, rect.h * 0.1F);
    canvas.fill(track, palette::ink, track.h / 2);
    ui::Rect filled = track.inset(3);
    filled.w = std::max(filled.h, filled.w * ui::progress(areas, 0, swamp::areas_to_win));
    if (areas > 0) {
        canvas.fill(filled, color_of(seat), filled.h / 2);
    }
}

} // namespace swamp_game
