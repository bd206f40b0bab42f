#pragma once

#include "core/phrase.hpp"
#include "swamp/match.hpp"

// The board in words, for a player who cannot see it.
namespace swamp_game {

/// Where everyone's animals stand: "Red's fly: A0 and B1."
Phrase census_of(const swamp::Match& match, const swamp::State& state);
/// The counts, the turn, the census, any dangers that are shown, and how the tiles lie.
Phrase whole_board_of(const swamp::Match& match, const swamp::Position& position, Phrase dangers);
/// The census if that is short, and otherwise the counts.
Phrase glance_at(const swamp::Match& match, const swamp::Position& position);
/// Each move of the latest turn among the first `shown` moves.
Phrase recap_of(const swamp::Match& match, std::size_t shown);

/// An area and its neighbours, each with its ground and its animal.
Phrase surroundings_of(const swamp::Match& match, const swamp::State& state, swamp::Area area);
/// A home and its areas.
Phrase surroundings_of(const swamp::Match& match, swamp::Home home);
/// What a ready animal of the player to move can do, and where.
Phrase options_of(const swamp::Match& match, swamp::Area animal);
Phrase prey_words(const swamp::Board& board, swamp::AreaSet prey);
/// Where an enemy could go now.
Phrase range_words(const swamp::Match& match, swamp::Area enemy);

} // namespace swamp_game
