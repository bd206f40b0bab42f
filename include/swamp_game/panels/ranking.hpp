#pragma once

#include "swamp_game/roster.hpp"
#include "ui/column.hpp"

#include <vector>

namespace swamp_game {

struct Rank {
    swamp::Player player{};
    int place = 1; ///< Those who are level share one.
};

/// Winners first, and then as a stalemate would rank them. Those who are out come last.
std::vector<Rank> ranking_of(const swamp::State& state);
/// One player's line of a ranking. A winner wears a crown.
void draw_rank(ui::Column& column, const swamp::Match& match, const Roster& roster, const swamp::State& state,
               const Rank& rank);

} // namespace swamp_game
