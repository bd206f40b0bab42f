#pragma once

#include "swamp_game/roster.hpp"

namespace swamp_game {

/// Who has won a finished game.
Phrase headline_of(const swamp::Match& match, const Roster& roster);
/// How it was decided.
Phrase reason_for_end(const swamp::Match& match);

} // namespace swamp_game
