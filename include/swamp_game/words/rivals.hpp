#pragma once

#include "core/phrase.hpp"
#include "swamp/strength.hpp"

namespace swamp_game {

Phrase name_of(swamp::Strength level);
/// How it plays, in one line.
Phrase description_of(swamp::Strength level);

} // namespace swamp_game
