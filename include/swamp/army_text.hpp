#pragma once

#include "swamp/board.hpp"
#include "swamp/state.hpp"

namespace swamp {

/// A player's animals in one line, each kind before its areas, with a star on the spent: "fly A0 A1* snake J2".
std::string army_text(const Board& board, const State& state, Player player);
/// Adds them to `state`. In any letter case. Throws core::InputError.
void put_army(const Board& board, State& state, Player player, std::string_view text);

} // namespace swamp
