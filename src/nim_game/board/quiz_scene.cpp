#include "nim_game/board/quiz_scene.hpp"

#include "nim/puzzles/puzzle.hpp"
#include "nim_game/board/adviser.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/sides.hpp"

namespace nim_game {

QuizScene::QuizScene(App& app, nim::Match question)
    : QuizBoard{std::move(question)}, BoardScene(app, board), asked_at_(match().moves().size()) {
    announce_board();
}

void QuizScene::draw(ui::Gui& gui) {
    const bool right = right_.value_or(false);
    Page page = is_judged() ? judged(right) : asking();
    const Thought thought{.text = page.thought};
    const Room room(gui, thought, ward());
    const bool has_placard = !page.placard.icon.empty();
    Staging staging{.banner = page.banner,
                    .title = has_placard && gui.is_tall() ? Phrase() : page.title,
                    .xray = xray_ && page.offers_xray,
                    .charted = page.charted};
    if (is_judged()) {
        staging.banner = verdict();
        staging.heart = heart_after(right);
        staging.doctor = doctor_after(right);
    }
    // In a small window, the rule of an organ that is being marked needs the same place.
    const bool shows_rule = gui.is_small() && takes_input() && picker_.move() && nim::is_rare(match().setup().variant);
    if (!is_busy() && !shows_rule) {
        staging.thought = [&] { draw_thought(gui, room, thought); };
    }
    draw_room(gui, room);
    if (page.shows_why) {
        draw_why(gui, room, staging);
    } else {
        draw_over(gui, draw_play(gui, room, page.shows_answer ? answer_view(page.answer) : view(), staging));
    }
    if (has_placard) {
        draw_placard(gui, room.doctor_speech, page.placard);
    }
    if (page.buttons.main.empty() || is_busy()) {
        page.buttons.main = turn_buttons(gui);
    }
    if (page.offers_xray) {
        page.buttons.after.push_back(
            xray_button(app_->context, xray_, is_judged() ? ui::Reach::focus : ui::Reach::pointer));
    }
    draw_bar(gui, room, std::move(page.buttons));
}

void QuizScene::draw_why(ui::Gui& gui, const Room& room, const Staging& staging) const {
    const float beat = resting_beat(gui);
    draw_monitor(gui, room, staging.banner, beat, ui::palette::focus);
    draw_corner(gui, room, staging.title, match().setup().variant);
    draw_heart(gui, room.heart, {staging.heart.face, staging.heart.arms, beat});
    draw_explanation(gui, room.centre, why_.value());
    draw_doctor(gui, room, match().setup().opponent, staging.doctor);
    staging.thought();
}

void QuizScene::submit(const nim::Move& move) {
    board.play(move);
    conclude(nim::solves(match().rule(), question(), move), true);
}

void QuizScene::pass() {
    if (!is_answered()) {
        nim::Setup setup = match().setup();
        setup.starter = nim::other(setup.starter);
        board = nim::Match(setup, question());
        conclude(nim::solves(match().rule(), question(), std::nullopt), true);
    }
}

void QuizScene::go_first() {
    if (!is_answered()) {
        conclude(!nim::solves(match().rule(), question(), std::nullopt), false);
    }
}

ui::Button QuizScene::pass_button(std::function<void()> on_press) {
    return {.id = "pass",
            .label = tr("I go second"),
            .on_press = std::move(on_press),
            .action = action::pass,
            .icon = "right",
            .reach = ui::Reach::pointer};
}

void QuizScene::ask(nim::Match question) {
    right_.reset();
    xray_ = false;
    alter(std::move(question));
    begin_phase();
}

void QuizScene::alter(nim::Match question) {
    board = std::move(question);
    asked_at_ = match().moves().size();
    playback_.jump_to(asked_at_);
    picker_.reset();
    announce_board();
}

BoardView QuizScene::answer_view(std::size_t which) const {
    const std::vector<nim::Move> wins = nim::distinct_wins(match().rule(), question());
    return {
        .match = match(), .shown = asked_at_, .marked = wins.empty() ? std::nullopt : std::optional(wins.at(which))};
}

Phrase QuizScene::refutation() const {
    if (match().moves().size() == asked_at_) {
        return tr("This board was safe to leave, so whoever goes first loses.");
    }
    if (has_moved_ && match().moves().size() == asked_at_ + 1) {
        return tr("That was the poison!");
    }
    return punishment_words(match(), match().moves().size() - 1);
}

Phrase QuizScene::verdict() const {
    return right_.value_or(false) ? tr("CORRECT!") : tr("NOT THAT ONE");
}

void QuizScene::settled() {
    const bool right = right_.value_or(false);
    app_->context.play(right ? "correct" : "wrong");
    const Page page = judged(right);
    const Phrase asked = page.shows_answer ? board_words(match().rule(), question()) : Phrase();
    app_->context.announce(ui::Topic::result,
                           core::joined({verdict(), asked, page.thought,
                                         page.shows_why ? why_.value().spoken() : Phrase(), page.placard.headline},
                                        "\n"));
    set_focus(page.buttons.main.front().id);
}

void QuizScene::conclude(bool right, bool has_reply) {
    right_ = right;
    has_moved_ = match().moves().size() > asked_at_;
    if (const std::optional<nim::Move> reply = match().rule().doctor_move(match().position());
        !right && has_reply && reply) {
        board.play(*reply);
    }
    if (!right) {
        why_ = has_moved_ ? explain_mistake(match(), asked_at_, known()) : explain_win(match(), known());
    }
    answered(right);
    show_from(asked_at_);
    if (!is_busy()) {
        settled();
    }
}

} // namespace nim_game
