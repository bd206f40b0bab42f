#include "nim/review.hpp"
#include "nim_game/actions.hpp"
#include "nim_game/board/adviser.hpp"
#include "nim_game/board/board_scene.hpp"
#include "nim_game/board/briefing.hpp"
#include "nim_game/board/help_pages.hpp"
#include "nim_game/board/prompts.hpp"
#include "nim_game/board/xray_controls.hpp"
#include "nim_game/board/xray_view.hpp"
#include "nim_game/charts/notes.hpp"
#include "nim_game/charts/scenes.hpp"
#include "nim_game/exam/scenes.hpp"
#include "nim_game/exam/sitting.hpp"
#include "nim_game/notebook.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/shift/keeping.hpp"
#include "nim_game/words/sides.hpp"
#include "nim_game/words/titles.hpp"
#include "ui/online/company.hpp"
#include "ui/online/words.hpp"
#include "ui/scenes/pause.hpp"
#include "ui/web_buttons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace nim_game {
namespace {

constexpr ui::Seconds speech_length = 7;
constexpr ui::Seconds patience = 25;
constexpr int prompted_turns = 2;
constexpr float hint_width = 130;

/// The stop on the map that a game belongs to: its level, or the last before the exam.
std::optional<std::size_t> place_on_map(const App& app, const Origin& origin) {
    return origin.mode == Mode::exam ? level_before_exam(app) : app.content.level_index(origin.level);
}

class PlayScene final : public BoardScene {
public:
    PlayScene(App& app, std::size_t shown)
        : BoardScene(app, app.table.match()), table_(&app.table),
          xray_(app, app.table.record().origin, app.table.match(), [this] { xray_changed(); }), company_(app, *this) {
        show_change(shown);
    }

    std::string_view name() const override { return "play"; }

    std::string status() const override {
        const nim::Setup& setup = match().setup();
        // The player's move counts as made from the moment that the turn ends; the reply, once it has been shown.
        const bool leaving = is_busy() && !match().is_computer(match().mover_at(playback_.done()));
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

    void draw(ui::Gui& gui) override {
        const Room room(gui, adviser_.thought(), ward());
        BoardView board = view();
        adviser_.describe(board);
        board.scratch = xray_.scratch(has_pencil_ ? ui::Reach::focus : ui::Reach::pointer);
        Staging staging{.banner = banner(),
                        .title = title(),
                        .xray = true,
                        .strength = xray_.shown(),
                        .charted = story_charts(app_->progress.get(), match().setup())};
        const bool prompts = takes_input() && !has_pencil_ && !nim::is_rare(match().setup().variant) &&
                             !app_->progress.get().knows_controls;
        staging.prompt = prompts ? first_game_prompt(gui, board) : waiting_prompt();
        if (adviser_.step() != nullptr) {
            staging.heart.arms = HeartArms::point;
            staging.thought = [&] { adviser_.draw(gui, room); };
        }
        draw_room(gui, room);
        if (is_speaking(gui, app_->banter, speech_length)) {
            staging.doctor.face = draw_speech(gui, room, app_->banter) ? DoctorFace::talk : DoctorFace::idle;
            staging.title = gui.is_tall() ? Phrase() : staging.title;
        }
        const BoardLayout layout = draw_play(gui, room, board, staging);
        draw_bar(gui, room, has_pencil_ ? pencil_buttons() : buttons(gui));
        if (prompts && adviser_.step() == nullptr) {
            draw_first_game_hand(gui, layout, board, gui.control_rect("end-turn"));
        }
    }

    void tick() override {
        BoardScene::tick();
        xray_.follow(match().position_at(playback_.shown()));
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

    void hear(const table::News& news) override {
        if (news.kept_moves) {
            show_change(std::min(*news.kept_moves, playback_.done()));
        }
    }

    void settled() override {
        if (company_.is_distant() && takes_input()) {
            app_->context.play("select");
        }
    }

    bool is_menu() const override { return has_pencil_; }

    bool intercept(const ui::Event& event) override {
        has_pencil_ = has_pencil_ && !std::holds_alternative<ui::PointerDown>(event);
        return BoardScene::intercept(event);
    }

    void act(std::string_view action) override {
        const bool goes_back = action == action::restart || action == action::redo || action == action::undo;
        const bool is_aid =
            action == action::hint || action == action::xray || action == action::strength || action == action::pencil;
        if (company_.is_distant() && goes_back) {
            picker_.refuse(tr("An online game cannot be started again. You can ask to take a move back."));
        } else if (is_aid && !table_->record().origin.aids) {
            picker_.refuse(tr("This game is played with the aids off."));
        } else if (goes_back && !table_->aids().undo) {
            picker_.refuse(tr("In the exam, every move stands. Take your time!"));
        } else if (action == action::hint && !table_->aids().hints) {
            picker_.refuse(tr("The exam has no hints. You can do it!"));
        } else if (action == action::restart) {
            restart();
        } else if (action == action::redo) {
            redo();
        } else if (!xray_.is_offered() &&
                   (action == action::xray || action == action::strength || action == action::pencil)) {
            picker_.refuse(tr("No X-ray on this level: it is all in your head!"));
        } else if (action == action::pencil) {
            toggle_pencil();
        } else if (action == ui::action::react && company_.is_seated()) {
            company_.react_button().on_press();
        } else {
            BoardScene::act(action);
        }
    }

    bool pause() override {
        ui::PauseMenu menu{.pages = pages()};
        if (company_.is_distant()) {
            menu.deeds = company_.menu_deeds();
        } else if (table_->aids().undo) {
            menu.deeds.push_back({"restart", tr("Restart"), [this] { restart(); }, ui::Look::plain, action::restart});
            if (table_->can_redo()) {
                menu.deeds.push_back({"redo", tr("Redo"), [this] { redo(); }, ui::Look::plain, action::redo});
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

private:
    std::string_view ward() const override { return app_->ward_of(table_->record().origin); }

    bool takes_input() const override { return BoardScene::takes_input() && table_->to_move() == table::Seat::person; }

    Phrase name_at(nim::Side side) const override {
        const online::Membership* member = table_->membership();
        if (member == nullptr || match().is_computer(side)) {
            return BoardScene::name_at(side);
        }
        return ui::name_of(member->sheet.seats.at(nim::Game::seat_of(match().setup(), side)));
    }

    Phrase waiting_prompt() const { return is_busy() ? Phrase() : company_.waiting_words(); }

    Phrase title() const {
        const std::optional<Sitting>& exam = app_->progress.get().exam;
        if (exam && exam->game == table_->id()) {
            return tr("Exam: board {number}").with("number", exam->marks.size() + 1);
        }
        return game_title(app_->content, table_->record());
    }

    std::vector<ui::PauseMenu::Link> pages() const {
        const Origin& origin = table_->record().origin;
        std::vector<ui::PauseMenu::Link> links;
        if (const nim::Level* level = app_->level_of(origin)) {
            links.push_back({{"task", tr("What to do")}, [this, task = task_words(*level, origin.mode)] {
                                 return task_scene(task, match().setup());
                             }});
        }
        if (table_->aids().hints) {
            links.push_back({{"notebook", tr("Notebook")}, [app = app_] { return notebook_scene(*app); }});
        }
        if (match().setup().variant.kind == nim::RuleKind::conditions) {
            links.push_back({{"charts", tr("Charts")}, [this] { return board_charts_scene(*app_, match().setup()); }});
        }
        links.push_back({{"how-to-play", tr("How to play")}, [this] { return rules_scene(match().setup()); }});
        return links;
    }

    /// A verdict is as much help as a hint.
    void note_verdict() {
        if (xray_.shown() == nim::XrayStrength::full && !match().winner()) {
            table_->take_hint();
        }
    }

    void xray_changed() {
        note_verdict();
        say(app_->xray.on ? "xray" : "");
    }

    void toggle_pencil() {
        if (xray_.shown() != nim::XrayStrength::scratch) {
            picker_.refuse(tr("The pencil is for the scratch grid."));
            return;
        }
        has_pencil_ = !has_pencil_;
        app_->context.play(has_pencil_ ? "focus" : "back");
        if (memory().focus.empty()) {
            set_focus(first_scratch_cell(match()));
        }
    }

    Bar pencil_buttons() {
        return {.main = {{.id = "pencil",
                          .label = tr("Put the pencil down"),
                          .on_press = [this] { toggle_pencil(); },
                          .look = ui::Look::active,
                          .action = ui::action::back,
                          .icon = "pencil",
                          .reach = ui::Reach::pointer}}};
    }

    Phrase hint_label() const {
        if (adviser_.says_lost()) {
            return tr("going back", "Yes");
        }
        return adviser_.has_more() ? tr("hint", "More") : tr("Hint");
    }

    Bar buttons(const ui::Canvas& canvas) {
        const ui::Button undo_button{.id = "undo",
                                     .label = tr("Undo"),
                                     .on_press = [this] { undo(); },
                                     .look = table_->can_undo() ? ui::Look::plain : ui::Look::dormant,
                                     .action = action::undo,
                                     .icon = "undo",
                                     .reach = ui::Reach::pointer};
        const ui::Button hint_button{.id = "hint",
                                     .label = hint_label(),
                                     .on_press = [this] { hint(); },
                                     .action = action::hint,
                                     .icon = "bulb",
                                     .reach = ui::Reach::pointer,
                                     .least_width = hint_width};
        Bar bar{.before = {back_button(tr("Menu"), "gear", [this] { pause(); })}, .main = turn_buttons(canvas)};
        if (company_.is_distant()) {
            add_distant_buttons(bar, canvas);
        } else if (table_->aids().undo) {
            bar.before.push_back(undo_button);
        }
        if (table_->aids().hints) {
            bar.after.push_back(hint_button);
        }
        std::ranges::move(xray_.buttons(canvas, *this, ui::Reach::pointer), std::back_inserter(bar.after));
        return bar;
    }

    /// With the aids' buttons there is no room for all of these, and the menu has the rest.
    void add_distant_buttons(Bar& bar, const ui::Canvas& canvas) {
        if (company_.is_seated()) {
            bar.before.push_back(company_.take_back_button());
            bar.before.back().action = action::undo;
        }
        if (company_.is_seated() && !(canvas.is_small() && table_->aids().hints)) {
            bar.after.push_back(company_.react_button());
        }
        if (!table_->aids().hints && canvas.form() != ui::Form::low) {
            bar.after.push_back(company_.seats_button());
        }
        for (std::vector<ui::Button>* tools : {&bar.before, &bar.after}) {
            for (ui::Button& tool : *tools) {
                tool.reach = ui::Reach::pointer;
            }
        }
    }

    void submit(const nim::Move& move) override {
        const std::size_t shown = match().moves().size();
        table_->submit(move);
        put_shift_aside(*app_);
        show_change(shown);
        if (!app_->progress.get().knows_controls && (++turns_ == prompted_turns || match().winner())) {
            app_->progress.change([](Progress& progress) { progress.knows_controls = true; });
        }
    }

    void show_change(std::size_t shown) {
        adviser_.clear();
        note_verdict();
        show_from(shown);
        // A move that is played out announces the board itself.
        if (!is_busy()) {
            announce_board();
        }
    }

    Phrase what_follows(std::size_t shown) const override {
        if (match().rule().is_over(match().position_at(shown))) {
            return {};
        }
        return core::joined(
            {xray_.finding(match().position_at(shown)), turn_words(who_is(match().setup(), match().mover_at(shown)))});
    }

    void began(Act act) override {
        if (act == Act::retract && app_->banter.remark(match(), playback_.done())) {
            app_->context.play("talk");
        }
    }

    void restart() {
        table_->restart(app_->greeted(match().setup()));
        show_change(0);
        app_->context.play("undo");
        ui::tell_of_restart(*app_);
    }

    void undo() {
        if (table_->undo()) {
            taken_back(match().moves().size());
        } else {
            picker_.refuse(tr("There is no move to take back yet."));
        }
    }

    void redo() {
        if (table_->redo()) {
            show_change(match().moves().size());
            app_->context.play("undo");
        } else {
            picker_.refuse(tr("There is no move to make again."));
        }
    }

    void taken_back(std::size_t shown) {
        show_change(shown);
        app_->context.play("undo");
        say("undo");
    }

    void hint() {
        if (!takes_input()) {
            playback_.hurry();
        } else if (adviser_.says_lost() && company_.is_distant()) {
            adviser_.clear();
            company_.take_back_button().on_press();
        } else if (adviser_.says_lost()) {
            go_back();
        } else if (const bool costs = help_costs_heart(); table_->take_hint()) {
            tell_next_step();
            if (costs) {
                app_->context.notices.confirm(tr("Hints are fine! Later, win without help for another heart."));
            }
        }
    }

    bool help_costs_heart() const {
        const Record& record = table_->record();
        return record.origin.mode == Mode::level && !record.helped &&
               !app_->progress.get().hearts_of(record.origin.level).unaided;
    }

    void tell_next_step() {
        if (adviser_.step() == nullptr) {
            say("hint");
        }
        const nim::Level* level = app_->level_of(table_->record().origin);
        adviser_.next(match(), level == nullptr ? nim::all_skills.back() : level->skill, app_->context.now());
        app_->context.play("hint");
        app_->context.announce(ui::Topic::notice, adviser_.words());
        const nim::HintStep& step = *adviser_.step();
        if (step.bag) {
            xray_.show_bags();
        }
        // A hint speaks of the board as it is, and the X-ray of what the marks would leave.
        picker_.reset();
        if (step.move) {
            picker_.set(*step.move);
        }
    }

    void go_back() {
        if (const std::optional<std::size_t> move = last_chance(match(), match().to_move())) {
            table_->rewind(*move);
            taken_back(match().moves().size());
        } else {
            nim::Setup setup = match().setup();
            setup.starter = nim::other(setup.starter);
            table_->restart(app_->greeted(setup));
            taken_back(0);
            app_->context.notices.confirm(setup.starter == nim::Side::player ? tr("Now you go first.")
                                                                             : tr("Now you go second."));
        }
    }

    void say(std::string_view moment) { app_->banter.say(moment); }

    Table* table_;
    XrayControls xray_;
    ui::Company company_;
    Adviser adviser_;
    bool has_pencil_ = false; ///< Arrows and the confirming key work the scratch grid.
    ui::Seconds idle_ = 0;
    int turns_ = 0;
};

} // namespace

ScenePtr play_scene(App& app, std::size_t shown) {
    return std::make_unique<PlayScene>(app, shown);
}

ScenePtr started_game(App& app, const nim::Setup& setup, Origin origin) {
    Record record{{nim::Match(app.greeted(setup)), {}}, std::move(origin)};
    record.helped = std::exchange(app.xray.owes_help, false);
    app.table.start(std::move(record));
    return play_scene(app, 0);
}

ScenePtr resumed_game(App& app) {
    if (app.table.record().origin.mode == Mode::exam) {
        refresh_exam(app);
    }
    const nim::Match& match = app.table.match();
    app.banter.begin_game(match.setup().opponent);
    reset_xray(app, app.table.record().origin);
    return match.winner() ? finished_game(app) : play_scene(app, match.moves().size());
}

} // namespace nim_game
