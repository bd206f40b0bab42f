#pragma once

#include "swamp/match.hpp"

namespace swamp {

/// "ABC". Where a cell may have two letters, "A-B-C".
std::string home_text(const Board& board, Home home);
/// In any letter case. Throws core::InputError.
Home parse_home(const Board& board, std::string_view text);

/// A move as a few words, since a saved game may hold thousands: "home ABC", "fly A0", "A0 move A1",
/// "A0 displace A1 B0>B2", "end_turn" or "resign".
std::string move_text(const Board& board, const Move& move);
/// In any letter case. Whether it is legal is for the match to say. Throws core::InputError.
Move parse_move(const Board& board, std::string_view text);

} // namespace swamp
