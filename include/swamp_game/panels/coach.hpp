#pragma once

#include "swamp_game/words/lessons.hpp"
#include "ui/gui.hpp"

namespace swamp_game {

/// A lesson's text, which may scroll, and the frog who says its task or its praise. The learner holds so many `areas`.
void draw_lesson(ui::Gui& gui, ui::Rect room, const LessonWords& lesson, swamp::Verdict verdict, int areas);

} // namespace swamp_game
