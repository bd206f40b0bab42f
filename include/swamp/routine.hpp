#pragma once

#include "swamp/match.hpp"

// The plain part of a turn, which takes no judgement.

namespace swamp {

/// The first of Verb::eat, for a meal by any action, Verb::double_up and Verb::evolve that an animal can make.
std::optional<Verb> opportunity_of(const Board& board, const State& state, Area animal);
/// The ready animals that have one.
AreaSet with_opportunities(const Board& board, const State& state);
/// How many animals waited in spite of one, in the moves from `first` on.
int opportunities_missed(const Match& match, std::size_t first);

/// The rest of a turn in play. Frogs and snakes eat, as many flies double as can, those that are left evolve where
/// they can, and snakes move so as to stay snakes. It never exchanges, and but for those snakes heeds no danger.
std::vector<Move> routine_of(const Board& board, const State& state);

} // namespace swamp
