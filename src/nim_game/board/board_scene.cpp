#include "nim_game/board/board_scene.hpp"

#include "nim_game/actions.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/sides.hpp"

namespace nim_game {
namespace {

constexpr float back_width = 156;
constexpr float end_turn_width = 316;

Phrase end_turn_label(const nim::Rule& rule, const nim::Move& move) {
    if (move.both) {
        return tr("End turn: {number} + {number}").with("number", move.take);
    }
    if (move.take == 0) {
        return tr("End turn: split");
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
    app_->context.devices.speaker.loop(music_of(ward()));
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

std::vector<std::string_view> BoardScene::actions() const {
    if (is_menu()) {
        return {};
    }
    std::vector<std::string_view> taken(action::organs.begin(), action::organs.end());
    taken.resize(std::min(taken.size(), match().setup().piles.size()));
    taken.insert(taken.end(), {action::up, action::down, action::more, action::fewer, action::all});
    return taken;
}

bool BoardScene::takes_input() const {
    return !is_busy() && !match().winner();
}

ui::Button BoardScene::back_button(Phrase label, std::string icon, std::function<void()> on_press) {
    ui::Button button{"back",          std::move(label), std::move(on_press),
                      ui::Look::plain, ui::action::back, std::move(icon)};
    if (takes_input() && picker_.move()) {
        button.label = tr("marks", "Clear");
        button.icon = "broom";
        button.on_press = [this] { picker_.put_all_back(); };
    }
    button.reach = ui::Reach::pointer;
    button.least_width = back_width;
    return button;
}

std::vector<ui::Button> BoardScene::turn_buttons(const ui::Canvas& canvas) {
    if (!canvas.is_small()) {
        return {end_turn_button()};
    }
    // In a vein the mark does not grow but creeps, and leftwards.
    if (!match().rule().grip(picker_.chosen()).counts_from_end()) {
        std::vector<ui::Button> row{step_button(action::more), end_turn_button(), step_button(action::fewer)};
        row.front().icon = "left";
        row.front().name = tr("Move the mark left");
        row.back().icon = "right";
        row.back().name = tr("Move the mark right");
        row.front().label = row.back().label = {};
        return row;
    }
    return {step_button(action::fewer), end_turn_button(), step_button(action::more)};
}

ui::Button BoardScene::step_button(std::string_view action) {
    const bool is_more = action == action::more;
    const bool is_ready = takes_input() && (is_more || picker_.move());
    return {.id = is_more ? "more" : "fewer",
            .label = verbatim(std::string(is_more ? "+" : "-") +
                              (match().rule().grip(picker_.chosen()).is_listed ? "" : "1")),
            .on_press = [this, action] { act(action); },
            .look = is_ready ? ui::Look::plain : ui::Look::dormant,
            .action = action,
            .reach = ui::Reach::pointer,
            .name = is_more ? tr("Mark one more") : tr("Put one back")};
}

ui::Button BoardScene::end_turn_button() {
    ui::Button button{.id = "end-turn",
                      .label = is_busy()                                                ? tr("Skip ahead")
                               : !takes_input() && match().setup().viewpoint.is_distant ? tr("Waiting...")
                               : nim::is_rare(match().setup().variant)                  ? tr("Mark a move")
                                                                                        : tr("Mark some drops"),
                      .on_press = [this] { end_turn(); },
                      .look = ui::Look::dormant,
                      .action = action::end_turn,
                      .reach = ui::Reach::pointer,
                      .least_width = end_turn_width};
    if (const std::optional<nim::Move>& move = picker_.move(); move && takes_input()) {
        button.label = end_turn_label(match().rule(), *move);
        button.look = ui::Look::primary;
    }
    // A click that skipped his turn must not go on to end the player's.
    button.id = is_busy() ? "skip" : button.id;
    button.state = {.disabled = !is_busy() && button.look == ui::Look::dormant};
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
    const Phrase board = (news.empty() ? board_words : counts_on_board)(match().rule(), match().position_at(shown));
    app_->context.announce(ui::Topic::move, core::joined({news, board, what_follows(shown)}));
}

void BoardScene::remark_on(Act act) {
    if (act == Act::retract && app_->banter.remark(match(), playback_.done())) {
        app_->context.play("talk");
    }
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
    beat_ += ui::tick_length * pulse();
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
    const nim::Move& move = match().moves()[playback_.done()];
    const nim::Grip grip = match().rule().grip(match().position_at(playback_.done())[move.pile].organ);
    if (act == Act::reach) {
        context.play("reach");
    } else if (act == Act::carry && (grip.divides || grip.is_tree)) {
        context.play(grip.divides ? "divide" : "snip");
    } else if (act == Act::carry && match().mover_at(playback_.done()) == nim::Side::player) {
        context.play("pump");
    } else if (act == Act::carry) {
        context.play(app_->drawing_sound());
    }
}

} // namespace nim_game
