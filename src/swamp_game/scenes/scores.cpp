#include "swamp/ranking.hpp"
#include "swamp_game/words/standing.hpp"

#include "swamp_game/panels/ranking.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/accounts.hpp"

#include <utility>

namespace swamp_game {
namespace {

class ScoresScene : public ui::Scene {
public:
    ScoresScene(swamp::Match match, Roster roster, std::size_t shown)
        : match_(std::move(match)), roster_(std::move(roster)), shown_(shown) {
        set_focus("done");
    }

    std::string_view name() const override { return "scores"; }
    bool is_overlay() const override { return true; }

    void draw(ui::Gui& gui) override {
        const swamp::State& state = match_.position_at(shown_).state;
        ui::dialog(gui, {.title = tr("Scores"), .prop = ui::Prop::signboard, .buttons = {done_button()}},
                   [&](ui::Column& column) {
                       for (const swamp::Rank& rank : swamp::ranking_of(state)) {
                           draw_rank(column, match_, roster_, state, rank);
                           const Phrase news = news_of(match_, shown_, rank.player, all_deeds);
                           const bool is_of_a_turn = !news.empty() && !state.of(rank.player).empty();
                           column.text(is_of_a_turn ? tr("Last turn: {deeds}").with("deeds", news) : news,
                                       ui::paragraph(ui::type::body, gui.skin().text));
                       }
                   });
    }

private:
    swamp::Match match_;
    Roster roster_;
    std::size_t shown_;
};

} // namespace

ScenePtr scores_scene(swamp::Match match, Roster roster, std::size_t shown) {
    return std::make_unique<ScoresScene>(std::move(match), std::move(roster), shown);
}

} // namespace swamp_game
