#include "nim_game/board/quiz_scene.hpp"

#include "nim/puzzles.hpp"
#include "nim_game/board/adviser.hpp"
#include "nim_game/words.hpp"

#include <fmt/format.h>

namespace nim_game {

QuizScene::QuizScene(App& app, nim::Match question)
    : QuizBoard{std::move(question)}, BoardScene(app, board), asked_at_(match().moves().size()) {}

void QuizScene::draw(ui::Gui& gui) {
    const Room room(gui);
    const bool right = right_.value_or(false);
    Page page = is_judged() ? judged(right) : asking();
    Staging staging{.banner = "FIND THE WIN", .title = page.title, .xray = xray_ && page.offers_xray};
    if (is_judged()) {
        staging.banner = right ? "CORRECT!" : "NOT THAT ONE";
        staging.heart = right ? HeartPose{"cheer", "cheer"} : HeartPose{"sad", "droop"};
        staging.doctor = right ? DoctorPose{"dismay", "slump"} : DoctorPose{"gloat", "cheer"};
    }
    draw_room(gui, room);
    draw_play(gui, room, view(), staging);
    if (!is_busy()) {
        draw_thought(gui, room, page.thought);
    }
    if (page.offers_xray) {
        page.buttons.push_back(xray_button(app_->context, xray_, is_judged() ? ui::Reach::focus : ui::Reach::pointer));
    }
    ui::button_row(gui, room.bar, std::move(page.buttons));
}

void QuizScene::submit(const nim::Move& move) {
    board.play(move);
    conclude(nim::solves(match().rule(), question(), move));
}

void QuizScene::pass() {
    if (!takes_input()) {
        return;
    }
    nim::Setup setup = match().setup();
    setup.starter = nim::other(setup.starter);
    board = nim::Match(setup);
    conclude(nim::solves(match().rule(), question(), std::nullopt));
}

void QuizScene::ask(nim::Match question) {
    board = std::move(question);
    asked_at_ = match().moves().size();
    right_.reset();
    xray_ = false;
    show_from(asked_at_);
}

std::string QuizScene::refutation() const {
    if (!refuted_) {
        return "That was the last drop, and the last drop loses.";
    }
    const std::size_t last = match().moves().size() - 1;
    return fmt::format("{} takes {}, and holds the win.", side_name(match().setup(), match().mover_at(last)),
                       move_words(match().rule(), match().position_at(last), match().moves()[last]));
}

void QuizScene::settled() {
    const bool right = right_.value_or(false);
    app_->context.play(right ? "correct" : "wrong");
    set_focus(judged(right).buttons.front().id);
}

void QuizScene::conclude(bool right) {
    right_ = right;
    const std::optional<nim::Move> reply = match().rule().doctor_move(match().position());
    refuted_ = !right && reply;
    if (refuted_) {
        board.play(*reply);
    }
    answered(right);
    show_from(asked_at_);
    if (!is_busy()) {
        settled();
    }
}

} // namespace nim_game
