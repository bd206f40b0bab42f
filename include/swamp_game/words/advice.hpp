#pragma once

#include "core/phrase.hpp"
#include "swamp/advice.hpp"

namespace swamp_game {

/// The rule of an action, in a few words.
Phrase help_for(swamp::Kind kind, swamp::Verb verb);
/// Why an animal cannot take an action where it stands.
Phrase obstacle_to(swamp::Kind kind, swamp::Verb verb);
/// "Evolve and eat".
Phrase label_of(const swamp::Board& board, const swamp::State& state, const swamp::Action& action);
/// A hint for the player to move, and why.
Phrase advice_for(const swamp::Match& match, const swamp::Advice& advice);

} // namespace swamp_game
