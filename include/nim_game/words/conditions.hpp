#pragma once

#include "nim/condition.hpp"
#include "nim/grip.hpp"
#include "nim/position.hpp"
#include "nim/rule.hpp"

namespace nim_game {

/// How a move is made in one organ: "Take exactly 1, 3 or 4."
Phrase grip_words(const nim::Grip& grip);
Phrase condition_words(const nim::Condition& condition);
/// "Prescription 1, 3, 4".
Phrase condition_title(const nim::Condition& condition);
/// The rule of an organ on a board of conditions, and what to press: "Double Clot: pick two drops side by side."
Phrase condition_instruction(const nim::Rule& rule, const nim::Pile& pile);
/// What a marked move does to a rising cap, or to a worth if that is `charted`. Otherwise empty.
Phrase outcome_words(const nim::Rule& rule, const nim::Position& position, const nim::Move& move, nim::Count charted);
/// How a pile comes by its worth.
Phrase worth_words(nim::Ailment ailment);

/// "3+4", of what a move leaves of one pile.
Phrase parts_words(const nim::Counts& parts);

/// What charts are for.
Phrase charts_advice();

/// Of a chart that is filled in as far as it goes.
Phrase whole_chart_words(const nim::Condition& condition);

} // namespace nim_game
