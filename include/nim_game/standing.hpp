#pragma once

#include "nim_game/content.hpp"
#include "nim_game/progress.hpp"
#include "nim_game/table.hpp"

#include <cstddef>
#include <string>

namespace nim_game {

// How far a player has come, and what a game can earn.

/// How many levels there are up to the furthest that is won.
std::size_t levels_passed(const Content& content, const Progress& progress);
/// The level after the furthest that is won; after the last, the first that is not won, or else the last.
std::size_t next_level(const Content& content, const Progress& progress);
/// The latest that the player has met, in a lab or a level.
nim::Skill known_skill(const Content& content, const Progress& progress);

/// Gives a level the hearts, or the loss, of a game that has ended.
void credit_game(Progress& progress, const Origin& origin, bool won, bool helped);

enum class Prize { none, heart, star };
/// What help would cost now.
Prize prize_at_stake(const Record& game, const Progress& progress);

/// True once for each key and player.
bool is_first_sight(core::Ledger<Progress>& progress, const std::string& key);

} // namespace nim_game
