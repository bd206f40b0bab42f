#pragma once

#include "swamp_game/panels/race.hpp"
#include "swamp_game/words/lessons.hpp"
#include "ui/gui.hpp"

namespace swamp_game {

/// A lesson's text, which may scroll, and the frog who says its task or its praise. `race` is the learner's.
void draw_lesson(ui::Gui& gui, ui::Rect room, const LessonWords& lesson, swamp::Verdict verdict, const Race& race);

} // namespace swamp_game
