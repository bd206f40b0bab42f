#pragma once

#include "core/phrase.hpp"
#include "nim/match.hpp"

namespace nim_game {

/// Who a side is. Each has sentences of its own, because in most languages the verb must agree.
enum class Who { you, far_friend, player_1, player_2, named, intern, nurse, resident, surgeon, nim };

struct Party {
    Party(Who kind, Phrase own_name = {}) : who(kind), name(std::move(own_name)) {}

    Who who;
    Phrase name; ///< Of one who is `named`.

    bool operator==(Who other) const { return who == other; }
};

Who who_is(nim::Opponent opponent);
Party who_is(const nim::Setup& setup, nim::Side side);

Phrase name_of(const Party& party);
/// "vs Nurse", "Two players", "Ann and Bo".
Phrase versus_words(const nim::Setup& setup);
/// "YOUR TURN".
Phrase turn_banner(const Party& party);
/// "Your turn."
Phrase turn_words(const Party& party);
/// "You took 4", beside the organ.
Phrase taking_note(const Party& party, nim::Count drops);
Phrase pumping_note(const Party& party, nim::Count drops);
/// "You took 4 from the Lungs.", of the move with this index.
Phrase move_words(const nim::Match& match, std::size_t index);
/// The same for a move that punishes a mistake.
Phrase punishment_words(const nim::Match& match, std::size_t index);
/// "You hold the win."
Phrase holder_words(const Party& party);
/// "You took the last drop."
Phrase last_drop_words(const Party& party);
/// "You win!"
Phrase winner_words(const Party& party);
/// "You won in 5 moves".
Phrase won_in_words(const Party& party, std::size_t moves);

} // namespace nim_game
