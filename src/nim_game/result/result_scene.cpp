#include "nim_game/result/result_scene.hpp"

#include "nim_game/actions.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenery/finale.hpp"
#include "nim_game/words/sides.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <utility>

namespace nim_game {
namespace {

constexpr ui::Seconds sting_length = 3.5;
constexpr ui::Color loss_color{0xff7d94};
constexpr ui::Size card_padding{ui::space::large - ui::space::hair, ui::space::medium};

struct Arrangement {
    Room room;
    ui::Rect card; ///< The most that it may take.
    ui::Rect picture;
    std::optional<ui::Rect> first_button; ///< If it has a row of its own.
};

/// The card on the left, the doctor on the right, and the finale between them.
Arrangement arrange_across(const ui::Gui& gui, std::string_view ward, const std::vector<ui::Button>& buttons,
                           std::size_t boards) {
    constexpr float low_card_width = 390;
    constexpr float one_board_width = 570;
    constexpr float two_boards_width = 640;
    constexpr float least_picture = 250;
    Arrangement parts{.room = Room(gui, {}, ward)};
    Room& room = parts.room;
    const float bar = ui::button_bar_height(gui, room.bar.w, buttons);
    room.bar = room.bar.cut_bottom(bar);
    const float bottom = room.bar.y - (gui.is_small() ? ui::space::medium : ui::space::large);
    const float usual = gui.is_small() ? low_card_width : room.centre.x + ui::extent::control - room.corner.x;
    const float spare = room.centre.right() - room.corner.x - least_picture;
    const float broad = boards > 1 ? std::clamp(spare, one_board_width, two_boards_width) : one_board_width;
    const float width = boards > 0 ? broad : usual;
    parts.card = {room.corner.x, room.centre.y, width, bottom - room.centre.y};
    const float left = parts.card.right() + ui::space::medium;
    const float right = room.centre.right() - (gui.is_small() || boards > 0 ? 0 : ui::extent::control);
    parts.picture = {left, room.centre.y, right - left, bottom - ui::space::large - room.centre.y};
    if (gui.is_small()) {
        room.monitor = {room.corner.x, room.monitor.y, usual, room.monitor.h};
    }
    return parts;
}

/// The doctor leans on the card, and the finale has what that leaves.
Arrangement arrange_down(const ui::Gui& gui, std::string_view ward, const std::vector<ui::Button>& buttons,
                         const std::function<float(ui::Size)>& card_height) {
    constexpr float least_picture = 170;
    Arrangement parts{.room = Room(gui, {}, ward)};
    Room& room = parts.room;
    ui::Rect rest{room.corner.x, room.corner.y, room.corner.w, room.bar.bottom() - room.corner.y};
    room.bar = rest.cut_bottom(ui::button_bar_height(gui, rest.w, {buttons.begin() + 1, buttons.end()}));
    rest.cut_bottom(ui::space::medium);
    parts.first_button = rest.cut_bottom(ui::extent::control);
    parts.card = rest.cut_top(card_height({rest.w, rest.h - least_picture}));
    rest.cut_bottom(ui::space::large);
    rest.cut_top(ui::space::small);
    parts.picture = rest;
    room.floor = rest.bottom() - ui::space::large;
    return parts;
}

} // namespace

ResultScene::ResultScene(App& app)
    : EndingScene(app), app_(&app), game_(app.table.record()), won_(game_.match.winner() == nim::Side::player),
      start_(app.context.now()) {}

void ResultScene::open(const Phrase& account, bool names_winner) {
    const Party winner = who_is(setup(), won_ ? nim::Side::player : nim::Side::opponent);
    app_->context.announce(ui::Topic::result, core::joined({names_winner ? Phrase() : winner_words(winner), account}));
    app_->banter.say(won_ ? "lost" : "won");
    app_->context.devices.speaker.loop("");
    app_->context.play(won_ || is_duel() ? "win" : "loss");
    set_focus(buttons().front().id);
}

std::string ResultScene::status() const {
    if (is_duel()) {
        return won_ ? "player 1 wins" : "player 2 wins";
    }
    return won_ ? "you win" : "you lose";
}

void ResultScene::tick() {
    EndingScene::tick();
    if (app_->context.now() > start_ + sting_length) {
        app_->context.devices.speaker.loop(music_of(app_->ward_of(game_.origin)));
    }
}

void ResultScene::act(std::string_view action) {
    if (action == action::restart && !game_.online) {
        play_again();
    } else if (action == ui::action::undo) {
        undo();
    }
}

void ResultScene::draw(ui::Gui& gui) {
    std::vector<ui::Button> row = buttons();
    row.front().look = ui::Look::primary;
    const std::string_view ward = app_->ward_of(game_.origin);
    const auto height = [&](ui::Size most) { return card_height(gui, most); };
    Arrangement parts =
        gui.is_tall() ? arrange_down(gui, ward, row, height) : arrange_across(gui, ward, row, boards_shown());
    parts.room.bears_names = setup().has_names();

    draw_room(gui, parts.room);
    (won_ ? draw_revival : draw_bottling)(gui, parts.picture, game_.match, start_);
    if (won_ || is_duel()) {
        draw_confetti(gui, start_);
    }
    draw_monitor(gui, parts.room, banner(), resting_beat(gui), won_ ? ui::palette::mint : loss_color);
    draw_opponent(gui, parts.room);
    draw_card(gui, parts.card);
    if (parts.first_button) {
        ui::button(gui, *parts.first_button, std::move(row.front()));
        row.erase(row.begin());
    }
    ui::button_bar(gui, parts.room.bar, std::move(row));
    gui.within(start_, sting_length + ui::tick_length);
}

void ResultScene::write_title(ui::Column& column, const Phrase& title) {
    ui::TextStyle style = ui::heading(ui::type::label, ui::palette::focus, ui::Align::start);
    style.wrap = true;
    ui::Gui& gui = column.gui();
    gui.text(title, column.take(gui.measure(title, {column.width(), ui::extent::control}, style).h), style);
    column.gap(ui::space::small);
}

void ResultScene::write_text(ui::Column& column, const Phrase& text, float height, ui::Color color) {
    const ui::TextStyle style{.color = color, .align = ui::Align::start, .wrap = true};
    ui::Gui& gui = column.gui();
    gui.text(text, column.take(gui.measure(text, {column.width(), height}, style).h), style);
    column.gap(ui::space::small);
}

ui::Button ResultScene::review_button() {
    return {"review", tr("Review"), [this] { push(review_scene(*app_, game_)); }};
}

std::array<std::size_t, 2> ResultScene::score() const {
    std::array<std::size_t, 2> wins = game_.origin.score;
    if (setup().opponent == nim::Opponent::human && !game_.online) {
        ++wins.at(won_ ? 0 : 1);
    }
    return wins;
}

void ResultScene::start(const nim::Setup& next) {
    // Only the exam itself sets its boards.
    Origin origin = game_.origin.mode == Mode::exam ? Origin{} : game_.origin;
    origin.score = score();
    if (next.piles != setup().piles) {
        app_->xray.rub_out();
    }
    replace(started_game(*app_, next, origin));
}

void ResultScene::undo() {
    if (app_->table.undo()) {
        resume();
    }
}

void ResultScene::resume() {
    app_->banter.say("undo");
    replace(play_scene(*app_, app_->table.match().moves().size()));
}

Phrase ResultScene::banner() const {
    if (const Party winner = who_is(setup(), won_ ? nim::Side::player : nim::Side::opponent); winner == Who::named) {
        return winner_words(winner);
    }
    if (is_duel()) {
        return won_ ? tr("PLAYER 1 WINS!") : tr("PLAYER 2 WINS!");
    }
    return won_ ? tr("YOU WIN!") : tr("YOU LOSE");
}

void ResultScene::draw_opponent(ui::Gui& gui, const Room& room) const {
    if (is_speaking(gui, app_->banter, ui::never)) {
        draw_speech(gui, room, app_->banter);
    }
    DoctorPose pose = doctor_after(won_);
    if (!won_) {
        pose.hop = 16 * std::abs(ui::hump(gui.animation(start_, 3) * 7));
        pose.fill = 3;
    }
    draw_doctor(gui, room, setup().opponent, pose);
}

float ResultScene::card_height(ui::Gui& gui, ui::Size most) {
    const float inside = most.h - 2 * card_padding.h;
    const float content =
        ui::height_of(gui, most.w - 2 * card_padding.w, [&](ui::Column& column) { write_card(column, inside); });
    return std::min(content, inside) + 2 * card_padding.h;
}

void ResultScene::draw_card(ui::Gui& gui, const ui::Rect& space) {
    const ui::Rect card = space.centred({space.w, card_height(gui, space.size())});
    const ui::Rect inside = card.inset(card_padding.w, card_padding.h);
    ui::panel(gui, card);
    ui::scrolled(gui, "account", inside, [&](ui::Column& column) { write_card(column, inside.h + 1); });
}

} // namespace nim_game
