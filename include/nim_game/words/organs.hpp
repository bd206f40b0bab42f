#pragma once

#include "core/phrase.hpp"
#include "nim/rule.hpp"

#include <string>

namespace nim_game {

struct OrganLook {
    Phrase name;
    Phrase from;     ///< "from the Lungs".
    Phrase look_at;  ///< "Look at the Lungs."
    std::string art; ///< In assets/nim/art/organ, without the mood.
};

OrganLook organ_look(const nim::Rule& rule, std::size_t organ);

/// "from the Lungs", "from both".
Phrase source_words(const nim::Rule& rule, const nim::Position& position, const nim::Move& move);
/// "3 from the Lungs", "7 split into 3 and 4".
Phrase move_gist(const nim::Rule& rule, const nim::Position& position, const nim::Move& move);
/// Fills {run}, {first} and {second} with a pile and the two that the move leaves of it.
Phrase with_parts(Phrase sentence, const nim::Position& position, const nim::Move& move);

/// A sentence on the two runs that a move leaves in a vein; empty if it leaves no two.
Phrase split_words(const nim::Rule& rule, const nim::Position& position, const nim::Move& move);
/// "Marked: 2 drops from the Lungs."
Phrase marks_words(const nim::Rule& rule, const nim::Position& position, const nim::Move& move);
/// "7 drops", with its runs if it is split, and its condition.
Phrase contents_words(const nim::Rule& rule, const nim::Position& position, std::size_t organ);
/// "Lungs: 7 drops".
Phrase organ_words(const nim::Rule& rule, const nim::Position& position, std::size_t organ);
/// A sentence on what every organ holds.
Phrase board_words(const nim::Rule& rule, const nim::Position& position);
/// The same without the organs' conditions, which no move changes.
Phrase counts_on_board(const nim::Rule& rule, const nim::Position& position);

} // namespace nim_game
