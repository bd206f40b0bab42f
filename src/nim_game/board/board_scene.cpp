#include "nim_game/board/board_scene.hpp"

#include "nim_game/actions.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/sides.hpp"

namespace nim_game {
namespace {

Phrase end_turn_label(const nim::Rule& rule, const nim::Move& move) {
    if (move.both) {
        return tr("End turn: {number} + {number}").with("number", move.take);
    }
    if (rule.grip(0).pumps) {
        return trn("End turn: pump {count}", "End turn: pump {count}", move.take);
    }
    return trn("End turn: take {count}", "End turn: take {count}", move.take);
}

} // namespace

BoardScene::BoardScene(App& app, const nim::Match& match) : app_(&app), picker_(app.context, match), match_(&match) {
    playback_.jump_to(match.moves().size());
}

void BoardScene::tick() {
    beat();
    if (!is_busy()) {
        return;
    }
    const bool was_carrying = playback_.act() == Act::carry && match().mover_at(playback_.done()) == nim::Side::player;
    const std::optional<Act> act = playback_.tick(match(), app_->context);
    if (was_carrying && (act || !is_busy())) {
        app_->context.play("plip");
    }
    if (act) {
        mark_start_of(*act);
        began(*act);
    }
    if (!is_busy()) {
        begin_phase();
        settled();
    }
}

void BoardScene::enter() {
    app_->context.devices.speaker.loop("play");
}

bool BoardScene::intercept(const ui::Event& event) {
    const ui::PointerDown* down = std::get_if<ui::PointerDown>(&event);
    if (down != nullptr && is_busy()) {
        playback_.hurry();
    } else if (down != nullptr && down->secondary && takes_input()) {
        picker_.put_one_back();
    }
    return false;
}

void BoardScene::act(std::string_view action) {
    if (is_busy()) {
        playback_.hurry();
    } else if (takes_input()) {
        picker_.act(action);
    }
}

bool BoardScene::takes_input() const {
    return !is_busy() && !match().winner();
}

ui::Button BoardScene::back_button(Phrase label, std::function<void()> on_press) {
    ui::Button button{"back", std::move(label), std::move(on_press), ui::Look::plain, ui::action::back};
    if (takes_input() && picker_.move()) {
        button.label = tr("marks", "Clear");
        button.on_press = [this] { picker_.put_all_back(); };
    }
    button.reach = ui::Reach::pointer;
    button.least_width = 156;
    return button;
}

ui::Button BoardScene::end_turn_button() {
    ui::Button button{.id = "end-turn",
                      .label = is_busy() ? tr("Skip ahead") : tr("Mark some drops"),
                      .on_press = [this] { end_turn(); },
                      .look = ui::Look::dormant,
                      .action = action::end_turn,
                      .reach = ui::Reach::pointer,
                      .least_width = 316};
    if (const std::optional<nim::Move>& move = picker_.move(); move && takes_input()) {
        button.label = end_turn_label(match().rule(), *move);
        button.look = ui::Look::primary;
    }
    // A click that skipped his turn must not go on to end the player's.
    button.id = is_busy() ? "skip" : button.id;
    return button;
}

void BoardScene::show_from(std::size_t shown) {
    playback_.jump_to(shown);
    picker_.reset();
    begin_phase();
    if (const std::optional<Act> act = playback_.tick(match(), app_->context)) {
        mark_start_of(*act);
    }
}

void BoardScene::announce_board(const Phrase& news) const {
    const std::size_t shown = playback_.shown();
    app_->context.announce(ui::Topic::move, core::joined({news, board_words(match().rule(), match().position_at(shown)),
                                                          what_follows(shown)}));
}

void BoardScene::end_turn() {
    if (!takes_input()) {
        playback_.hurry();
    } else if (const std::optional<nim::Move> move = picker_.move()) {
        submit(*move);
    } else {
        picker_.refuse(tr("Mark at least one drop first."));
    }
}

void BoardScene::beat() {
    const ui::Context& context = app_->context;
    beat_ += ui::tick_length * (0.9 + 1.1 * drained());
    if (beat_ >= 1) {
        beat_ -= 1;
        if (context.attended && !is_menu() && context.preferences.is_on(setting::heartbeat)) {
            context.play("heartbeat");
        }
    }
}

void BoardScene::mark_start_of(Act act) const {
    sound(act);
    if (act == Act::carry) {
        announce_board(move_words(match(), playback_.done()));
    }
}

void BoardScene::sound(Act act) const {
    const ui::Context& context = app_->context;
    if (act == Act::reach) {
        context.play("reach");
    } else if (act == Act::carry && match().mover_at(playback_.done()) == nim::Side::player) {
        context.play("pump");
    } else if (act == Act::carry) {
        context.play(context.preferences.is_on(setting::classroom) ? "straw" : "syringe");
    }
}

ui::Button xray_button(const ui::Context& context, bool& on, ui::Reach reach) {
    const auto toggle = [&context, &on] {
        on = !on;
        context.play(on ? "xray" : "back");
    };
    return {"xray", tr("X-ray"), toggle, on ? ui::Look::active : ui::Look::plain, action::xray, "", reach};
}

} // namespace nim_game
