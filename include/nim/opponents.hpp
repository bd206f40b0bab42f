#pragma once

#include "core/random.hpp"
#include "nim/match.hpp"

namespace nim {

/// The move of the setup's computer opponent in a position that is not over.
Move choose_move(const Setup& setup, const Rule& rule, const Position& position, core::Random& random);

/// The same in a match that is not over. The same setup and moves always get the same reply.
Move reply(const Match& match);

} // namespace nim
