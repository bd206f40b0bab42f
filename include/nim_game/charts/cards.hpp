#pragma once

#include "nim/condition.hpp"
#include "nim/position.hpp"
#include "nim/setup.hpp"
#include "nim/skills.hpp"
#include "nim_game/progress.hpp"
#include "ui/column.hpp"

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace nim_game {

/// What there is to know about one condition.
struct ConditionCard {
    std::string art;
    Phrase title;
    Phrase rule;
    Phrase method;                        ///< How its worths are found.
    nim::Skill skill = nim::Skill::chart; ///< Whose lab teaches it.

    nim::Condition condition;
    std::size_t organ = 0; ///< The first that has it.
    nim::Count needed = 0; ///< How far the board needs its chart.
    nim::Counts worths;    ///< As far as they may be seen.

    Phrase why_shut;               ///< Why its chart cannot be filled in now.
    std::function<bool()> on_open; ///< Asked before its chart opens. False if it must not.
};

ConditionCard card_of(const nim::Condition& condition);

/// One for each different condition on the board, other than plain Nim. None has its worths yet.
std::vector<ConditionCard> cards_of(const nim::Setup& setup);

/// With the worths that the notebook has.
std::vector<ConditionCard> with_notes(std::vector<ConditionCard> cards, const Progress& progress);

/// Its picture, its name and its rule.
void write_condition(ui::Column& column, const ConditionCard& card);

} // namespace nim_game
