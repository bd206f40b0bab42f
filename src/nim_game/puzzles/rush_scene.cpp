#include "nim/puzzles/rush.hpp"
#include "nim_game/board/quiz_scene.hpp"
#include "nim_game/puzzles/scenes.hpp"
#include "nim_game/words/titles.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

/// Each answer brings the next board at once.
class RushScene final : public QuizScene {
public:
    RushScene(App& app, nim::Rush rush)
        : QuizScene(app, nim::board_of(rush.puzzle())), rush_(std::move(rush)),
          end_(app.context.now() + nim::Rush::seconds), best_before_(app.progress.get().puzzles.best_rush) {}

    std::string_view name() const override { return "rush"; }
    std::string status() const override { return fmt::format("rush ({})", counts_words(question())); }

    void tick() override {
        constexpr int last_seconds = 10;
        QuizScene::tick();
        const int left = seconds_left();
        if (left == 0 || rush_.is_struck_out()) {
            finish(false);
        } else if (std::exchange(told_, left) != left && (left <= last_seconds || left % 60 == 0)) {
            app_->context.play("tick");
            if (left >= last_seconds) {
                app_->context.announce(ui::Topic::notice, trn("{count} second left", "{count} seconds left", left));
            }
        }
    }

    void draw(ui::Gui& gui) override {
        QuizScene::draw(gui);
        gui.wake_at(end_ - seconds_left() + 1 + ui::tick_length);
    }

private:
    int seconds_left() const { return static_cast<int>(std::ceil(std::max(0.0, end_ - app_->context.now()))); }

    void finish(bool is_stopped) {
        replace(rush_end_scene(*app_, rush_, {.is_best = rush_.solved() > best_before_, .is_stopped = is_stopped}));
    }
    Page asking() override {
        const int left = seconds_left();
        return {.title = match().rule().name(),
                .banner = verbatim(fmt::format("{}:{:02}", left / 60, left % 60)),
                .thought = verdict_.empty() ? tr("Find a winning move. If there is none, go second!") : verdict_,
                .placard = {"stopwatch", tr("Solved: {number}").with("number", rush_.solved()),
                            tr("Misses: {number} of {total}")
                                .with("number", rush_.missed().size())
                                .with("total", nim::Rush::strikes)},
                .buttons = {.before = {back_button(tr("Stop"), "door", [this] { finish(true); })},
                            .after = {pass_button([this] { answer_with(std::nullopt); })}}};
    }

    void submit(const nim::Move& move) override { answer_with(move); }

    void answer_with(const std::optional<nim::Move>& move) {
        if (seconds_left() == 0 || rush_.is_struck_out()) {
            return;
        }
        const bool right = rush_.answer(move);
        verdict_ = right ? tr("Yes! Here is the next.") : tr("You missed that one. This is a new board.");
        app_->context.play(right ? "correct" : "wrong");
        app_->context.announce(ui::Topic::result, verdict_);
        if (rush_.solved() > app_->progress.get().puzzles.best_rush) {
            app_->progress.change([solved = rush_.solved()](Progress& progress) {
                progress.puzzles.best_rush = std::max(progress.puzzles.best_rush, solved);
            });
        }
        if (!rush_.is_struck_out()) {
            ask(nim::board_of(rush_.puzzle()));
        }
    }

    nim::Rush rush_;
    ui::Seconds end_;
    int best_before_;
    int told_ = nim::Rush::seconds;
    Phrase verdict_; ///< On the last answer.
};

} // namespace

ScenePtr rush_scene(App& app) {
    return std::make_unique<RushScene>(app, nim::Rush(app.random.next()));
}

} // namespace nim_game
