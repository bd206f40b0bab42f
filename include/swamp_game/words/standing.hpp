#pragma once

#include "core/phrase.hpp"
#include "swamp/match.hpp"
#include "swamp/threats.hpp"

#include <span>
#include <string>

namespace swamp_game {

/// The window's title after "Swamp: ", which no language changes.
std::string status_of(const swamp::Match& match, const swamp::Position& position);
/// "Your turn", "Red's turn".
Phrase turn_of(const swamp::Setup& setup, swamp::Seat seat);
/// Everyone's animals, once play has begun, and whose turn it is; empty when the game is over.
Phrase outlook_of(const swamp::Match& match, const swamp::Position& position);
Phrase captures_of(const swamp::State& state, swamp::Player player);
/// The areas of the animals that are threatened.
Phrase dangers_of(const swamp::Board& board, std::span<const swamp::Threat> threats);

/// Who has won a finished game.
Phrase headline_of(const swamp::Match& match);
/// How it was decided.
Phrase reason_for_end(const swamp::Match& match);

} // namespace swamp_game
