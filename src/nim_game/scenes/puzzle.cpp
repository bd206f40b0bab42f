#include "core/calendar.hpp"
#include "nim/puzzles.hpp"
#include "nim_game/actions.hpp"
#include "nim_game/board/quiz_scene.hpp"
#include "nim_game/scenes.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/titles.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

nim::Match puzzle_of(App& app, PuzzleKind kind) {
    return nim::Match(kind == PuzzleKind::daily ? nim::daily_puzzle(app.today())
                                                : nim::streak_puzzle(app.progress.get().streak, app.random));
}

class PuzzleScene : public QuizScene {
public:
    PuzzleScene(App& app, PuzzleKind kind)
        : QuizScene(app, puzzle_of(app, kind)), kind_(kind), date_(core::date_key(app.today())) {}

    std::string_view name() const override { return "puzzle"; }

    std::string status() const override {
        return takes_input() ? fmt::format("puzzle ({})", counts_words(question())) : "";
    }

private:
    bool is_daily() const { return kind_ == PuzzleKind::daily; }

    Phrase title() const {
        if (is_daily()) {
            return tr("Daily board {date}").with("date", verbatim(date_));
        }
        return tr("Streak: {number}").with("number", app_->progress.get().streak);
    }

    Page asking() override {
        const ui::Button pass_button{.id = "pass",
                                     .label = tr("Let him start"),
                                     .on_press = [this] { pass(); },
                                     .action = action::pass,
                                     .reach = ui::Reach::pointer};
        return {.title = title(),
                .thought = tr("Find a winning move. If there is none, let him start!"),
                .buttons = {.before = {back_button(tr("Leave"), "door", [this] { pop(); })}, .after = {pass_button}}};
    }

    Page judged(bool right) override {
        Page page{.title = title(), .thought = right ? praise() : correction(), .offers_xray = true};
        const ui::Button leave{.id = "leave",
                               .label = tr("Leave"),
                               .on_press = [this] { pop(); },
                               .action = ui::action::back,
                               .icon = "door"};
        if (is_daily() && right) {
            page.buttons.main = {leave};
            return page;
        }
        page.buttons.main = {{.id = "next",
                              .label = is_daily() ? tr("Try again") : tr("Next puzzle"),
                              .on_press = [this] { next(); },
                              .look = ui::Look::primary}};
        page.buttons.after = {leave};
        return page;
    }

    bool was_safe() const { return match().rule().is_safe(question()); }

    Phrase praise() const {
        return was_safe() ? tr("Well spotted! That board was safe already, so whoever starts loses.")
                          : tr("Yes! You leave a safe board, and every move he has will spoil it.");
    }

    /// The daily board can be tried again, and so keeps its answer.
    Phrase correction() const {
        if (is_daily()) {
            return refutation();
        }
        const std::vector<nim::Move> winning = match().rule().winning_moves(question());
        if (winning.empty()) {
            return tr("That board was safe already. No move wins it: the answer was to let him start.");
        }
        const nim::Move& move = winning.front();
        return core::joined(
            {trn("A winning move was to take {count} {from}.", "A winning move was to take {count} {from}.", move.take)
                 .with("from", source_words(match().rule(), question(), move)),
             split_words(question(), move)});
    }

    void answered(bool right) override {
        app_->progress.change([right, daily = is_daily(), date = date_](Progress& progress) {
            if (!daily) {
                progress.streak = right ? progress.streak + 1 : 0;
                progress.best_streak = std::max(progress.best_streak, progress.streak);
                progress.puzzles_solved += right ? 1 : 0;
            } else if (right) {
                progress.daily_solved.insert(date);
            }
        });
    }

    void next() { replace(puzzle_scene(*app_, kind_)); }

    PuzzleKind kind_;
    std::string date_;
};

} // namespace

ScenePtr puzzle_scene(App& app, PuzzleKind kind) {
    return std::make_unique<PuzzleScene>(app, kind);
}

} // namespace nim_game
