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
/// What the proposed rest of a turn does, and what it costs. Only with `warns` does that take in the enemy's reach.
Phrase offer_of(const swamp::Match& match, std::span<const swamp::Move> moves, bool warns);
/// A hint for the player to move, and why.
Phrase advice_for(const swamp::Match& match, const swamp::Advice& advice);

} // namespace swamp_game
