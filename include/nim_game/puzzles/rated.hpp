#pragma once

#include "nim/puzzles/puzzle.hpp"
#include "nim_game/app.hpp"

#include <cstdint>

namespace nim_game {

/// The one that waits for its answer, so that leaving and coming back brings no other.
nim::Puzzle waiting_puzzle(App& app);
/// An answer to the rated puzzle of this seed.
void mark_rated(Progress& progress, std::uint64_t seed, int difficulty, bool right);

} // namespace nim_game
