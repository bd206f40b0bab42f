#pragma once

#include "nim/shift/shift.hpp"
#include "nim_game/app.hpp"

#include <cstdint>
#include <optional>

namespace nim_game {

// A shift is saved in the player's progress before each deed is shown.

/// In place of any that is open.
nim::Shift begin_shift(App& app, std::uint64_t seed, int grade);

/// As it is on disk now. None, with a notice of why, if there is none or it cannot be played.
std::optional<nim::Shift> saved_shift(App& app);

/// Does a deed that is allowed. False, having done nothing, if another copy of the program has moved the shift on.
bool commit(App& app, nim::Shift& shift, const nim::Deed& deed);

/// Whether Continue means the shift, and not a game.
bool continues_shift(App& app);

/// The player has moved in a game.
void put_shift_aside(App& app);

/// The highest that may be played.
int open_grade(const App& app);

} // namespace nim_game
