#include "swamp/turns.hpp"
#include "swamp_game/actions.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/words/names.hpp"
#include "ui/scenes/question.hpp"

namespace swamp_game {

ScenePtr snake_warning_scene(int snakes, const std::function<void(bool)>& answer) {
    return ui::question_scene(
        {.name = "snake-warning",
         .title = tr("End the turn?"),
         .text = trn("{count} snake has not acted yet. A snake that waits becomes a frog.",
                     "{count} snakes have not acted yet. A snake that waits becomes a frog.", snakes),
         .draw_picture = [](ui::Gui& gui, ui::Rect rect) { draw_hero(gui, rect, swamp::Kind::snake); },
         .safe = {"show", tr("Go back"), [answer] { answer(false); }},
         .other = {"end-turn", tr("End turn"), [answer] { answer(true); }, ui::Look::plain, action::end_turn}});
}

ScenePtr resign_scene(const swamp::Match& match, const Roster& roster, std::function<void()> resign) {
    const Sitter& sitter = roster[match.seat_of(match.state().to_move)];
    const bool ends =
        swamp::branch_of(match, match.moves().size(), std::array<swamp::Move, 1>{swamp::Resign{}}).state().is_over();
    Phrase who = swamp::only_person(match.setup()) ? tr("You give up, and lose.")
                                                   : tr("{name} gives up, and loses.").with("name", sitter.name);
    if (match.state().format.teams) {
        who = tr("{team} give up, and lose.").with("team", name_of_side(match, match.state().to_move));
    }
    return ui::question_scene(
        {.name = "resign",
         .title = tr("Resign?"),
         .text = core::joined({who, ends ? Phrase() : tr("Those animals leave the board, and the others play on.")}),
         .draw_picture = [](ui::Gui& gui, ui::Rect rect) { draw_hero(gui, rect, swamp::Kind::frog, "sad"); },
         .safe = {.id = "play-on", .label = tr("Play on")},
         .other = {.id = "resign", .label = tr("Resign"), .on_press = std::move(resign), .icon = "flag"}});
}

} // namespace swamp_game
