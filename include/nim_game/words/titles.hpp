#pragma once

#include "core/phrase.hpp"
#include "nim_game/content.hpp"
#include "nim_game/table.hpp"

#include <string>

namespace nim_game {

/// "7 10 10", for the window's title.
std::string counts_words(const nim::Position& position);
/// "Classic", "Poisoned Drop", or its level's title.
Phrase game_title(const Content& content, const Record& game);
/// "7. Triage".
Phrase level_title(const Content& content, const nim::Level& level, Mode mode);

} // namespace nim_game
