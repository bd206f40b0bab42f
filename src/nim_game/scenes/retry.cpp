#include "nim_game/board/quiz_scene.hpp"
#include "nim_game/charts/notes.hpp"
#include "nim_game/result/explanation.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/reasons.hpp"

#include <optional>
#include <utility>

namespace nim_game {
namespace {

class RetryScene : public QuizScene {
public:
    RetryScene(App& app, Record game) : QuizScene(app, game.match), before_(std::move(game)) {}

    std::string_view name() const override { return "retry"; }

private:
    std::string_view ward() const override { return app_->ward_of(before_.origin); }
    nim::Skill known() const override { return skill_for(*app_, before_.match, before_.origin); }

    Page asking() override {
        return {.title = tr("Try again"),
                .banner = tr("FIND THE WIN"),
                .thought = tr("There is a winning move here. Can you find it?"),
                .buttons = {.before = {back_button(tr("Review"), "film", [this] { pop(); })}},
                .charted = story_charts(app_->progress.get(), match().setup()),
                .offers_xray = true};
    }

    void answered(bool right) override {
        if (right) {
            const nim::Reason reason = nim::why_safe(match().rule(), match().position());
            if (reason.is_taught(known()) && nim::is_about_bags(reason.insight)) {
                show_xray();
            }
        }
    }

    Page judged(bool right) override {
        const ui::Button review{.id = "review",
                                .label = tr("Review"),
                                .on_press = [this] { pop(); },
                                .action = ui::action::back,
                                .icon = "film"};
        Page page{.title = tr("Try again"),
                  .thought = right ? praise() : refutation(),
                  .buttons = {.after = {review}},
                  .offers_xray = right,
                  .shows_why = !right};
        if (!right) {
            page.buttons.main = {{.id = "again", .label = tr("Try again"), .on_press = [this] { ask(before_.match); }}};
        } else if (before_.origin.mode == Mode::exam) {
            // An exam's board is played once, and is reviewed from the exam's page.
            page.buttons.main = {{.id = "exam", .label = tr("Back to the exam"), .on_press = [this] { pop(2); }}};
        } else if (before_.origin.mode == Mode::shift) {
            page.buttons.main = {{.id = "shift", .label = tr("Back to the shift"), .on_press = [this] { pop(2); }}};
        } else {
            page.buttons.main = {
                {.id = "play-on", .label = tr("Play on from here"), .on_press = [this] { play_on(); }}};
        }
        page.buttons.main.front().look = ui::Look::primary;
        return page;
    }

    Phrase praise() const {
        const nim::Rule& rule = match().rule();
        return core::joined(
            {tr("Yes, that wins!"), reason_words(rule, nim::why_safe(rule, match().position()), known())});
    }

    /// As a game of its own, since the one under review is kept as it was played.
    void play_on() {
        Record game = before_;
        game.match = match();
        go_home(continued_game(*app_, std::move(game)));
    }

    Record before_;
};

} // namespace

ScenePtr retry_scene(App& app, const Record& game, std::size_t move) {
    Record before{{game.match, {}}, game.origin};
    before.match.rewind(move);
    before.played = before.helped = before.recorded = true;
    return std::make_unique<RetryScene>(app, std::move(before));
}

} // namespace nim_game
