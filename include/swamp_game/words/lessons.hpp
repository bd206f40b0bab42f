#pragma once

#include "swamp_game/content.hpp"

namespace swamp_game {

struct LessonWords {
    Phrase title;
    Phrase text;
    Phrase task;
    Phrase praise;
    bool counts_areas = false; ///< It is won on areas, so their count is worth showing.
};

/// A lesson's own, or those for a puzzle's goal.
LessonWords words_of(const swamp::Lesson& lesson);
/// Of a puzzle's grade.
Phrase name_of_grade(int grade);
/// "Lesson 2/14".
Phrase place_in(Course course, std::size_t index, std::size_t count);
/// The same for the window's title, which no language changes.
std::string status_in(Course course, std::size_t index, std::size_t count);
/// What went wrong in a match that has missed the goal with its last move.
Phrase correction_for(const swamp::Lesson& lesson, const swamp::Match& match);

} // namespace swamp_game
