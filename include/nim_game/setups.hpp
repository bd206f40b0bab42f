#pragma once

#include "core/phrase.hpp"
#include "nim/setup.hpp"

#include <optional>

namespace nim_game {

/// Why the setup cannot be played; none if it can.
std::optional<Phrase> fault_in(const nim::Setup& setup);
/// The next opponent, in either direction, who can play the setup.
nim::Opponent next_opponent(nim::Setup setup, int step);

} // namespace nim_game
