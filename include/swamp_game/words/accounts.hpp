#pragma once

#include "core/phrase.hpp"
#include "swamp/turns.hpp"

namespace swamp_game {

/// What the move with this index did.
Phrase account_of(const swamp::Match& match, std::size_t move);
/// The areas of a move, for whoever does not see them marked; empty for the end of a turn.
Phrase whereabouts_of(const swamp::Board& board, const swamp::Move& move);
/// Both of those, to be announced.
Phrase report_of(const swamp::Match& match, std::size_t move);

inline constexpr std::size_t all_deeds = 8;
/// What the moves of play from `first` up to `end` did. It tells all that added or removed an animal, so that it adds
/// up, and so many other kinds of deed.
Phrase tally_of(const swamp::Match& match, std::size_t first, std::size_t end, std::size_t most_extras);
/// "Round 3, Blue".
Phrase name_of(const swamp::Match& match, const swamp::Turn& turn);

} // namespace swamp_game
