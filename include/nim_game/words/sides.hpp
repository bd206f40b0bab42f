#pragma once

#include "core/phrase.hpp"
#include "nim/match.hpp"

namespace nim_game {

/// Who a side is. Each has sentences of its own, because in most languages the verb must agree.
enum class Who { you, far_friend, player_1, player_2, intern, nurse, resident, surgeon, nim };

Who who_is(nim::Opponent opponent);
Who who_is(const nim::Setup& setup, nim::Side side);

Phrase name_of(Who who);
/// "vs Nurse", "Two players".
Phrase versus_words(nim::Opponent opponent);
/// "YOUR TURN".
Phrase turn_banner(Who who);
/// "Your turn."
Phrase turn_words(Who who);
/// "You took 4", beside the organ.
Phrase taking_note(Who who, nim::Count drops);
Phrase pumping_note(Who who, nim::Count drops);
/// "You took 4 from the Lungs.", of the move with this index.
Phrase move_words(const nim::Match& match, std::size_t index);
/// The same for a move that punishes a mistake.
Phrase punishment_words(const nim::Match& match, std::size_t index);
/// "You hold the win."
Phrase holder_words(Who who);
/// "You took the last drop."
Phrase last_drop_words(Who who);
/// "You win!"
Phrase winner_words(Who who);
/// "You won in 5 moves".
Phrase won_in_words(Who who, std::size_t moves);

} // namespace nim_game
