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
        return {tr("Try again"),
                tr("There is a winning move here. Can you find it?"),
                {back_button(tr("Review"), [this] { pop(); }), end_turn_button()},
                true};
    }

    Page judged(bool right) override {
        const ui::Button review{"review", tr("Review"), [this] { pop(); }, ui::Look::plain, ui::action::back};
        if (!right) {
            return {tr("Try again"),
                    refutation(),
                    {{"again", tr("Try again"), [this] { ask(before_.match); }, ui::Look::primary}, review},
                    true};
        }
        return {tr("Try again"),
                tr("Yes! That leaves a safe board, so the win is still yours."),
                {{"play-on", tr("Play on from here"), [this] { play_on(); }, ui::Look::primary}, review},
                true};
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
