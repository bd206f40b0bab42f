#include "nim/boards.hpp"
#include "nim/review.hpp"
#include "nim_game/result/result_scene.hpp"
#include "nim_game/standing.hpp"
#include "nim_game/words/sides.hpp"
#include "nim_game/words/titles.hpp"

#include <algorithm>
#include <optional>

namespace nim_game {
namespace {

constexpr const char* first_loss = "first-loss";

bool is_newcomers_loss(const Progress& progress, const Record& game) {
    const nim::Setup& setup = game.match.setup();
    const bool is_classic =
        game.origin.mode == Mode::quick && nim::is_classic(setup) && setup.opponent == nim::Opponent::nim;
    return is_classic && game.match.winner() == nim::Side::opponent &&
           std::ranges::none_of(progress.levels, [](const auto& level) { return level.second.won; });
}

class FreeResult final : public ResultScene {
public:
    explicit FreeResult(App& app)
        : ResultScene(app), last_chance_(last_chance(game_.match, nim::Side::player)),
          offers_help_(is_newcomers_loss(app.progress.get(), game_) && is_first_sight(app.progress, first_loss)) {
        open(core::joined({account(), score_words(setup(), score())}), offers_help_);
    }

private:
    void write_card(ui::Column& column, float height) override {
        write_title(column, headline());
        if (const Phrase match_score = score_words(setup(), score()); !match_score.empty()) {
            write_title(column, match_score);
        }
        const float offers = offers_help_ ? 2 * (ui::extent::control + ui::space::small) : 0;
        write_text(column, account(), height - column.height() - ui::space::small - offers);
        if (offers_help_) {
            write_offers(column);
        }
    }

    void write_offers(ui::Column& column) {
        ui::button(column.gui(), column.take(ui::extent::control),
                   {.id = "learn",
                    .label = tr("Learn his secret"),
                    .on_press = [this] { go_home(story_mode(*app_)); },
                    .look = ui::Look::active,
                    .icon = "map",
                    .state = ui::ControlState{}});
        column.gap(ui::space::small);
        ui::button(column.gui(), column.take(ui::extent::control),
                   {.id = "easier",
                    .label = tr("An easier opponent"),
                    .on_press = [this] { new_board(nim::Opponent::intern); },
                    .icon = "heart"});
    }

    Phrase headline() const {
        if (is_duel() || game_.online) {
            return tr("Well played!");
        }
        if (offers_help_) {
            return tr("Good try!");
        }
        return won_ ? tr("Patient saved!") : tr("All bottled up!");
    }

    Phrase account() const {
        if (offers_help_) {
            return tr("Dr. NIM wins because he knows a secret. You can learn it too!");
        }
        const Party last = who_is(setup(), game_.match.mover_at(game_.match.moves().size() - 1));
        const Phrase poison = setup().variant.misere ? tr("the last drop", "It was poisoned.") : Phrase();
        const bool is_stuck = !nim::is_empty(game_.match.position());
        return core::joined(
            {is_stuck ? tr("No move is left, and the last move wins.") : last_drop_words(last), poison, moral()});
    }

    Phrase moral() const {
        if (is_duel() || game_.online) {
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

    std::vector<ui::Button> buttons() override {
        std::vector<ui::Button> row{{"rematch", tr("Rematch"), [this] { start(setup()); }}};
        if (game_.online) {
            row = ui::ending_buttons(*app_, *this);
        } else if (!offers_help_) {
            // Whoever starts may have a sure win, so two who keep score are led to take turns.
            row.insert(is_duel() ? row.begin() : row.end(), {"swap", tr("Swap sides"), [this] { swap_sides(); }});
            row.push_back({"new-board", tr("New board"), [this] { new_board(setup().opponent); }});
        }
        row.push_back(review_button());
        if (!game_.online && app_->table.can_undo()) {
            row.push_back({"undo", tr("Undo"), [this] { undo(); }, ui::Look::plain, ui::action::undo});
        }
        row.push_back({"title", app_->desk.is_open() ? tr("My tasks") : tr("the first screen", "Title"),
                       [this] { go_home(); }, ui::Look::plain, ui::action::back});
        return row;
    }

    void swap_sides() {
        nim::Setup next = setup();
        next.starter = nim::other(next.starter);
        start(next);
    }

    void new_board(nim::Opponent opponent) {
        nim::Setup next = setup();
        next.opponent = opponent;
        start(nim::with_new_board(next, app_->random));
    }

    std::optional<std::size_t> last_chance_;
    bool offers_help_;
};

} // namespace

ScenePtr free_result(App& app) {
    return std::make_unique<FreeResult>(app);
}

} // namespace nim_game
