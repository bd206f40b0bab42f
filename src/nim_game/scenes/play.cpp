#include "nim_game/scenes/play.hpp"

#include "nim_game/actions.hpp"
#include "nim_game/exam/sitting.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/shift/keeping.hpp"
#include "nim_game/words/sides.hpp"
#include "nim_game/words/titles.hpp"
#include "ui/web_buttons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace nim_game {
namespace {

constexpr ui::Seconds patience = 25;
constexpr int prompted_turns = 2;

/// The stop on the map that a game belongs to: its level, or the last before the exam.
std::optional<std::size_t> place_on_map(const App& app, const Origin& origin) {
    if (origin.mode == Mode::task) {
        return std::nullopt;
    }
    return origin.mode == Mode::exam ? app.content.level_before_exam() : app.content.level_index(origin.level);
}

} // namespace

PlayScene::PlayScene(App& app, std::size_t shown)
    : BoardScene(app, app.table.match()), table_(&app.table),
      xray_(app, app.table.record().origin, app.table.match(), [this] { xray_changed(); }), company_(app, *this) {
    app.desk.open_for(table_->record().origin);
    show_change(shown);
}

std::string PlayScene::status() const {
    const nim::Setup& setup = match().setup();
    // The player's move counts as made from the moment that the turn ends; the reply, once it has been shown.
    const nim::Side shown = match().mover_at(playback_.done());
    const bool is_reply = company_.is_seated() ? shown != nim::Side::player : match().is_computer(shown);
    const bool leaving = is_busy() && !is_reply;
    const std::size_t made = playback_.done() + (leaving ? 1 : 0);
    const nim::Side mover = match().mover_at(made);
    std::string turn = mover == nim::Side::player ? "your turn" : "his turn";
    if (company_.is_seated()) {
        turn = mover == nim::Side::player ? "your turn" : "their turn";
    } else if (setup.opponent == nim::Opponent::human || company_.is_distant()) {
        turn = fmt::format("player {}{}", mover == nim::Side::player ? 1 : 2, is_busy() ? " is next" : "'s turn");
    }
    return fmt::format("{} ({})", turn, counts_words(match().position_at(made)));
}

void PlayScene::tick() {
    BoardScene::tick();
    xray_.follow(match().position_at(playback_.shown()));
    if (table_->record().helped && !std::exchange(has_told_of_help_, true)) {
        app_->desk.note_help(table_->record());
    }
    if ((!is_busy() && match().winner()) || is_second_try(*app_, table_->id(), table_->record())) {
        replace(finished_game(*app_));
    } else {
        company_.tick(!is_busy());
    }
    idle_ = takes_input() && app_->context.attended ? idle_ + ui::tick_length : 0;
    if (idle_ > patience) {
        idle_ = -2 * patience;
        say("waiting");
    }
}

void PlayScene::hear(const table::News& news) {
    if (!news.kept_moves) {
        return;
    }
    if (is_busy() && *news.kept_moves > playback_.done()) {
        // The move that is being played out still stands, and goes on.
        picker_.reset();
    } else {
        show_change(std::min(*news.kept_moves, playback_.done()));
    }
}

void PlayScene::settled() {
    if (company_.is_distant() && takes_input()) {
        app_->context.play("select");
    }
}

bool PlayScene::intercept(const ui::Event& event) {
    has_pencil_ = has_pencil_ && !std::holds_alternative<ui::PointerDown>(event);
    return BoardScene::intercept(event);
}

void PlayScene::act(std::string_view action) {
    const bool goes_back = action == action::restart || action == ui::action::redo || action == ui::action::undo;
    const bool is_of_xray = action == action::xray || action == action::strength || action == action::pencil;
    const bool is_aid = goes_back || action == ui::action::hint || (is_of_xray && !xray_.is_offered());
    if (company_.is_distant() && goes_back) {
        picker_.refuse(tr("An online game cannot be started again. You can ask to take a move back."));
    } else if (is_aid && !table_->record().origin.aids) {
        picker_.refuse(tr("This game is played with the aids off."));
    } else if (goes_back && !table_->aids().undo) {
        picker_.refuse(tr("In the exam, every move stands. Take your time!"));
    } else if (action == ui::action::hint && !table_->aids().hints) {
        picker_.refuse(tr("The exam has no hints. You can do it!"));
    } else if (action == action::restart) {
        restart();
    } else if (action == ui::action::redo) {
        redo();
    } else if (is_of_xray && !xray_.is_offered()) {
        picker_.refuse(tr("No X-ray on this level: it is all in your head!"));
    } else if (action == action::pencil) {
        toggle_pencil();
    } else if (!company_.act(action)) {
        BoardScene::act(action);
    }
}

bool PlayScene::pause() {
    ui::PauseMenu menu{.pages = pages()};
    if (company_.is_distant()) {
        menu.deeds = company_.menu_deeds();
    } else if (table_->aids().undo) {
        menu.deeds.push_back({"restart", tr("Restart"), [this] { restart(); }, ui::Look::plain, action::restart});
        if (table_->can_redo()) {
            menu.deeds.push_back({"redo", tr("Redo"), [this] { redo(); }, ui::Look::plain, ui::action::redo});
        }
        menu.deeds =
            ui::with_link_button(std::move(menu.deeds), app_->context, [this] { return Table::line_of(match()); });
    }
    if (const std::optional<std::size_t> level = place_on_map(*app_, table_->record().origin)) {
        menu.exits.push_back(
            {{"map", tr("Save and go to map")}, [app = app_, level] { return map_scene(*app, *level); }});
    }
    push(ui::pause_scene(app_->context, std::move(menu)));
    return true;
}

void PlayScene::submit(const nim::Move& move) {
    const std::size_t shown = match().moves().size();
    table_->submit(move);
    put_shift_aside(*app_);
    show_change(shown);
    if (!app_->progress.get().knows_controls && (++turns_ == prompted_turns || match().winner())) {
        app_->progress.change([](Progress& progress) { progress.knows_controls = true; });
    }
}

void PlayScene::show_change(std::size_t shown) {
    adviser_.clear();
    note_verdict();
    show_from(shown);
    // A move that is played out announces the board itself.
    if (!is_busy()) {
        announce_board();
    }
}

Phrase PlayScene::what_follows(std::size_t shown) const {
    if (match().rule().is_over(match().position_at(shown))) {
        return {};
    }
    return core::joined(
        {xray_.finding(match().position_at(shown)), turn_words(who_is(match().setup(), match().mover_at(shown)))});
}

void PlayScene::restart() {
    table_->restart(app_->greeted(match().setup()));
    show_change(0);
    app_->context.play("undo");
    ui::tell_of_restart(*app_);
}

void PlayScene::undo() {
    if (table_->undo()) {
        taken_back(match().moves().size());
    } else {
        picker_.refuse(tr("There is no move to take back yet."));
    }
}

void PlayScene::redo() {
    if (table_->redo()) {
        show_change(match().moves().size());
        app_->context.play("undo");
    } else {
        picker_.refuse(tr("There is no move to make again."));
    }
}

void PlayScene::taken_back(std::size_t shown) {
    show_change(shown);
    app_->context.play("undo");
    say("undo");
}

ScenePtr play_scene(App& app, std::size_t shown) {
    return std::make_unique<PlayScene>(app, shown);
}

} // namespace nim_game
