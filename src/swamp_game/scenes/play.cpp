#include "swamp_game/actions.hpp"
#include "swamp_game/board/board_scene.hpp"
#include "swamp_game/board/marks.hpp"
#include "swamp_game/board/thinker.hpp"
#include "swamp_game/board/tiles.hpp"
#include "swamp_game/panels/scores.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

using swamp::Move;
using swamp::Phase;

constexpr ui::Seconds last_look = 1.1;
constexpr ui::Seconds thought_poll = 0.05;
constexpr std::chrono::milliseconds hint_time{500};

class PlayScene : public BoardScene {
public:
    PlayScene(App& app, swamp::Match match) : BoardScene(app, std::move(match)) {
        app.begin(match_);
        deal();
    }

    std::string_view name() const override { return "play"; }
    std::string status() const override { return status_of(match_, shown()); }
    void enter() override { app_->context.devices.speaker.loop("play"); }

    void back() override {
        if (!step_back()) {
            pause();
        }
    }

    bool intercept(const ui::Event& event) override {
        const ui::PadPress* pad = std::get_if<ui::PadPress>(&event);
        if (pad != nullptr && pad->button == ui::PadButton::start) {
            pause();
            return true;
        }
        return BoardScene::intercept(event);
    }

    void tick() override {
        const bool was_waiting = !takes_input();
        sound_deal();
        think();
        if (hurried_) {
            catch_up();
        }
        BoardScene::tick();
        if (was_waiting && takes_input()) {
            hurried_ = false;
            app_->context.play("turn");
        }
        over_for_ = shown().phase == Phase::over ? over_for_ + ui::tick_length : 0;
        if (over_for_ > last_look) {
            replace(result_scene(*app_, match_));
        }
    }

    void draw(ui::Gui& gui) override {
        const ScreenLayout screen(gui, match_.board());
        draw_pond(gui);
        draw_tiles(gui, screen.board, dealt_at_);
        draw_homes(gui, screen.board);
        draw_board(gui, screen.board);
        const std::vector<swamp::Threat> threats = app_->shows_threats
                                                       ? swamp::threats_to(match_.board(), shown().state, watcher())
                                                       : std::vector<swamp::Threat>();
        if (!picker_.asked() && !picker_.displacement()) {
            draw_threats(gui, screen.board, threats);
        }
        draw_right(gui, screen.right, screen.board);
        draw_left(gui, screen.left, app_->shows_threats && threats.empty());
        if (!takes_input() || thinker_.is_busy()) {
            gui.wake_at(gui.now() + thought_poll);
        }
    }

private:
    void deal() {
        dealt_at_ = match_.moves().empty() ? app_->context.now() + 0.25 : -ui::never;
        flipped_ = 0;
        forget_choices();
    }

    ui::Seconds dealt() const {
        const ui::Context& context = app_->context;
        return context.settings().reduced_motion ? 1 : (context.now() - dealt_at_) * context.pace() / deal_length;
    }

    void sound_deal() {
        constexpr int flips = 10;
        if (dealt() < 1 && dealt() * flips > flipped_ + 1) {
            app_->context.play("flip", flipped_++ % 5);
        }
    }

    /// Whose animals the threats are shown against.
    swamp::Player watcher() const {
        const std::optional<swamp::Seat> person = only_person(match_.setup());
        return person ? match_.player_at(*person) : shown().state.to_move;
    }

    /// A computer thinks while the move before its turn is shown, but never gets a whole turn ahead of the display.
    void think() {
        const std::optional<swamp::Strength> level = match_.level_of(match_.state().to_move);
        const bool is_due = match_.moves().size() - playback_.done() <= 1 && (dealt() >= 1 || hurried_);
        if (level && is_due && match_.position().phase != Phase::over && !thinker_.is_busy()) {
            thinker_.start(match_, *level, app_->effort);
        }
        if (const std::optional<std::vector<Move>> plan = thinker_.take()) {
            if (level) {
                play_all(*plan);
                app_->keep(match_);
            } else {
                advise(*plan);
            }
        }
    }

    void play_all(const std::vector<Move>& moves) {
        for (const Move& move : moves) {
            match_.play(move);
        }
        forget_choices();
    }

    void moved() override {
        thinker_.cancel();
        undone_.clear();
        app_->adopt(match_);
    }

    std::string resting_focus() const override { return "skip"; }

    void hurry() override {
        hurried_ = true;
        over_for_ = last_look;
        dealt_at_ = -ui::never;
    }

    void ask_for_hint() {
        if (!takes_input()) {
            return;
        }
        swamp::Effort effort = app_->effort;
        effort.time = hint_time;
        if (!thinker_.is_busy()) {
            thinker_.start(match_, swamp::Strength::hard, effort);
        }
    }

    void advise(const std::vector<Move>& plan) {
        const auto matters = std::ranges::find_if(plan, [this](const Move& move) {
            const swamp::Action* action = std::get_if<swamp::Action>(&move);
            return action == nullptr || !swamp::is_idle(match_.board(), match_.state(), *action);
        });
        suggest(matters == plan.end() ? swamp::EndTurn{} : *matters);
    }

    void end_turn() {
        const int snakes = (match_.state().ready() & match_.state().of(swamp::Kind::snake)).size();
        if (snakes == 0 || !app_->context.preferences.is_on(setting::snake_warning)) {
            commit(swamp::EndTurn{});
            return;
        }
        push(snake_warning_scene(snakes, [this](bool ends) {
            if (ends) {
                commit(swamp::EndTurn{});
            } else {
                select((match_.state().ready() & match_.state().of(swamp::Kind::snake)).first());
            }
        }));
    }

    void undo() {
        const std::optional<std::size_t> kept = match_.undo_point();
        if (!kept) {
            app_->context.play("refuse");
            return;
        }
        undone_.emplace_back(match_.moves().begin() + static_cast<std::ptrdiff_t>(*kept), match_.moves().end());
        match_.rewind(*kept);
        jumped();
    }

    void redo() {
        if (undone_.empty()) {
            app_->context.play("refuse");
            return;
        }
        for (const Move& move : undone_.back()) {
            match_.play(move);
        }
        undone_.pop_back();
        jumped();
    }

    void jumped() {
        thinker_.cancel();
        hurried_ = false;
        catch_up();
        app_->adopt(match_);
        app_->context.play("undo");
        forget_choices();
    }

    void pause() {
        push(pause_scene(*app_, match_.setup().seed, [this] {
            thinker_.cancel();
            undone_.clear();
            hurried_ = false;
            match_.rewind(0);
            catch_up();
            app_->keep(match_);
            deal();
        }));
    }

    void draw_homes(ui::Gui& gui, const BoardLayout& layout) const {
        for (std::size_t player = 0; shown().phase < Phase::play && player < shown().homes.size(); ++player) {
            if (const std::optional<swamp::Home> home = shown().homes.at(player)) {
                light_home(gui, layout, *home, color_of(match_.seat_of(static_cast<swamp::Player>(player))), 0.12F);
            }
        }
    }

    void draw_left(ui::Gui& gui, ui::Rect room, bool is_safe) {
        ui::Button facts = link("facts", "Facts", "star", [this] { return facts_scene(*app_, match_.board()); });
        facts.action = action::facts;
        // Esc takes back a choice before it opens the menu.
        const std::string_view menu_key = picker_.animal() ? "" : ui::action::back;
        tool_row(gui, room.cut_bottom(tool_height),
                 {{"menu", "Menu", [this] { pause(); }, ui::Look::plain, menu_key, "gear"}, rules_button(), facts});
        room.cut_bottom(column_gap);
        const auto toggle = [this] {
            app_->shows_threats = !app_->shows_threats;
            app_->context.play("select");
        };
        ui::button(gui, room.cut_bottom(52),
                   {"threats", is_safe ? "No threats" : "Threats", toggle,
                    app_->shows_threats ? ui::Look::active : ui::Look::plain, action::threats, "fx/danger",
                    ui::Reach::focus, 21});
        room.cut_bottom(column_gap);
        draw_scores(gui, room, match_, takes_input() ? match_.moves().size() : playback_.done());
    }

    void draw_right(ui::Gui& gui, ui::Rect room, const BoardLayout& layout) {
        const RightColumn column(room);
        draw_banner(gui, column.banner, banner_seat(), banner());
        if (takes_input()) {
            draw_prompt(gui, column.prompt, layout);
        } else {
            // Far from End turn, so that a late click on the one cannot land on the other.
            ui::button(gui, column.prompt.inset(0, 8),
                       {"skip", "Skip ahead", [this] { hurry(); }, hurried_ ? ui::Look::active : ui::Look::plain,
                        ui::action::confirm});
        }
        draw_animal_card(gui, column.card, layout);
        const auto look = [](bool ready) { return ready ? ui::Look::plain : ui::Look::dormant; };
        const bool hinting = takes_input() && thinker_.is_busy();
        tool_row(gui, column.tools,
                 {{"undo", "Undo", [this] { undo(); }, look(match_.undo_point().has_value()), action::undo, "undo"},
                  {"redo", "Redo", [this] { redo(); }, look(!undone_.empty()), action::redo, "redo"},
                  {"hint", "Hint", [this] { ask_for_hint(); }, hinting ? ui::Look::active : look(takes_input()),
                   action::hint, "bulb"}});
        ui::button(gui, column.button,
                   shown().phase < Phase::play ? place_button() : turn_button([this] { end_turn(); }));
    }

    ui::Button place_button() {
        const auto place = [this] {
            if (takes_input()) {
                catch_up();
                begin_phase();
                play_all(swamp::plan(match_, swamp::Strength::medium, {}, match_.setup().seed));
                moved();
            }
        };
        return {"place-for-me", "Do it for me", place, takes_input() ? ui::Look::primary : ui::Look::dormant,
                action::end_turn};
    }

    swamp::Seat banner_seat() const {
        const swamp::State& state = shown().state;
        return match_.seat_of(state.is_over() ? state.winners().front() : state.to_move);
    }

    std::string banner() const {
        if (shown().phase == Phase::over) {
            return "Game over";
        }
        if (only_person(match_.setup()) == banner_seat()) {
            return "Your turn";
        }
        return fmt::format("{}{}", name_of(banner_seat()),
                           takes_input() || is_playing_back() ? "'s turn" : " thinks...");
    }

    Thinker thinker_; ///< For a computer's turn, or for a hint.
    std::vector<std::vector<Move>> undone_;
    ui::Seconds dealt_at_ = -ui::never;
    int flipped_ = 0;
    ui::Seconds over_for_ = 0;
    bool hurried_ = false; ///< Until a person is to move.
};

} // namespace

ScenePtr play_scene(App& app, swamp::Match match) {
    return std::make_unique<PlayScene>(app, std::move(match));
}

} // namespace swamp_game
