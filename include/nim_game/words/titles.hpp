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
/// "Task 3", from its index.
Phrase task_title(std::size_t task);
/// "Ann: 2 · Bo: 1". Empty while there is neither a name nor a win.
Phrase score_words(const nim::Setup& setup, const std::array<std::size_t, 2>& score);
/// "7. Triage".
Phrase level_title(const Content& content, const nim::Level& level, Mode mode);

} // namespace nim_game
