#include "swamp_game/panels/scores.hpp"

#include "swamp_game/panels/ranking.hpp"
#include "swamp_game/scenes.hpp"

#include <utility>

namespace swamp_game {
namespace {

class ScoresScene : public ui::Scene {
public:
    ScoresScene(swamp::Match match, std::size_t shown) : match_(std::move(match)), shown_(shown) { set_focus("done"); }

    std::string_view name() const override { return "scores"; }
    bool is_overlay() const override { return true; }

    void draw(ui::Gui& gui) override {
        constexpr std::size_t most_deeds = 4;
        const swamp::State& state = match_.position_at(shown_).state;
        ui::dialog(gui, {.title = tr("Scores"), .prop = ui::Prop::signboard, .buttons = {done_button()}},
                   [&](ui::Column& column) {
                       for (const Rank& rank : ranking_of(state)) {
                           draw_rank(column, match_, state, rank);
                           column.text(news_of(match_, shown_, rank.player, most_deeds),
                                       ui::paragraph(ui::type::body, gui.skin().text));
                       }
                   });
    }

private:
    swamp::Match match_;
    std::size_t shown_;
};

} // namespace

ScenePtr scores_scene(swamp::Match match, std::size_t shown) {
    return std::make_unique<ScoresScene>(std::move(match), shown);
}

} // namespace swamp_game
