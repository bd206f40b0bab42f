#include "swamp_game/panels/card.hpp"

#include "swamp/names.hpp"
#include "swamp_game/actions.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/words/advice.hpp"
#include "swamp_game/words/names.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

namespace palette = ui::palette;

void draw_row(ui::Gui& gui, const ui::Rect& rect, const Card& card, std::size_t row) {
    const swamp::Verb verb = swamp::verbs_of(card.kind).at(row);
    const bool lit = card.lit == verb;
    const bool dimmed = card.offers && !card.offers(verb);
    ui::Interaction state;
    if (card.on_press) {
        state = gui.control({.id = verb_id(verb),
                             .rect = rect,
                             .name = name_of(verb),
                             .value = help_for(card.kind, verb),
                             .state = {.selected = lit, .disabled = dimmed},
                             .action = action::verbs.at(row),
                             .on_press = [press = card.on_press, verb] { press(verb); }});
    }
    const ui::Color ground = dimmed ? skin.panel : skin.raised;
    gui.box(rect, 12, lit ? palette::cream : ground,
            state.focused ? ui::Stroke{palette::focus, 4} : ui::Stroke{skin.raised, 2});
    const ui::Color bright = dimmed ? palette::dormant : palette::cream;
    const ui::Color text = lit ? palette::ink : bright;
    ui::Rect room = rect.inset(6, 4);
    gui.add(ui::Sprite{room.cut_left(40).fitted({1, 1}), verb_art(verb), 0, {}, dimmed ? 0.4F : 1});
    room.cut_left(6);
    ui::Rect head = room.cut_top(room.h * 0.4F);
    if (const ui::KeyHint key = gui.hint(action::verbs.at(row)); card.on_press && !key.empty()) {
        ui::keycap(gui, key, head.cut_right(ui::keycap_width(gui, key)), text);
    }
    gui.text(name_of(verb), head, ui::heading(20, text, ui::Align::start));
    gui.text(help_for(card.kind, verb), room, ui::paragraph(15, text, ui::Align::start));
}

} // namespace

Card card_of(const swamp::Match& match, const swamp::Position& position, swamp::Area area) {
    const swamp::Animal animal = position.state.at(area).value();
    return {match.seat_of(animal.owner), animal.kind, pose_of(position, area)};
}

Card card_of_move(const swamp::Match& match, std::size_t move) {
    const swamp::Position& before = match.position_at(move);
    const swamp::Action* action =
        move < match.moves().size() ? std::get_if<swamp::Action>(&match.moves()[move]) : nullptr;
    if (action != nullptr) {
        Card card = card_of(match, before, action->from);
        card.lit = action->verb;
        return card;
    }
    const swamp::AreaSet ready = before.state.ready();
    return ready.empty() ? Card{match.seat_of(before.state.to_move)} : card_of(match, before, ready.first());
}

std::string verb_id(swamp::Verb verb) {
    return fmt::format("verb-{}", swamp::key_of(verb));
}

void draw_card(ui::Gui& gui, const ui::Rect& rect, const Card& card) {
    draw_panel(gui, rect);
    ui::Rect room = rect.inset(9);
    ui::Rect head = room.cut_top(40).inset(4, 0);
    gui.sprite(token_art(card.seat, card.kind, card.pose), head.cut_left(head.h));
    head.cut_left(8);
    gui.text(condition_of(card.kind, card.pose), head.cut_right(66), ui::caption(16, skin.soft, ui::Align::end));
    gui.text(name_of(card.kind), head, ui::heading(25, color_of(card.seat), ui::Align::start));
    room.cut_top(4);
    const std::vector<ui::Rect> rows = room.rows(action::verbs.size(), 4);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        draw_row(gui, rows[row], card, row);
    }
}

} // namespace swamp_game
