#pragma once

#include "core/phrase.hpp"
#include "nim/worksheet.hpp"

namespace nim_game {

/// What a worksheet says about its topic.
struct TopicWords {
    Phrase name;
    Phrase age;
    Phrase rule;
    Phrase tip;
    Phrase task;
};

TopicWords worksheet_words(nim::Topic topic);

/// "A" for the first.
Phrase row_letter(std::size_t row);
/// For the key. It lists every winning move.
Phrase exercise_answer(const nim::Exercise& exercise);
/// What the worked example's move is, and why.
Phrase example_answer(const nim::Worksheet& sheet);

} // namespace nim_game
