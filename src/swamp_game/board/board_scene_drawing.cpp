#include "swamp/routine.hpp"
#include "swamp_game/actions.hpp"
#include "swamp_game/board/animals.hpp"
#include "swamp_game/board/board_scene.hpp"
#include "swamp_game/board/marks.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/names.hpp"
#include "swamp_game/words/prompts.hpp"

namespace swamp_game {

namespace palette = ui::palette;
using swamp::Action;
using swamp::Area;
using swamp::Verb;

BoardLayout BoardScene::draw_board(ui::Gui& gui, const ui::Rect& window) {
    const ui::Device device = app_->context.device;
    const bool has_cursor = device == ui::Device::keyboard || device == ui::Device::pad;
    const BoardLayout layout = view_.place(gui, match_.board(), window, has_cursor ? focused_area() : std::nullopt);
    const ui::Canvas::Passage picture = gui.picture(window, [this](ui::Reading reading) { return words_for(reading); });
    gui.clipped(window, [&] { add_controls(gui, layout); });
    view_.show(gui, [&] {
        draw_ground(gui, layout);
        draw_choices(gui, layout);
        draw_overlay(gui, layout);
    });
    return layout;
}

void BoardScene::add_controls(ui::Gui& gui, const BoardLayout& layout) {
    const swamp::State& state = match_.state();
    const swamp::AreaSet enemies = picker_.picks_an_animal() ? state.enemies_of(state.to_move) : swamp::AreaSet();
    for (const Area area : takes_input() ? picker_.targets() | enemies : swamp::AreaSet()) {
        ui::Control stop = stop_at(area, layout);
        // One that is out of sight waits at the edge, where arrows find it.
        stop.rect = stop.rect.moved(shift_into(stop.rect, view_.window()));
        gui.control(std::move(stop));
    }
    // In front of the stops, so that the pointer picks by an area's true shape.
    ui::Control board = view_.control(layout, gestures());
    board.state.disabled = !takes_input();
    gui.control(std::move(board));
}

void BoardScene::draw_choices(ui::Gui& gui, const BoardLayout& layout) const {
    if (!takes_input()) {
        if (const Action* action =
                is_playing_back() ? std::get_if<Action>(&match_.moves()[playback_.done()]) : nullptr) {
            const ui::Color color = color_of(match_.seat_of(shown().state.to_move));
            light_area(gui, layout, action->from, color);
            draw_path(gui, layout, *action, color);
        }
        playback_.draw(gui, layout, match_, match_.moves().size());
        return;
    }
    const Choices offered = choices(gui, layout);
    const bool offers = proposal_.empty() && !inspected_;
    if (offers) {
        offered.draw_lights(gui);
    }
    if (const std::optional<Area> area = offered.attended;
        area && match_.state().at(*area) && !picker_.targets().contains(*area) && id_of(*area) == gui.focus()) {
        light_area(gui, layout, *area, palette::focus);
    }
    draw_reach(gui, layout);
    draw_standing(gui, layout);
    if (is_idle()) {
        draw_losses(gui, layout, match_);
    }
    draw_suggestion(gui, layout);
    draw_plan(gui, layout, match_.state(), proposal_, palette::sky);
    if (offers) {
        offered.draw_chips(gui);
    } else if (inspected_ && shows_reach()) {
        const swamp::State& state = match_.state();
        draw_prey(gui, layout, swamp::range_of(match_.board(), state, *inspected_) & state.of(state.to_move));
    }
}

void BoardScene::draw_reach(ui::Gui& gui, const BoardLayout& layout) const {
    if (!inspected_) {
        return;
    }
    for (const Area area :
         shows_reach() ? swamp::range_of(match_.board(), match_.state(), *inspected_) : swamp::AreaSet()) {
        light_area(gui, layout, area, palette::red);
    }
    light_area(gui, layout, *inspected_, palette::focus);
}

void BoardScene::draw_prompt(ui::Gui& gui, const ui::Rect& rect, const BoardLayout& layout, const Phrase& lead) const {
    const Phrase text = remark_.empty() ? choices(gui, layout).prompt(app_->context.device) : remark_;
    // What a lit area offers is its control's value too.
    const bool is_usual = text == prompt_for(match_, picker_, app_->context.device);
    const ui::Canvas::Passage passage(gui, is_usual || has_remark() ? ui::Writing::plain : ui::Writing::unsaid);
    draw_note(gui, rect, core::joined({lead, text}), remark_.empty() ? palette::cream : palette::sky);
}

void BoardScene::draw_animal_card(ui::Gui& gui, const ui::Rect& rect, const BoardLayout& layout,
                                  const std::function<void()>& otherwise) {
    const ui::Canvas::Passage panel = gui.aside();
    // The cursor of keys and gamepad is always on some animal, and so asks for nothing.
    const bool asks = app_->context.device == ui::Device::pointer || !otherwise;
    const std::optional<Area> attended = inspected_ || !asks ? inspected_ : choices(gui, layout).attended;
    if (picker_.animal()) {
        Card card = card_of(match_, match_.position(), *picker_.animal());
        const Action* suggested = suggestion_ ? std::get_if<Action>(&*suggestion_) : nullptr;
        card.lit = suggested != nullptr && !picker_.verb() ? suggested->verb : picker_.verb();
        card.offers = [this](Verb verb) { return picker_.offers(verb); };
        card.on_press = [this](Verb verb) { choose(verb); };
        draw_card(gui, rect, card);
        return;
    }
    if (takes_input() && match_.position().phase == swamp::Phase::play) {
        gui.control({.id = "card",
                     .rect = rect,
                     .role = ui::Role::place,
                     .name = tr("An animal's actions"),
                     .state = {.disabled = true},
                     .reach = ui::Reach::pointer,
                     .is_spare = true,
                     .on_press = [this] { refuse(tr("Pick one of your animals first.")); }});
    }
    if (takes_input() && attended && match_.state().at(*attended)) {
        draw_card(gui, rect, card_of(match_, match_.position(), *attended));
    } else if (otherwise) {
        otherwise();
    } else {
        draw_card(gui, rect, card_of_move(match_, moves_shown()));
    }
}

ui::Button BoardScene::turn_button(std::function<void()> end_turn) {
    const std::optional<swamp::Displacement>& displacement = picker_.displacement();
    if (displacement) {
        const auto stop = [this] {
            if (picker_.displacement()->is_complete()) {
                commit({picker_.displacement()->action()});
            } else {
                refuse(tr("A displacing snake must push a fly first."));
            }
        };
        return {.id = "end-turn",
                .label = tr("Stop here"),
                .on_press = stop,
                .look = displacement->is_complete() ? ui::Look::primary : ui::Look::dormant,
                .action = action::end_turn,
                .icon = "tick"};
    }
    return {.id = "end-turn",
            .label = tr("End turn"),
            .on_press = takes_input() ? std::move(end_turn) : nullptr,
            .look = takes_input() ? ui::Look::primary : ui::Look::dormant,
            .action = action::end_turn,
            .icon = "tool/end"};
}

ui::Button BoardScene::back_button(ui::Button exit) {
    exit.action = ui::action::back;
    if (is_idle()) {
        return exit;
    }
    const auto cancel = [this] {
        begin_phase();
        step_back();
    };
    return {.id = "cancel", .label = tr("Cancel"), .on_press = cancel, .action = ui::action::back, .icon = "cross"};
}

ui::Button BoardScene::rules_button() {
    ui::Button button = link("rules", tr("Rules"), "book", [this] {
        const std::optional<Area> animal = picker_.animal() ? picker_.animal() : inspected_;
        return rule_book_scene(*app_, match_.state().format,
                               animal ? std::optional(match_.state().at(*animal).value().kind) : std::nullopt);
    });
    button.action = action::rules;
    return button;
}

Choices BoardScene::choices(const ui::Gui& gui, const BoardLayout& layout) const {
    std::optional<Area> attended;
    if (gui.pointer()) {
        attended = view_.area_at(layout, *gui.pointer());
    } else if (app_->context.device != ui::Device::touch) {
        attended = focused_area();
    }
    return {.layout = layout, .match = match_, .picker = picker_, .attended = attended};
}

ui::Control BoardScene::stop_at(Area area, const BoardLayout& layout) {
    constexpr float scale = 0.6F;
    ui::Control stop{.id = id_of(area), .role = ui::Role::place, .on_press = [this, area] { touch(area); }};
    if (const std::optional<swamp::Home> home = picker_.home_at(area)) {
        stop.rect = layout.token_at(layout.centre_of(match_.board().cell_of(area)), scale);
        stop.name = name_of(match_.board(), *home);
        return stop;
    }
    const swamp::State& state = picker_.displacement() ? picker_.displacement()->state() : match_.state();
    stop.rect = layout.token_of(area, scale);
    stop.name = name_of(match_, state, area);
    stop.state.selected = area == inspected_ || (area == picker_.animal() && !picker_.displacement());
    if (picker_.animal()) {
        stop.value = options_on(match_, picker_, area);
    } else if (state.at(area)) {
        const std::optional<Verb> chance =
            state.ready().contains(area) ? swamp::opportunity_of(match_.board(), state, area) : std::nullopt;
        stop.value = core::joined(
            {condition_of(state.kind_at(area), pose_of(match_.position(), area)), chance ? name_of(*chance) : Phrase()},
            ", ");
    }
    return stop;
}

void BoardScene::draw_standing(ui::Gui& gui, const BoardLayout& layout) const {
    swamp::Position position = match_.position();
    if (const std::optional<swamp::Displacement>& displacement = picker_.displacement()) {
        position.state = displacement->state();
        position.stunned |= position.state.spent - match_.state().spent - position.state.of(position.state.to_move);
        draw_path(gui, layout, displacement->action(), palette::cream);
    }
    if (view_.carried_at() && in_hand()) {
        draw_carrying(gui, layout, match_, position, *in_hand(), *view_.carried_at());
    } else if (is_playing_back() && !picker_.displacement()) {
        playback_.draw(gui, layout, match_, match_.moves().size());
    } else {
        draw_animals(gui, layout, match_, position, in_hand());
    }
}

void BoardScene::draw_suggestion(ui::Gui& gui, const BoardLayout& layout) const {
    if (const Action* action = suggestion_ ? std::get_if<Action>(&*suggestion_) : nullptr) {
        draw_path(gui, layout, *action, palette::sky);
    } else if (suggestion_) {
        draw_plan(gui, layout, match_.state(), std::array{*suggestion_}, palette::sky);
        if (const swamp::PlaceFly* place = std::get_if<swamp::PlaceFly>(&*suggestion_)) {
            ui::icon(gui, "bulb", layout.token_of(place->area, 0.8F));
        }
    }
}

} // namespace swamp_game
