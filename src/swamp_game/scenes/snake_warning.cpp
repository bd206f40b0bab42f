#include "swamp_game/actions.hpp"
#include "swamp_game/scenery.hpp"
#include "swamp_game/scenes.hpp"
#include "ui/scenes/question.hpp"

#include <fmt/format.h>

namespace swamp_game {

ScenePtr snake_warning_scene(int snakes, const std::function<void(bool)>& answer) {
    const std::string who = snakes == 1 ? "One snake has" : fmt::format("{} snakes have", snakes);
    return ui::question_scene(
        {.name = "snake-warning",
         .title = "End the turn?",
         .text = who + " not acted yet. A snake that waits becomes a frog.",
         .draw_picture = [](ui::Gui& gui, ui::Rect rect) { draw_hero(gui, rect, swamp::Kind::snake); },
         .safe = {"show", "Go back", [answer] { answer(false); }},
         .other = {"end-turn", "End turn", [answer] { answer(true); }, ui::Look::plain, action::end_turn}});
}

} // namespace swamp_game
