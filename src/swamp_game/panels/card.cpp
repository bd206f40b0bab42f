#include "swamp_game/panels/card.hpp"

#include "swamp/names.hpp"
#include "swamp_game/actions.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/words/advice.hpp"
#include "swamp_game/words/names.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <vector>

namespace swamp_game {
namespace {

namespace palette = ui::palette;
namespace space = ui::space;
namespace type = ui::type;

/// How an action is set in its place, from the most room needed to the least.
enum class Setting { icon_beside_help, help_below, name_beside_icon, name_below };

struct RowParts {
    ui::Rect icon;
    ui::Rect name;
    std::optional<ui::Rect> help;
    ui::Align align = ui::Align::start;
};

RowParts parts_of(const ui::Canvas& canvas, const ui::Rect& rect, Setting setting) {
    ui::Rect room =
        rect.inset(canvas.is_small() ? space::small : space::hair + 2, space::hair + (canvas.is_small() ? 2 : 0));
    const float line = std::max(type::body + 2, std::min(room.h * 0.3F, ui::extent::icon));
    RowParts parts;
    if (setting == Setting::name_below) {
        parts.name = room.cut_bottom(type::label).inset(-space::hair, 0);
        parts.icon = room.centred({room.w, std::min(room.h, ui::extent::control)});
        parts.align = ui::Align::centre;
        return parts;
    }
    if (setting == Setting::help_below) {
        parts.help = room;
        room = parts.help->cut_top(line);
    }
    parts.icon = room.cut_left(std::min(room.h, space::huge));
    room.cut_left(canvas.is_small() ? space::small : space::hair + 2);
    parts.name = setting == Setting::icon_beside_help ? room.cut_top(line + space::hair) : room;
    if (setting == Setting::icon_beside_help) {
        parts.help = room;
    }
    return parts;
}

ui::TextStyle help_style(ui::Color color) {
    return ui::paragraph(type::note, color, ui::Align::start);
}

/// The fullest that suits all four actions.
Setting setting_for(const ui::Canvas& canvas, const ui::Rect& rect, swamp::Kind kind) {
    for (const Setting setting : {Setting::icon_beside_help, Setting::help_below, Setting::name_beside_icon}) {
        // In large type, help beside the icon would be a word or two to the line.
        if (setting == Setting::icon_beside_help && canvas.is_small()) {
            continue;
        }
        const RowParts parts = parts_of(canvas, rect, setting);
        const auto fits = [&](swamp::Verb verb) {
            return canvas.fits(name_of(verb), parts.name.size(), ui::heading(type::body)) &&
                   (!parts.help || canvas.fits(help_for(kind, verb), parts.help->size(), help_style({})));
        };
        if (std::ranges::all_of(swamp::verbs_of(kind), fits)) {
            return setting;
        }
    }
    return Setting::name_below;
}

ui::Interaction add_control(ui::Gui& gui, const ui::Rect& rect, const Card& card, std::size_t row) {
    const swamp::Verb verb = swamp::verbs_of(card.kind).at(row);
    return gui.control({.id = verb_id(verb),
                        .rect = rect,
                        .name = name_of(verb),
                        .value = help_for(card.kind, verb),
                        .state = {.selected = card.lit == verb, .disabled = !card.offers(verb)},
                        .action = action::verbs.at(row),
                        .on_press = [press = card.on_press, verb] { press(verb); }});
}

void draw_row(ui::Gui& gui, const ui::Rect& rect, const Card& card, std::size_t row, Setting setting) {
    const swamp::Verb verb = swamp::verbs_of(card.kind).at(row);
    const bool lit = card.lit == verb;
    const bool dimmed = card.offers && !card.offers(verb);
    const ui::Interaction state = card.on_press ? add_control(gui, rect, card, row) : ui::Interaction();
    const ui::Color ground = dimmed ? skin.panel : skin.raised;
    const ui::Stroke edge{card.on_press && !dimmed ? skin.soft : skin.raised, ui::line::fine};
    gui.box(rect, ui::radius::small + space::hair, lit ? palette::cream : ground,
            state.focused ? ui::Stroke{palette::focus, ui::line::usual} : edge);
    const ui::Color bright = dimmed ? palette::dormant : palette::cream;
    const ui::Color text = lit ? palette::ink : bright;
    RowParts parts = parts_of(gui, rect, setting);
    const ui::TextStyle name_style = ui::heading(type::body, text, parts.align);
    gui.add(ui::Sprite{.rect = parts.icon.fitted({1, 1}), .art = verb_art(verb), .opacity = dimmed ? 0.4F : 1});
    if (const ui::KeyHint key = gui.hint(action::verbs.at(row)); card.on_press && !key.empty() && !gui.is_small()) {
        const float width = ui::keycap_width(gui, key);
        if (gui.fits(name_of(verb), {parts.name.w - width, parts.name.h}, name_style)) {
            ui::keycap(gui, key, parts.name.cut_right(width), text);
        }
    }
    ui::write_what_fits(gui, {name_of(verb)}, parts.name, name_style);
    if (parts.help) {
        gui.text(help_for(card.kind, verb), *parts.help, help_style(text));
    }
}

void draw_top_head(ui::Gui& gui, ui::Rect head, const Card& card) {
    gui.sprite(token_art(card.seat, card.kind, card.pose), head.cut_left(head.h));
    head.cut_left(space::small);
    head.cut_left(
        gui.text(name_of(card.kind), head, ui::heading(type::label, color_of(card.seat), ui::Align::start)).w);
    ui::write_what_fits(gui, {condition_of(card.kind, card.pose)}, head.inset(space::hair, 0),
                        ui::caption(type::note, skin.soft, ui::Align::end));
}

void draw_side_head(ui::Gui& gui, const ui::Rect& rect, const Card& card) {
    ui::Rect head = rect.centred({rect.w, std::min(rect.h, rect.w + type::label)});
    ui::write_what_fits(gui, {name_of(card.kind)}, head.cut_bottom(type::label),
                        ui::heading(type::label, color_of(card.seat)));
    gui.sprite(token_art(card.seat, card.kind, card.pose), head.inset(space::hair, 0).fitted({1, 1}));
}

/// In a column, a square or a row, whichever leaves each the height of a button.
std::vector<ui::Rect> places_in(const ui::Rect& room) {
    constexpr float gap = space::hair;
    const std::size_t count = action::verbs.size();
    std::size_t rows = room.h > room.w ? count : 2;
    while (rows > 1 && room.rows(rows, gap).front().h < ui::extent::control) {
        rows /= 2;
    }
    return room.grid(rows, count / rows, gap);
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

Card card_after_move(const swamp::Match& match) {
    Card before = card_of_move(match, match.moves().size() - 1);
    const swamp::Action* action = std::get_if<swamp::Action>(&match.moves().back());
    const swamp::Area area =
        action != nullptr ? action->to() : match.position_at(match.moves().size() - 1).state.ready().first();
    if (match.position().phase < swamp::Phase::play || !match.state().at(area)) {
        before.pose = "spent";
        return before;
    }
    Card card = card_of(match, match.position(), area);
    card.lit = card.kind == before.kind ? before.lit : std::nullopt;
    return card;
}

std::string verb_id(swamp::Verb verb) {
    return fmt::format("verb-{}", swamp::key_of(verb));
}

void draw_card(ui::Gui& gui, const ui::Rect& rect, const Card& card) {
    draw_panel(gui, rect);
    constexpr float least_sheet_with_head = 270;
    ui::Rect room = rect.inset(space::small);
    if (gui.is_tall() && rect.h < least_sheet_with_head) {
        draw_side_head(gui, room.cut_left(ui::extent::big_control), card);
        room.cut_left(space::hair);
    } else {
        draw_top_head(gui, room.cut_top(space::huge).inset(space::hair, 0), card);
        room.cut_top(space::hair);
    }
    const std::vector<ui::Rect> places = places_in(room);
    const Setting setting = setting_for(gui, places.front(), card.kind);
    for (std::size_t row = 0; row < places.size(); ++row) {
        draw_row(gui, places[row], card, row, setting);
    }
}

} // namespace swamp_game
