#include "swamp_game/actions.hpp"
#include "swamp_game/board/marks.hpp"
#include "swamp_game/board/playback.hpp"
#include "swamp_game/board/screen.hpp"
#include "swamp_game/board/tiles.hpp"
#include "swamp_game/board/view.hpp"
#include "swamp_game/panels/card.hpp"
#include "swamp_game/panels/parts.hpp"
#include "swamp_game/panels/scores.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/accounts.hpp"
#include "swamp_game/words/names.hpp"
#include "ui/fields.hpp"

namespace swamp_game {
namespace {

class ReplayScene : public ui::Scene {
public:
    ReplayScene(App& app, swamp::Match match) : app_(&app), match_(std::move(match)) {
        for (std::size_t move = 0; move < match_.moves().size(); ++move) {
            if (match_.position_at(move).phase != swamp::Phase::play) {
                ++setup_moves_;
            } else if (is_eventful(match_, move)) {
                events_.push_back(move);
            }
        }
        jump_to(0);
        set_focus("step");
        set_fallback_focus("step");
    }

    std::string_view name() const override { return "replay"; }
    void enter() override { app_->context.devices.speaker.loop("play"); }

    bool intercept(const ui::Event& event) override { return view_.intercept(event); }
    void act(std::string_view action) override { view_.act(action); }

    void tick() override {
        playback_.tick(match_, moves_at(step_), app_->context);
        if (runs_ && playback_.done() == moves_at(step_)) {
            runs_ = step_ < events_.size();
            if (runs_) {
                ++step_;
                announce_step();
            }
        }
    }

    void draw(ui::Gui& gui) override {
        std::vector<ui::Button> aids{done_button(), view_.zoom_button(app_->context)};
        aids.front().look = ui::Look::plain;
        aids.front().icon = "door";
        const ScreenLayout screen = screen_layout(gui, {.aids = aids.size()});
        const bool has_moved = step_ > 0;
        const std::size_t move = has_moved ? events_[step_ - 1] : moves_at(0);
        const swamp::Seat seat = match_.seat_of(match_.position_at(move).state.to_move);
        draw_pond(gui);
        draw_board(gui, screen.board, has_moved ? std::get_if<swamp::Action>(&match_.moves()[move]) : nullptr, seat);
        draw_banner(gui, screen.banner, seat, tr("a game shown again", "Replay"));
        draw_note(gui, screen.prompt, has_moved ? account_of(match_, move) : tr("The flies are in place."));
        draw_card(gui, screen.card, has_moved ? card_of_move(match_, move) : Card{seat});
        draw_controls(gui, screen);
        draw_tools(gui, screen.aids, std::move(aids));
        draw_scores(gui, screen.story, match_, playback_.done(),
                    [this] { push(scores_scene(match_, playback_.done())); });
        if (runs_) {
            gui.wake_at(gui.now());
        }
    }

private:
    /// How many moves have been made when so many events have happened.
    std::size_t moves_at(std::size_t step) const {
        if (step == 0) {
            return setup_moves_;
        }
        return step < events_.size() ? events_[step] : match_.moves().size();
    }
    int round_at(std::size_t step) const { return match_.position_at(moves_at(step)).state.round; }

    void jump_to(std::size_t step) {
        runs_ = false;
        step_ = step;
        playback_.jump_to(moves_at(step));
    }

    void announce_step() {
        if (step_ > 0) {
            view_.reveal(match_.board(), match_.moves()[events_[step_ - 1]]);
        }
        app_->context.announce(ui::Topic::move,
                               step_ == 0 ? tr("The flies are in place.") : report_of(match_, events_[step_ - 1]));
    }

    void step(int by) {
        const bool advances = by > 0 && step_ < events_.size();
        jump_to(by < 0 && step_ > 0 ? step_ - 1 : step_);
        step_ += advances ? 1 : 0;
        announce_step();
    }

    /// To the start of this round or the one before, or to that of the next.
    void skip_round(int by) {
        std::size_t step = step_;
        if (by > 0) {
            while (step < events_.size() && round_at(step) == round_at(step_)) {
                ++step;
            }
        } else if (step > 0) {
            --step;
            while (step > 0 && round_at(step - 1) == round_at(step)) {
                --step;
            }
        }
        jump_to(step);
        app_->context.play("page");
        app_->context.announce(ui::Topic::move, tr("Round {round}").with("round", round_at(step)));
    }

    void draw_board(ui::Gui& gui, const ui::Rect& window, const swamp::Action* action, swamp::Seat seat) {
        const BoardLayout layout = view_.place(gui, match_.board(), window);
        ui::Control board = view_.control(layout, {});
        board.value = census_of(match_, playback_.position(match_).state);
        gui.clipped(window, [&] { gui.control(std::move(board)); });
        view_.show(gui, [&] {
            draw_tiles(gui, layout);
            if (action != nullptr) {
                light_area(gui, layout, action->from, color_of(seat));
                draw_path(gui, layout, *action, color_of(seat));
            }
            playback_.draw(gui, layout, match_, moves_at(step_));
        });
    }

    void draw_controls(ui::Gui& gui, const ScreenLayout& screen) {
        const auto run = [this] {
            const bool ran = runs_;
            jump_to(step_ == events_.size() && !ran ? 0 : step_);
            runs_ = !ran;
        };
        draw_tools(gui, screen.tools,
                   {{.id = "round-back",
                     .label = tr("of a game", "Round"),
                     .on_press = [this] { skip_round(-1); },
                     .action = action::undo,
                     .icon = "undo",
                     .name = tr("Previous round")},
                    {.id = "run",
                     .label = runs_ ? tr("a replay", "Pause") : tr("a replay", "Play"),
                     .on_press = run,
                     .look = runs_ ? ui::Look::active : ui::Look::plain,
                     .action = action::end_turn,
                     .icon = "play"},
                    {.id = "round-on",
                     .label = tr("of a game", "Round"),
                     .on_press = [this] { skip_round(1); },
                     .action = action::redo,
                     .icon = "redo",
                     .name = tr("Next round")}});
        ui::chooser(gui,
                    {.id = "step", .rect = screen.button, .reach = ui::Reach::focus, .name = tr("of a replay", "Step")},
                    tr("steps of a replay", "{number} of {total}").with("number", step_).with("total", events_.size()),
                    [this](int by) { step(by); });
    }

    App* app_;
    swamp::Match match_;
    std::vector<std::size_t> events_; ///< The moves that are worth a step.
    std::size_t setup_moves_ = 0;
    std::size_t step_ = 0;
    Playback playback_;
    BoardView view_;
    bool runs_ = false;
};

} // namespace

ScenePtr replay_scene(App& app, swamp::Match match) {
    return std::make_unique<ReplayScene>(app, std::move(match));
}

} // namespace swamp_game
