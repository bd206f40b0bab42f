#pragma once

#include "swamp/match.hpp"

// What the lot decides before the first move. A seed gives the same on every system and in every release.

namespace swamp {

/// The seats in the order of play. Throws core::InputError if the seat that is to be first is empty.
std::vector<Seat> order_of_play(const Setup& setup);
/// Before the first move. A fair start has dealt the homes.
Position opening_of(const Setup& setup, const Board& board);

} // namespace swamp
