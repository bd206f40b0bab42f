#pragma once

#include "core/phrase.hpp"
#include "swamp/match.hpp"
#include "swamp/threats.hpp"
#include "swamp_game/progress.hpp"
#include "swamp_game/roster.hpp"

#include <span>
#include <string>

namespace swamp_game {

/// The window's title after "Swamp: ", which no language changes.
std::string status_of(const swamp::Match& match, const swamp::Position& position);
/// "Your turn", "Red's turn".
Phrase turn_of(const swamp::Setup& setup, swamp::Seat seat);
/// The same, but one of several people is called by their name.
Phrase turn_of(const swamp::Setup& setup, const Roster& roster, swamp::Seat seat);
/// Everyone's animals, once play has begun, and whose turn it is; empty when the game is over.
Phrase outlook_of(const swamp::Match& match, const swamp::Position& position);
/// What the person to move should know first: that it is their turn, where several play; who has resigned; and what
/// they have lost. It may be empty.
Phrase briefing_of(const swamp::Match& match, const Roster& roster);
Phrase captures_of(const swamp::State& state, swamp::Player player);
/// "12 animals".
Phrase headcount_of(const swamp::State& state, swamp::Player player);
/// "Blue's frog can capture 3 flies."
Phrase warning_of(const swamp::Match& match, const swamp::State& state, const swamp::Threat& threat);
/// Each warning with its areas.
Phrase dangers_of(const swamp::Match& match, const swamp::State& state, std::span<const swamp::Threat> threats);
/// What the rings round an enemy's range mean to the player to move.
Phrase reach_of(const swamp::Match& match, swamp::Area enemy);

/// "Won 3, lost 1"; empty before the first game.
Phrase record_of(const Results& results);

/// "Round 3", "Setting up".
Phrase round_of(const swamp::Position& position);
/// What a player did last, or that they are out. `most_extras` is as for `tally_of`.
Phrase news_of(const swamp::Match& match, std::size_t shown, swamp::Player player, std::size_t most_extras);
/// The same as a change in their count, for a place with no room for the deeds.
Phrase growth_of(const swamp::Match& match, std::size_t shown, swamp::Player player);

} // namespace swamp_game
