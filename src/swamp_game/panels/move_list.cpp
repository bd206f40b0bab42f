#include "swamp_game/panels/move_list.hpp"

#include "core/numbers.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/words/accounts.hpp"
#include "swamp_game/words/advice.hpp"
#include "swamp_game/words/names.hpp"
#include "ui/column.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

constexpr const char* list_id = "moves";

std::string id_of_move(std::size_t move) {
    return fmt::format("move-{}", move + 1);
}

void draw_move_row(ui::Gui& gui, const ui::Rect& rect, const swamp::Match& match, const MoveList& list,
                   std::size_t move) {
    const bool is_lit = list.lit == move;
    const swamp::State& state = match.position_at(move).state;
    const swamp::Seat seat = match.seat_of(state.to_move);
    const ui::Interaction interaction = gui.control({.id = id_of_move(move),
                                                     .rect = rect,
                                                     .role = ui::Role::item,
                                                     .name = report_of(match, move),
                                                     .state = {.selected = is_lit},
                                                     .on_press = [press = list.on_press, move] { press(move); }});
    const ui::Color fill = is_lit ? ui::palette::cream : skin.raised;
    gui.box(rect, ui::radius::small, fill, {interaction.focused ? ui::palette::focus : fill, ui::line::usual});
    ui::Rect room = rect.inset(ui::space::small, ui::line::thin);
    const float side = std::min(room.h, ui::space::huge);
    const ui::TextStyle style =
        ui::paragraph(ui::type::body, is_lit ? ui::palette::ink : ui::palette::cream, ui::Align::start);
    const swamp::Action* action = std::get_if<swamp::Action>(&match.moves()[move]);
    if (action == nullptr) {
        gui.sprite(badge_art(seat), room.cut_left(side).fitted({1, 1}));
        ui::write_what_fits(
            gui, {std::holds_alternative<swamp::Resign>(match.moves()[move]) ? tr("Resign") : tr("End turn")},
            room.inset(ui::space::hair, 0), style);
        return;
    }
    gui.sprite(token_art(seat, state.kind_at(action->from)), room.cut_left(side).fitted({1, 1}));
    const ui::Rect sign = room.cut_right(ui::extent::icon).fitted({1, 1});
    if (const swamp::AreaSet victims = swamp::victims_of(match.board(), state, *action); victims.empty()) {
        gui.sprite(verb_art(action->verb), sign.inset(ui::line::thin));
    } else {
        gui.sprite(token_art(match.seat_of(state.owner_at(victims.first())), state.kind_at(victims.first())), sign);
        gui.sprite("fx/cross", sign.scaled(0.5F, sign.at(1, 1)));
    }
    ui::write_what_fits(gui, {label_of(match.board(), state, *action), name_of(action->verb)},
                        room.inset(ui::space::hair, 0), style);
}

} // namespace

void draw_move_list(ui::Gui& gui, const ui::Rect& rect, const swamp::Match& match, const MoveList& list) {
    constexpr float least_width = 220;
    draw_panel(gui, rect);
    const ui::Rect room = rect.inset(ui::space::medium + ui::line::thin, ui::space::medium);
    ui::scrolled(gui, list_id, room, [&](ui::Column& column) {
        const float height = gui.is_small() ? ui::extent::control : ui::space::huge;
        // Whole rows, so that the last move stays under the others.
        const std::size_t across = std::max<std::size_t>(
            1, static_cast<std::size_t>((column.width() + ui::space::hair) / (least_width + ui::space::hair)));
        const std::vector<ui::Rect> places =
            column.grid(core::divided_up(list.moves.size(), across) * across, {least_width, height}, ui::space::hair);
        for (std::size_t index = 0; index < list.moves.size(); ++index) {
            draw_move_row(gui, places[index], match, list, list.moves[index]);
        }
    });
}

void reveal_in_move_list(ui::Gui& gui, std::size_t move) {
    ui::Scroll& scroll = gui.scroll(list_id);
    const ui::Rect row = gui.control_rect(id_of_move(move));
    if (scroll.range > 0) {
        scroll.glide_to(scroll.offset_showing(row.y - scroll.window.y + scroll.shown, row.h), gui.now());
        gui.wake_at(gui.now());
    }
}

} // namespace swamp_game
