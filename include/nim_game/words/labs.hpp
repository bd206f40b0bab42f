#pragma once

#include "core/phrase.hpp"
#include "nim/labs/toys.hpp"
#include "nim/skills.hpp"

namespace nim_game {

/// What the host says of a try, once its moves have been played out; empty if nothing.
Phrase remark_words(const nim::Rule& rule, nim::Skill skill, const nim::Toy& toy, const nim::Reaction& reaction);
/// What the toy holds, for someone who cannot see it.
Phrase toy_words(const nim::Rule& rule, const nim::Toy& toy);
/// "Take 2 from the Lungs".
Phrase try_words(const nim::Rule& rule, const nim::Position& position, const nim::Move& move);
Phrase taking_instruction(const nim::Rule& rule);
/// "Bag of 4".
Phrase bag_words(nim::Count size);
Phrase loose_drops_words(const nim::Pack& toy);
/// "7 = 4 + ?", and once all are packed, "7 = 4 + 2 + 1".
Phrase packing_words(nim::Count drops, nim::Count packed);

} // namespace nim_game
