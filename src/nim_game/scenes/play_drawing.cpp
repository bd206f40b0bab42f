#include "nim_game/board/prompts.hpp"
#include "nim_game/charts/notes.hpp"
#include "nim_game/scenes/play.hpp"
#include "nim_game/words/titles.hpp"
#include "ui/online/words.hpp"

#include <algorithm>
#include <iterator>

namespace nim_game {
namespace {

constexpr float hint_width = 130;

} // namespace

void PlayScene::draw(ui::Gui& gui) {
    Room room(gui, adviser_.thought(), ward());
    room.bears_names = match().setup().has_names();
    BoardView board = view();
    board.has_turns = true;
    adviser_.describe(board);
    board.scratch = xray_.scratch(has_pencil_ ? ui::Reach::focus : ui::Reach::pointer);
    Staging staging{.banner = turn_sign(),
                    .title = title(),
                    .xray = true,
                    .strength = xray_.shown(),
                    .charted = story_charts(app_->progress.get(), match().setup())};
    const bool prompts =
        takes_input() && !has_pencil_ && !nim::is_rare(match().setup().variant) && !app_->progress.get().knows_controls;
    staging.prompt = prompts ? first_game_prompt(gui, board) : waiting_prompt();
    if (adviser_.step() != nullptr) {
        staging.heart.arms = HeartArms::point;
        staging.thought = [&] { adviser_.draw(gui, room); };
    }
    draw_room(gui, room);
    if (draw_banter(gui, room, staging) && gui.is_tall()) {
        staging.title = {};
    }
    const BoardLayout layout = draw_play(gui, room, board, staging);
    draw_bar(gui, room, has_pencil_ ? pencil_buttons() : buttons(gui));
    if (prompts && adviser_.step() == nullptr) {
        draw_first_game_hand(gui, layout, board, gui.control_rect("end-turn"));
    }
}

// Clear of the monitor, which says whose turn it is.
std::optional<ui::Rect> PlayScene::news_place(const ui::Canvas& canvas) const {
    const ui::Rect monitor = Room(canvas, {}, ward()).monitor;
    ui::Rect place = canvas.view();
    canvas.is_tall() ? place.cut_top(monitor.bottom()) : place.cut_left(monitor.right());
    return place;
}

Phrase PlayScene::name_at(nim::Side side) const {
    const online::Membership* member = table_->membership();
    if (member == nullptr || match().is_computer(side)) {
        return BoardScene::name_at(side);
    }
    const Phrase nickname = ui::name_of(member->sheet.seats.at(nim::Game::seat_of(match().setup(), side)));
    // A watcher is told of the moves of Player 1 and Player 2.
    return company_.is_seated() ? nickname : core::headed(BoardScene::name_at(side), nickname);
}

Phrase PlayScene::turn_sign() const {
    return company_.is_conceded() && !is_busy() ? tr("GAME OVER") : banner();
}

Phrase PlayScene::title() const {
    if (const online::Membership* member = table_->membership()) {
        return ui::company_words(*member);
    }
    const std::optional<Sitting>& exam = app_->progress.get().exam;
    if (exam && exam->game == table_->id()) {
        return tr("Exam: board {number}").with("number", exam->marks.size() + 1);
    }
    const Phrase score = score_words(match().setup(), table_->record().origin.score);
    return score.empty() ? game_title(app_->content, table_->record()) : score;
}

Bar PlayScene::pencil_buttons() {
    return {.main = {{.id = "pencil",
                      .label = tr("Put the pencil down"),
                      .on_press = [this] { toggle_pencil(); },
                      .look = ui::Look::active,
                      .action = ui::action::back,
                      .icon = "pencil",
                      .reach = ui::Reach::pointer}}};
}

Phrase PlayScene::hint_label() const {
    if (adviser_.says_lost()) {
        return tr("going back", "Yes");
    }
    return adviser_.has_more() ? tr("hint", "More") : tr("Hint");
}

Bar PlayScene::buttons(const ui::Canvas& canvas) {
    const ui::Button hint_button{.id = "hint",
                                 .label = hint_label(),
                                 .on_press = [this] { hint(); },
                                 .action = ui::action::hint,
                                 .icon = "bulb",
                                 .reach = ui::Reach::pointer,
                                 .least_width = hint_width};
    Bar bar{.before = {back_button(tr("Menu"), "gear", [this] { pause(); })}, .main = turn_buttons(canvas)};
    if (company_.is_distant()) {
        add_distant_buttons(bar, canvas);
    } else if (table_->aids().undo) {
        bar.before.push_back(ui::undo_button(table_->can_undo(), [this] { undo(); }));
        bar.before.back().reach = ui::Reach::pointer;
    }
    if (table_->aids().hints) {
        bar.after.push_back(hint_button);
    }
    std::ranges::move(xray_.buttons(canvas, *this, ui::Reach::pointer), std::back_inserter(bar.after));
    return bar;
}

void PlayScene::add_distant_buttons(Bar& bar, const ui::Canvas& canvas) {
    if (company_.is_seated()) {
        bar.before.push_back(company_.take_back_button());
    }
    if (company_.is_seated() && !(canvas.is_small() && table_->aids().hints)) {
        bar.after.push_back(company_.react_button());
    }
    for (std::vector<ui::Button>* tools : {&bar.before, &bar.after}) {
        for (ui::Button& tool : *tools) {
            tool.reach = ui::Reach::pointer;
        }
    }
}

} // namespace nim_game
