#include "swamp_game/actions.hpp"
#include "swamp_game/board/board_scene.hpp"
#include "swamp_game/board/tiles.hpp"
#include "swamp_game/panels/coach.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/names.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

using swamp::Verdict;

/// A base of its own, so that the match is made before the scene that looks at it.
struct LessonBoard {
    swamp::Match played;
};

class TutorialScene : private LessonBoard, public BoardScene {
public:
    TutorialScene(App& app, std::size_t index)
        : LessonBoard{match_of(app.content.lessons.at(index))}, BoardScene(app, played), index_(index) {
        picker_.prefer(first_action().verb);
        refocus();
        announce_task();
    }

    std::string_view name() const override { return "tutorial"; }
    void enter() override { app_->context.devices.speaker.loop("play"); }

    std::string status() const override {
        return fmt::format("lesson {} of {}", index_ + 1, app_->content.lessons.size());
    }

    void draw(ui::Gui& gui) override {
        std::vector<ui::Button> aids{
            back_button(
                {.id = "leave", .label = tr("a lesson", "Leave"), .on_press = [this] { pop(); }, .icon = "door"}),
            rules_button(), view_.zoom_button(app_->context)};
        const ScreenLayout screen = screen_layout(gui, {.aids = aids.size(), .is_lesson = true});
        draw_pond(gui);
        const BoardLayout board = draw_board(gui, screen.board);
        draw_banner(
            gui, screen.banner, swamp::Seat{},
            tr("Lesson {number}/{total}").with("number", index_ + 1).with("total", app_->content.lessons.size()));
        draw_lesson(gui, screen.story, lesson(), is_playing_back() ? Verdict::open : verdict_,
                    shown().state.of(swamp::Player{}).size());
        if (takes_input()) {
            draw_prompt(gui, screen.prompt, board);
            draw_animal_card(gui, screen.card, board);
        } else {
            draw_note(gui, screen.prompt, verdict_ == Verdict::solved ? tr("Well done!") : correction());
            draw_card(gui, screen.card, card_of_move(match_, match_.moves().size() - 1));
        }
        draw_tools(gui, screen.tools, tools());
        ui::button(gui, screen.button, main_button());
        draw_tools(gui, screen.aids, std::move(aids));
    }

private:
    static swamp::Match match_of(const swamp::Lesson& lesson) { return {lesson.board, lesson.state}; }
    const swamp::Lesson& lesson() const { return app_->content.lessons.at(index_); }
    const swamp::Action& first_action() const { return std::get<swamp::Action>(lesson().solution.front()); }
    bool is_last() const { return index_ + 1 == app_->content.lessons.size(); }

    bool takes_input() const override { return verdict_ == Verdict::open; }
    std::string resting_focus() const override { return "go-on"; }

    void submit(const swamp::Move& move) override {
        played.play(move);
        verdict_ = swamp::judge(lesson(), match_);
        if (verdict_ == Verdict::solved) {
            app_->progress.change([id = lesson().id](Progress& progress) { progress.lessons_solved.insert(id); });
            come_back_to(is_last() ? 0 : index_ + 1);
        }
    }

    void follow_up(std::size_t move) override {
        if (verdict_ == Verdict::open || move + 1 < match_.moves().size()) {
            return;
        }
        const bool solved = verdict_ == Verdict::solved;
        app_->context.play(solved ? "correct" : "wrong");
        app_->context.announce(ui::Topic::result, solved ? core::authored(lesson().praise) : correction());
    }

    void announce_task() {
        app_->context.announce(ui::Topic::notice,
                               core::joined({core::authored(lesson().text), core::authored(lesson().task)}));
    }

    void come_back_to(std::size_t index) {
        app_->progress.change([id = app_->content.lessons.at(index).id](Progress& progress) { progress.lesson = id; });
    }

    void open(std::size_t index) {
        index_ = index;
        come_back_to(index);
        played = match_of(lesson());
        verdict_ = Verdict::open;
        picker_.prefer(first_action().verb);
        take_as_seen();
        begin_phase();
        forget_choices();
        view_.reveal(match_.board(), first_action());
        for (auto& [id, scroll] : memory().scrolls) {
            scroll.jump_to(0);
        }
        app_->context.play("page");
        announce_task();
    }

    void go_on() {
        if (is_last()) {
            come_back_to(0);
            replace(new_game_scene(*app_));
        } else {
            open(index_ + 1);
        }
    }

    void show_solution() {
        const std::vector<swamp::Move>& made = match_.moves();
        const std::vector<swamp::Move>& solution = lesson().solution;
        if (made.size() >= solution.size() || !std::equal(made.begin(), made.end(), solution.begin())) {
            open(index_);
        }
        suggest(solution.at(match_.moves().size()));
    }

    Phrase correction() const {
        const swamp::Action* made = std::get_if<swamp::Action>(&match_.moves().back());
        if (made == nullptr) {
            return tr("Not quite: that ended the turn.");
        }
        if (made->verb == first_action().verb) {
            return tr("Not quite: the right action, but not there.");
        }
        // Translators: both are names of actions, such as Evolve.
        return tr("Not quite: that was {made}. Try {wanted}.")
            .with("made", name_of(made->verb))
            .with("wanted", name_of(first_action().verb));
    }

    std::vector<ui::Button> tools() {
        return {{.id = "previous",
                 .label = tr("to the lesson before", "Back"),
                 .on_press = [this] { open(std::max<std::size_t>(index_, 1) - 1); },
                 .look = index_ == 0 ? ui::Look::dormant : ui::Look::plain,
                 .action = action::undo,
                 .icon = "undo"},
                {.id = "skip",
                 .label = tr("a lesson", "Skip"),
                 .on_press = [this] { go_on(); },
                 .action = action::redo,
                 .icon = "redo"},
                {.id = "hint",
                 .label = tr("Hint"),
                 .on_press = [this] { show_solution(); },
                 .action = action::hint,
                 .icon = "bulb"}};
    }

    ui::Button main_button() {
        if (verdict_ == Verdict::open) {
            ui::Button button = turn_button([this] { commit(swamp::EndTurn{}); });
            // It is seldom the answer, and so must not look like one.
            button.look = picker_.displacement() ? button.look : ui::Look::plain;
            return button;
        }
        ui::Button button{.id = "go-on",
                          .label = tr("Try again"),
                          .on_press = [this] { open(index_); },
                          .look = ui::Look::primary,
                          .action = action::end_turn};
        if (verdict_ == Verdict::solved) {
            button.label = is_last() ? tr("Play a game") : tr("lesson", "Next");
            button.on_press = [this] { go_on(); };
        }
        return button;
    }

    void draw_ground(ui::Gui& gui, const BoardLayout& layout) const override { draw_tiles(gui, layout); }

    /// Points at the animal to pick.
    void draw_overlay(ui::Gui& gui, const BoardLayout& layout) const override {
        if (!picker_.animal() && match_.moves().empty()) {
            const ui::Point below = layout.token_of(first_action().from).at(0.6F, 1.4F);
            ui::icon(gui, "hand", layout.token_at(below + ui::Point{0, 5 * ui::wave(gui.idle_time(), 1)}, 0.9F));
        }
    }

    std::size_t index_;
    Verdict verdict_ = Verdict::open;
};

} // namespace

ScenePtr tutorial_scene(App& app) {
    const std::vector<swamp::Lesson>& lessons = app.content.lessons;
    const auto left_at = std::ranges::find(lessons, app.progress.get().lesson, &swamp::Lesson::id);
    return std::make_unique<TutorialScene>(
        app, left_at == lessons.end() ? 0 : static_cast<std::size_t>(left_at - lessons.begin()));
}

} // namespace swamp_game
