#include "swamp/raid.hpp"
#include "swamp_game/actions.hpp"
#include "swamp_game/board/board_scene.hpp"
#include "swamp_game/board/marks.hpp"
#include "swamp_game/board/tiles.hpp"
#include "swamp_game/panels/coach.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/survey.hpp"

namespace swamp_game {
namespace {

using swamp::Verdict;

/// A base of its own, so that the match is made before the scene that looks at it.
struct LessonBoard {
    swamp::Match played;
};

/// A lesson of the tutorial, one on strategy, or a puzzle.
class LessonScene : private LessonBoard, public BoardScene {
public:
    LessonScene(App& app, Course course, std::size_t index)
        : LessonBoard{swamp::match_of(app.content.of(course).at(index))}, BoardScene(app, played), course_(course),
          index_(index) {
        begin();
    }

    std::string_view name() const override {
        constexpr std::array<std::string_view, 3> names{"tutorial", "strategy", "puzzle"};
        return names.at(static_cast<std::size_t>(course_));
    }
    std::string status() const override { return status_in(course_, index_, lessons().size()); }
    void enter() override { app_->context.devices.speaker.loop("play"); }

    void act(std::string_view action) override {
        if (action == action::threats) {
            app_->context.announce(ui::Topic::notice, dangers());
        }
        BoardScene::act(action);
    }

    std::vector<std::string_view> actions() const override {
        std::vector<std::string_view> taken = BoardScene::actions();
        if (lesson().goal.aim == swamp::Aim::save) {
            taken.push_back(action::threats);
        }
        return taken;
    }

    void draw(ui::Gui& gui) override {
        std::vector<ui::Button> aids{
            back_button(
                {.id = "leave", .label = tr("a lesson", "Leave"), .on_press = [this] { pop(); }, .icon = "door"}),
            rules_button(), view_.zoom_button(app_->context)};
        const ScreenLayout screen = screen_layout(gui, {.aids = aids.size(), .is_lesson = true});
        draw_pond(gui);
        const BoardLayout board = draw_board(gui, screen.board);
        draw_banner(gui, screen.banner, swamp::Seat{}, place_in(course_, index_, lessons().size()));
        draw_lesson(gui, screen.story, words_, is_playing_back() ? Verdict::open : verdict_,
                    race_of(shown().state, learner()));
        if (takes_input()) {
            draw_prompt(gui, screen.prompt, board);
            draw_animal_card(gui, screen.card, board);
            point_at_card(gui);
        } else {
            {
                // A verdict is announced once its moves have been.
                const ui::Canvas::Passage verdict(gui, is_playing_back() ? ui::Writing::unsaid : ui::Writing::plain);
                draw_note(gui, screen.prompt, verdict_ == Verdict::solved ? tr("Well done!") : correction_);
            }
            const ui::Canvas::Passage card = gui.aside();
            draw_card(gui, screen.card, card_after_move(match_));
        }
        draw_tools(gui, screen.tools, tools());
        ui::button(gui, screen.button, main_button());
        draw_tools(gui, screen.aids, std::move(aids));
    }

private:
    const std::vector<swamp::Lesson>& lessons() const { return app_->content.of(course_); }
    const swamp::Lesson& lesson() const { return lessons().at(index_); }
    swamp::Player learner() const { return match_.player_at(swamp::Seat{}); }
    bool is_last() const { return index_ + 1 == lessons().size(); }
    std::span<const swamp::Move> made() const { return match_.moves(); }

    /// What the tutorial's hand points the way to.
    const swamp::Action* guided_action() const {
        return course_ == Course::tutorial && made().empty() ? std::get_if<swamp::Action>(&lesson().solution.front())
                                                             : nullptr;
    }

    bool takes_input() const override { return verdict_ == Verdict::open; }
    Phrase dangers() const override {
        const bool shows_prey = lesson().goal.aim == swamp::Aim::save && takes_input();
        return shows_prey ? prey_words(match_.board(), swamp::open_to_raids(match_.board(), match_.state())) : Phrase();
    }
    std::string resting_focus() const override { return "go-on"; }

    void submit(const std::vector<swamp::Move>& moves) override {
        for (const swamp::Move& move : moves) {
            played.play(move);
        }
        own_moves_ = made().size();
        verdict_ = swamp::judge(lesson(), match_);
        if (verdict_ == Verdict::solved) {
            app_->progress.change([id = lesson().id](Progress& progress) { progress.lessons_solved.insert(id); });
            come_back_to(is_last() ? 0 : index_ + 1);
        } else if (verdict_ == Verdict::missed) {
            correction_ = correction_for(lesson(), match_);
            for (const swamp::Action& reply : swamp::refutation(lesson(), match_)) {
                played.play(reply);
            }
        }
    }

    void follow_up(std::size_t move) override {
        if (verdict_ == Verdict::open || move + 1 < match_.moves().size()) {
            return;
        }
        const bool solved = verdict_ == Verdict::solved;
        app_->context.play(solved ? "correct" : "wrong");
        app_->context.announce(ui::Topic::result, solved ? words_.praise : correction_);
    }

    void come_back_to(std::size_t index) {
        if (course_ == Course::tutorial) {
            app_->progress.change([id = lessons().at(index).id](Progress& progress) { progress.lesson = id; });
        }
    }

    void begin() {
        words_ = words_of(lesson());
        keep_only(0);
        app_->context.announce(
            ui::Topic::notice,
            core::joined({words_.title, words_.text, glance_at(match_, match_.position()), dangers(), words_.task},
                         "\n"));
    }

    void keep_only(std::size_t own_moves) {
        own_moves_ = own_moves;
        played.rewind(own_moves);
        verdict_ = Verdict::open;
        take_as_seen();
        begin_phase();
        forget_choices();
    }

    void open(std::size_t index) {
        const bool is_another = std::exchange(index_, index) != index;
        come_back_to(index);
        played = swamp::match_of(lesson());
        begin();
        if (is_another) {
            view_ = {};
        }
        for (auto& [id, scroll] : memory().scrolls) {
            scroll.jump_to(0);
        }
        app_->context.play("page");
    }

    void go_on() {
        if (!is_last()) {
            open(index_ + 1);
        } else if (course_ == Course::tutorial) {
            come_back_to(0);
            replace(new_game_scene(*app_));
        } else {
            pop();
        }
    }

    void undo() {
        app_->context.play(own_moves_ == 0 ? "refuse" : "undo");
        keep_only(std::max<std::size_t>(own_moves_, 1) - 1);
    }

    /// It takes back whatever has strayed from the one solution that is kept.
    void show_solution() {
        keep_only(swamp::moves_on_track(lesson(), made().first(own_moves_)));
        suggest(swamp::advice_on(lesson(), match_));
    }

    std::vector<ui::Button> tools() {
        const ui::Button previous{.id = "previous",
                                  .label = tr("to the lesson before", "Back"),
                                  .on_press = [this] { open(std::max<std::size_t>(index_, 1) - 1); },
                                  .look = index_ == 0 ? ui::Look::dormant : ui::Look::plain,
                                  .action = ui::action::undo,
                                  .icon = "left"};
        const ui::Button take_back = ui::undo_button(own_moves_ > 0, [this] { undo(); });
        return {course_ == Course::tutorial ? previous : take_back,
                {.id = "skip",
                 .label = tr("a lesson", "Skip"),
                 .on_press = [this] { go_on(); },
                 .action = ui::action::redo,
                 .icon = "right"},
                {.id = "hint",
                 .label = tr("Hint"),
                 .on_press = [this] { show_solution(); },
                 .action = ui::action::hint,
                 .icon = "bulb"}};
    }

    ui::Button main_button() {
        if (verdict_ == Verdict::open) {
            const bool is_in_play = match_.position().phase == swamp::Phase::play;
            ui::Button button = turn_button([this, is_in_play] {
                if (!is_in_play) {
                    refuse(tr("Choose a home first."));
                } else if (course_ == Course::puzzles) {
                    end_turn();
                } else {
                    commit({swamp::EndTurn{}});
                }
            });
            // It is seldom the answer, and so must not look like one.
            button.look = picker_.displacement() ? button.look : ui::Look::plain;
            button.look = is_in_play ? button.look : ui::Look::dormant;
            return button;
        }
        ui::Button button{.id = "go-on",
                          .label = tr("Try again"),
                          .on_press = [this] { open(index_); },
                          .look = ui::Look::primary,
                          .action = action::end_turn};
        if (verdict_ == Verdict::solved) {
            const Phrase at_the_end = course_ == Course::tutorial ? tr("Play a game") : tr("Done");
            button.label = is_last() ? at_the_end : tr("lesson", "Next");
            button.on_press = [this] { go_on(); };
        }
        return button;
    }

    void draw_ground(ui::Gui& gui, const BoardLayout& layout) const override {
        draw_tiles(gui, layout);
        if (const std::optional<swamp::Home> home = shown().homes.at(index_of(learner()));
            home && shown().phase < swamp::Phase::play) {
            light_home(gui, layout, *home, color_of(swamp::Seat{}));
            light_home(gui, layout, layout.board().homes_from(*home, swamp::min_players).back(),
                       color_of(swamp::Seat{1}));
        }
    }

    void draw_overlay(ui::Gui& gui, const BoardLayout& layout) const override {
        if (const swamp::Action* action = guided_action(); action != nullptr && is_idle()) {
            draw_hand(gui, layout.token_at(layout.token_of(action->from).at(0.75F, 1.05F), 0.8F));
        }
        for (const swamp::Move& reply :
             is_playing_back() ? std::span<const swamp::Move>() : made().subspan(own_moves_)) {
            const swamp::Action& action = std::get<swamp::Action>(reply);
            draw_path(gui, layout, action, ui::palette::red);
            light_area(gui, layout, action.to(), ui::palette::red);
        }
        if (lesson().goal.aim == swamp::Aim::save && takes_input() && !picker_.displacement() &&
            (is_idle() || picker_.animal())) {
            draw_prey(gui, layout, swamp::open_to_raids(match_.board(), match_.state()));
        }
    }

    /// Where the board alone would not give the lesson's action.
    void point_at_card(ui::Gui& gui) const {
        const swamp::Action* action = guided_action();
        if (action == nullptr || picker_.animal() != action->from || picker_.verb()) {
            return;
        }
        if (const std::vector<swamp::Action> options =
                picker_.options_at(action->steps == 0 ? action->from : action->to());
            options.empty() || options.front().verb != action->verb) {
            const ui::Point corner = gui.control_rect(verb_id(action->verb)).at(0.72F, 0.62F);
            draw_hand(gui, ui::Rect::around(corner, {ui::space::huge, ui::space::huge}));
        }
    }

    static void draw_hand(ui::Gui& gui, const ui::Rect& rect) {
        ui::icon(gui, "hand", rect.moved({0, 5 * ui::wave(gui.idle_time(), 1)}));
    }

    Course course_;
    std::size_t index_;
    LessonWords words_;
    Phrase correction_;
    std::size_t own_moves_ = 0; ///< Any after those are the enemy's answer.
    Verdict verdict_ = Verdict::open;
};

} // namespace

ScenePtr lesson_scene(App& app, Course course, std::size_t index) {
    return std::make_unique<LessonScene>(app, course, index);
}

ScenePtr tutorial_scene(App& app) {
    const std::vector<swamp::Lesson>& lessons = app.content.lessons;
    const auto left_at = std::ranges::find(lessons, app.progress.get().lesson, &swamp::Lesson::id);
    return lesson_scene(app, Course::tutorial,
                        left_at == lessons.end() ? 0 : static_cast<std::size_t>(left_at - lessons.begin()));
}

} // namespace swamp_game
