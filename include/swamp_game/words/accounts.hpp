#pragma once

#include "core/phrase.hpp"
#include "swamp/match.hpp"

namespace swamp_game {

/// What the move with this index did.
Phrase account_of(const swamp::Match& match, std::size_t move);
/// The areas of a move, for whoever does not see them marked; empty for the end of a turn.
Phrase whereabouts_of(const swamp::Board& board, const swamp::Move& move);
/// Both of those, to be announced.
Phrase report_of(const swamp::Match& match, std::size_t move);
/// What a player did in their latest turn among the first `shown` moves; empty if they have had none.
Phrase last_turn_of(const swamp::Match& match, std::size_t shown, swamp::Player player, std::size_t most_deeds);

} // namespace swamp_game
