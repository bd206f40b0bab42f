#include "nim_game/board/quiz_scene.hpp"
#include "nim_game/scenes.hpp"

namespace nim_game {
namespace {

class RetryScene : public QuizScene {
public:
    RetryScene(App& app, Record game) : QuizScene(app, game.match), before_(std::move(game)) {}

    std::string_view name() const override { return "retry"; }

private:
    Page asking() override {
        return {.title = tr("Try again"),
                .thought = tr("There is a winning move here. Can you find it?"),
                .buttons = {.before = {back_button(tr("Review"), "film", [this] { pop(); })}},
                .offers_xray = true};
    }

    Page judged(bool right) override {
        const ui::Button review{.id = "review",
                                .label = tr("Review"),
                                .on_press = [this] { pop(); },
                                .action = ui::action::back,
                                .icon = "film"};
        Page page{.title = tr("Try again"), .buttons = {.after = {review}}, .offers_xray = true};
        if (right) {
            page.thought = tr("Yes! That leaves a safe board, so the win is still yours.");
            page.buttons.main = {
                {.id = "play-on", .label = tr("Play on from here"), .on_press = [this] { play_on(); }}};
        } else {
            page.thought = refutation();
            page.buttons.main = {{.id = "again", .label = tr("Try again"), .on_press = [this] { ask(before_.match); }}};
        }
        page.buttons.main.front().look = ui::Look::primary;
        return page;
    }

    /// As a game of its own, since the one under review is kept as it was played.
    void play_on() {
        Record game = before_;
        game.match = match();
        app_->table.start(std::move(game));
        app_->banter.begin_game(match().setup().opponent);
        go_home(play_scene(*app_, match().moves().size()));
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
