#pragma once

#include "core/phrase.hpp"
#include "school/demonstration.hpp"

namespace nim_game {

/// "Bags", "Verdict".
Phrase step_name(const school::Demonstration& shown, school::Reveal step);

/// What the step that is uncovered shows. Empty for the bare board.
Phrase step_words(const school::Demonstration& shown);

/// How the class's game stands.
Phrase class_game_words(const school::Demonstration& shown, const std::optional<nim::Move>& marked, bool has_clicker);

} // namespace nim_game
