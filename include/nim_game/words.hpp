#pragma once

#include "nim_game/content.hpp"
#include "nim_game/table.hpp"

#include <string>

namespace nim_game {

struct OrganLook {
    std::string name;
    std::string art; ///< In assets/nim/art/organ, without the mood.
};

OrganLook organ_look(const nim::Rule& rule, std::size_t organ);

/// "Dr. NIM", "Nurse", "Player 2".
std::string opponent_name(nim::Opponent opponent);
/// "You", or "Player 1" when two people play; else the opponent's name.
std::string side_name(const nim::Setup& setup, nim::Side side);
/// "4 from the Lungs", "2 from both".
std::string move_words(const nim::Rule& rule, const nim::Position& position, const nim::Move& move);
/// "7 10 10".
std::string counts_words(const nim::Position& position);
/// "Classic", "Poisoned Drop", or its level's title.
std::string game_title(const Content& content, const Record& game);
/// "7. Triage".
std::string level_title(const Content& content, const nim::Level& level, Mode mode);

} // namespace nim_game
