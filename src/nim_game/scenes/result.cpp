#include "nim/boards.hpp"
#include "nim/review.hpp"
#include "nim_game/actions.hpp"
#include "nim_game/scenery/cast.hpp"
#include "nim_game/scenery/finale.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/sides.hpp"
#include "nim_game/words/titles.hpp"
#include "ui/widgets.hpp"

namespace nim_game {
namespace {

constexpr ui::Seconds sting_length = 3.5;

class ResultScene : public ui::Scene {
public:
    explicit ResultScene(App& app)
        : app_(&app), game_(app.table.record()), level_(app.content.level_index(game_.origin.level)),
          won_(game_.match.winner() == nim::Side::player), start_(app.context.now()),
          last_chance_(last_chance(game_.match, nim::Side::player)) {
        const Who winner = who_is(setup(), won_ ? nim::Side::player : nim::Side::opponent);
        app.context.announce(ui::Topic::result, core::joined({winner_words(winner), account()}));
        app.banter.say(won_ ? "lost" : "won");
        app.context.devices.speaker.loop("");
        app.context.play(won_ || is_duel() ? "win" : "loss");
        set_focus(buttons().front().id);
    }

    std::string_view name() const override { return "result"; }

    std::string status() const override {
        if (is_duel()) {
            return won_ ? "player 1 wins" : "player 2 wins";
        }
        return won_ ? "you win" : "you lose";
    }

    void tick() override {
        sound_hearts();
        if (app_->context.now() > start_ + sting_length) {
            app_->context.devices.speaker.loop("play");
        }
    }

    void act(std::string_view action) override {
        if (action == action::restart) {
            start(setup());
        } else if (action == action::undo) {
            undo();
        }
    }

    void draw(ui::Gui& gui) override {
        const Room room(gui);
        draw_room(gui, room);
        draw_monitor(gui, room, banner(), resting_beat(gui), won_ ? ui::palette::mint : ui::Color{0xff7d94});
        const float left = gui.stage().x + 22;
        const ui::Rect card{left, room.centre.y, room.centre.x + 62 - left, room.floor + 40 - room.centre.y};
        const ui::Rect picture{card.right() + 14, card.y, 2 * (room.centre.centre().x - card.right() - 14),
                               card.h - 16};
        (won_ ? draw_revival : draw_bottling)(gui, picture, game_.match, start_);
        draw_card(gui, card);
        draw_opponent(gui, room);
        ui::button_row(gui, room.bar, buttons());
        if (won_ || is_duel()) {
            draw_confetti(gui, start_);
        }
        gui.within(start_, sting_length + ui::tick_length);
    }

private:
    const nim::Setup& setup() const { return game_.match.setup(); }
    bool is_duel() const { return setup().opponent == nim::Opponent::human; }
    const nim::Level& level() const { return app_->content.campaign.levels[level_.value_or(0)]; }

    ui::Seconds heart_time(std::size_t index) const { return start_ + 0.5 + 0.3 * static_cast<double>(index); }

    /// Each heart that is earned rings as it grows.
    void sound_hearts() {
        const Hearts hearts = app_->progress.get().hearts_of(game_.origin.level);
        const std::array<bool, 3> earned{hearts.won, hearts.unaided, hearts.practised};
        if (won_ && hearts_sounded_ < earned.size() && app_->context.now() >= heart_time(hearts_sounded_)) {
            if (earned.at(hearts_sounded_)) {
                app_->context.play("award", 2 * static_cast<int>(hearts_sounded_));
            }
            ++hearts_sounded_;
        }
    }

    Phrase banner() const {
        if (is_duel()) {
            return won_ ? tr("PLAYER 1 WINS!") : tr("PLAYER 2 WINS!");
        }
        return won_ ? tr("YOU WIN!") : tr("YOU LOSE");
    }

    void draw_opponent(ui::Gui& gui, const Room& room) const {
        draw_speech(gui, room, app_->banter, ui::never);
        const float hop = won_ ? 0 : 16 * std::abs(ui::hump(gui.animation(start_, 3) * 7));
        draw_doctor(gui, room.doctor, setup().opponent,
                    won_ ? DoctorPose{DoctorFace::dismay, DoctorArm::slump}
                         : DoctorPose{DoctorFace::gloat, DoctorArm::cheer, hop, 0, {}, 3});
    }

    Phrase headline() const {
        if (is_duel()) {
            return tr("Well played!");
        }
        return won_ ? tr("Patient saved!") : tr("All bottled up!");
    }

    Phrase account() const {
        if (won_ && level_) {
            return core::authored(level().idea);
        }
        const Who last = who_is(setup(), game_.match.mover_at(game_.match.moves().size() - 1));
        const Phrase poison = setup().variant.misere ? tr("the last drop", "It was poisoned.") : Phrase();
        return core::joined({last_drop_words(last), poison, moral()});
    }

    Phrase moral() const {
        if (is_duel()) {
            return tr("The review shows where the game turned.");
        }
        if (won_) {
            return tr("Every organ is safe and sound!");
        }
        if (last_chance_) {
            return tr("The win slipped away at move {number}. Can you find a better one?")
                .with("number", *last_chance_ + 1);
        }
        if (setup().starter == nim::Side::player) {
            return tr("No move was to blame: on this board, whoever goes second can always win.");
        }
        return tr("No move was to blame: on this board, whoever goes first can always win.");
    }

    void draw_card(ui::Gui& gui, const ui::Rect& space) const {
        const bool awards = won_ && level_;
        const float awards_height = awards ? 138 : 0;
        const ui::TextStyle style = ui::paragraph(21, ui::palette::cream, ui::Align::start);
        const float text = gui.measure(account(), {space.w - 44, space.h - 92 - awards_height}, style).h;
        const ui::Rect card = space.centred({space.w, text + 92 + awards_height});
        ui::panel(gui, card);
        ui::Rect room = card.inset(22, 20);
        gui.text(level_ ? level_title(app_->content, level(), game_.origin.mode) : headline(), room.cut_top(40),
                 ui::heading(28, ui::palette::focus, ui::Align::start));
        if (awards) {
            draw_hearts(gui, room.cut_bottom(awards_height - 12));
        }
        gui.text(account(), room.inset(0, 2), style);
    }

    void draw_hearts(ui::Gui& gui, const ui::Rect& area) const {
        const Hearts hearts = app_->progress.get().hearts_of(game_.origin.level);
        const std::array<std::pair<bool, Phrase>, 3> goals{{{hearts.won, tr("Win the level")},
                                                            {hearts.unaided, tr("With no hint or undo")},
                                                            {hearts.practised, tr("Win a bonus board")}}};
        const std::vector<ui::Rect> lines = area.rows(goals.size(), 2);
        for (std::size_t index = 0; index < goals.size(); ++index) {
            const auto& [earned, goal] = goals.at(index);
            ui::Rect line = lines[index];
            const ui::Rect place = line.cut_left(line.h);
            ui::icon(gui, "heart-empty", place);
            const float grown = gui.animation(heart_time(index), 0.35);
            if (earned && grown > 0) {
                ui::icon(gui, "heart", place.scaled(ui::stepped(ui::overshoot(grown), 0.1F), place.centre()));
            }
            line.cut_left(10);
            gui.text(goal, line, ui::caption(19, earned ? ui::palette::cream : ui::palette::soft, ui::Align::start));
        }
    }

    std::vector<ui::Button> buttons() {
        std::vector<ui::Button> row = level_ ? level_buttons(*level_) : match_buttons();
        row.front().look = ui::Look::primary;
        row.push_back({"review", tr("Review"), [this] { push(review_scene(*app_, game_)); }});
        if (!level_ && app_->table.can_undo()) {
            row.push_back({"undo", tr("Undo"), [this] { undo(); }, ui::Look::plain, action::undo});
        }
        const auto leave = [this] { go_home(level_ ? map_scene(*app_, *level_) : nullptr); };
        row.push_back({level_ ? "map" : "title", level_ ? tr("Map") : tr("screen", "Title"), leave, ui::Look::plain,
                       ui::action::back});
        return row;
    }

    std::vector<ui::Button> match_buttons() {
        return {{"rematch", tr("Rematch"), [this] { start(setup()); }},
                {"swap", tr("Swap sides"), [this] { swap_sides(); }},
                {"new-board", tr("New board"), [this] { new_board(); }}};
    }

    std::vector<ui::Button> level_buttons(std::size_t index) {
        const ui::Button again{"again", won_ ? tr("level", "Replay") : tr("Start again"), [this, index] {
                                   won_ ? brief(index)
                                        : replace(briefing_scene(*app_, index, setup(), game_.origin.mode));
                               }};
        if (won_) {
            const bool last = index + 1 == app_->content.campaign.levels.size();
            const auto next = [this, index, last] {
                last ? replace(story_scene(*app_, Story::ending)) : brief(index + 1);
            };
            const auto bonus = [this, index] {
                replace(briefing_scene(*app_, index, nim::practice_setup(level(), app_->random), Mode::practice));
            };
            return {
                {"next", last ? tr("The ending") : tr("Next level"), next}, {"bonus", tr("Bonus board"), bonus}, again};
        }
        if (!last_chance_) {
            return {{"go-back", tr("Choose who starts again"), again.on_press}};
        }
        const auto go_back = [this, move = *last_chance_] {
            if (app_->table.rewind(move)) {
                resume();
            }
        };
        return {{"go-back", tr("Back to the move that lost"), go_back}, again};
    }

    void brief(std::size_t index) {
        replace(briefing_scene(*app_, index, app_->content.campaign.levels[index].setup, Mode::level));
    }

    void start(const nim::Setup& next) { replace(started_game(*app_, next, game_.origin)); }

    void swap_sides() {
        nim::Setup next = setup();
        next.starter = nim::other(next.starter);
        start(next);
    }

    void new_board() {
        nim::Setup next = setup();
        next.piles = nim::varied_board(next.opponent, next.variant, next.starter, app_->random);
        start(next);
    }

    void undo() {
        if (app_->table.undo()) {
            resume();
        }
    }

    void resume() {
        app_->banter.say("undo");
        replace(play_scene(*app_, app_->table.match().moves().size()));
    }

    App* app_;
    Record game_; ///< As it ended, since the table moves on while this scene slides away.
    std::optional<std::size_t> level_;
    bool won_;
    ui::Seconds start_;
    std::optional<std::size_t> last_chance_;
    std::size_t hearts_sounded_ = 0;
};

} // namespace

ScenePtr result_scene(App& app) {
    return std::make_unique<ResultScene>(app);
}

} // namespace nim_game
