#include "swamp/turns.hpp"
#include "swamp_game/actions.hpp"
#include "swamp_game/board/marks.hpp"
#include "swamp_game/board/watch_scene.hpp"
#include "swamp_game/panels/move_list.hpp"
#include "swamp_game/panels/parts.hpp"
#include "swamp_game/panels/scores.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/accounts.hpp"
#include "ui/fields.hpp"

namespace swamp_game {
namespace {

class ReplayScene : public WatchScene {
public:
    ReplayScene(App& app, swamp::Match match, const Origin& origin, std::size_t shown)
        : WatchScene(app), match_(std::move(match)), roster_(match_.setup(), origin) {
        for (const swamp::Turn& turn : swamp::turns_of(match_)) {
            const std::size_t first = events_.size();
            for (std::size_t move = turn.first; turn.round > 0 && move < turn.end; ++move) {
                if (swamp::is_eventful(match_, move)) {
                    events_.push_back(move);
                }
            }
            if (first < events_.size()) {
                chapters_.push_back({.turn = turn, .first = first, .end = events_.size()});
            }
        }
        jump_to(steps_before(shown));
        runs_ = shown > 0;
        set_focus("step");
        set_fallback_focus("step");
    }

    std::string_view name() const override { return "replay"; }

    void tick() override {
        playback_.tick(match_, moves_at(step_), app_->context);
        if (runs_ && playback_.done() == moves_at(step_)) {
            runs_ = step_ < events_.size();
            if (runs_) {
                advance();
            }
        }
    }

    void draw(ui::Gui& gui) override {
        const ScreenLayout screen = draw_frame(gui, match_, false);
        const Chapter* const chapter = open_chapter();
        const swamp::Seat seat = match_.seat_of(chapter != nullptr ? chapter->turn.player : match_.state().to_move);
        draw_board(gui, screen.board, match_, moves_at(step_), [&](const BoardLayout& layout) {
            if (const swamp::Action* action = lit_ ? std::get_if<swamp::Action>(&match_.moves()[*lit_]) : nullptr) {
                light_area(gui, layout, action->to(), ui::palette::focus);
                draw_path(gui, layout, *action, color_of(seat));
            }
        });
        draw_banner(gui, screen.banner, seat,
                    chapter != nullptr ? name_of(match_, chapter->turn) : tr("a game shown again", "Replay"));
        draw_note(gui, screen.prompt, lit_ ? account_of(match_, *lit_) : summary());
        draw_list(gui, screen.card, chapter);
        draw_controls(gui, screen);
        draw_scores(gui, screen.story, match_, roster_, playback_.done(),
                    [this] { push(scores_scene(match_, roster_, playback_.done())); });
        if (runs_) {
            gui.wake_at(gui.now());
        }
    }

private:
    /// A turn in which something happened, and which of the events are its own.
    struct Chapter {
        swamp::Turn turn;
        std::size_t first = 0;
        std::size_t end = 0;
    };

    std::size_t steps_before(std::size_t move) const {
        return static_cast<std::size_t>(std::ranges::lower_bound(events_, move) - events_.begin());
    }

    /// How many moves have been made when so many events have happened.
    std::size_t moves_at(std::size_t step) const {
        return step < events_.size() ? events_[step] : match_.moves().size();
    }

    /// That of the move just shown, or else of the next.
    const Chapter* open_chapter() const {
        const auto chapter = std::ranges::upper_bound(chapters_, lit_ ? step_ - 1 : step_, {}, &Chapter::end);
        if (chapter == chapters_.end()) {
            return chapters_.empty() ? nullptr : &chapters_.back();
        }
        return &*chapter;
    }

    Phrase summary() const {
        const Chapter* const chapter = open_chapter();
        return chapter == nullptr ? tr("No animal has moved yet.")
                                  : tally_of(match_, chapter->turn.first, chapter->turn.end, 2);
    }

    void jump_to(std::size_t step) {
        runs_ = false;
        lit_.reset();
        step_ = step;
        playback_.jump_to(moves_at(step));
    }

    void light_last() {
        lit_ = step_ > 0 ? std::optional(events_[step_ - 1]) : std::nullopt;
        if (lit_) {
            view_.reveal(match_.board(), match_.moves()[*lit_]);
        }
        app_->context.announce(ui::Topic::move, lit_ ? report_of(match_, *lit_) : summary());
    }

    void advance() {
        step_ = std::min(step_ + 1, events_.size());
        light_last();
    }

    void step(int by) {
        jump_to(by < 0 && step_ > 0 ? step_ - 1 : step_);
        by < 0 ? light_last() : advance();
    }

    /// To the start of this turn or the one before, or to that of the next.
    void skip_turn(int by) {
        const Chapter* const chapter = open_chapter();
        if (chapter == nullptr) {
            return;
        }
        const bool goes_further = step_ == chapter->first && chapter != &chapters_.front();
        const std::size_t back = (goes_further ? chapter - 1 : chapter)->first;
        jump_to(by > 0 ? chapter->end : back);
        app_->context.play("page");
        app_->context.announce(ui::Topic::move, core::joined({name_of(match_, open_chapter()->turn), summary()}, "\n"));
    }

    void draw_list(ui::Gui& gui, const ui::Rect& rect, const Chapter* chapter) {
        const std::span<const std::size_t> moves =
            chapter == nullptr ? std::span<const std::size_t>()
                               : std::span(events_).subspan(chapter->first, chapter->end - chapter->first);
        draw_move_list(gui, rect, match_, {.moves = moves, .lit = lit_, .on_press = [this](std::size_t move) {
                                               jump_to(steps_before(move));
                                               advance();
                                           }});
        if (moves.empty()) {
            return;
        }
        if (const std::size_t wanted = lit_.value_or(moves.front()); std::exchange(revealed_, wanted) != wanted) {
            reveal_in_move_list(gui, revealed_);
        }
    }

    void draw_controls(ui::Gui& gui, const ScreenLayout& screen) {
        const auto run = [this] {
            if (step_ == events_.size() && !runs_) {
                jump_to(open_chapter() != nullptr && !match_.state().is_over() ? open_chapter()->first : 0);
            }
            runs_ = !runs_;
        };
        draw_tools(gui, screen.tools,
                   {{.id = "turn-back",
                     .label = tr("turn", "Earlier"),
                     .on_press = [this] { skip_turn(-1); },
                     .action = ui::action::undo,
                     .icon = "left",
                     .name = tr("Previous turn")},
                    {.id = "run",
                     .label = runs_ ? tr("a replay", "Pause") : tr("a replay", "Watch"),
                     .on_press = run,
                     .look = runs_ ? ui::Look::active : ui::Look::primary,
                     .action = action::end_turn,
                     .icon = runs_ ? "tool/pause" : "play"},
                    {.id = "turn-on",
                     .label = tr("turn", "Later"),
                     .on_press = [this] { skip_turn(1); },
                     .action = ui::action::redo,
                     .icon = "right",
                     .name = tr("Next turn")}});
        ui::chooser(
            gui, {.id = "step", .rect = screen.button, .reach = ui::Reach::focus, .name = tr("of a replay", "Step")},
            tr("steps of a replay", "Move {number} of {total}").with("number", step_).with("total", events_.size()),
            [this](int by) { step(by); });
    }

    swamp::Match match_;
    Roster roster_;
    std::vector<std::size_t> events_; ///< The moves that are worth a step.
    std::vector<Chapter> chapters_;
    std::size_t step_ = 0;
    std::optional<std::size_t> lit_; ///< The move that the last step showed; none at the start of a turn.
    std::size_t revealed_ = 0;
    bool runs_ = false;
};

} // namespace

ScenePtr replay_scene(App& app, swamp::Match match, const Origin& origin, std::size_t shown) {
    return std::make_unique<ReplayScene>(app, std::move(match), origin, shown);
}

} // namespace swamp_game
