#pragma once

#include "core/phrase.hpp"
#include "nim/hints.hpp"

namespace nim_game {

/// One step of the hint for this position.
Phrase hint_words(const nim::Rule& rule, const nim::Position& position, const nim::Hint& hint,
                  const nim::HintStep& step);

} // namespace nim_game
