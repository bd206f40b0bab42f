#pragma once

#include "core/phrase.hpp"
#include "swamp/match.hpp"
#include "swamp_game/words/rivals.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace swamp_game {

/// "Red". Like "Red's fly", it stands alone or as the subject of a sentence.
Phrase name_of(swamp::Seat seat);
Phrase name_of(swamp::Seat seat, swamp::Kind kind);
Phrase name_of(const swamp::Match& match, swamp::Player player);
/// The same, or "Red and Yellow" for a team.
Phrase name_of_side(const swamp::Match& match, swamp::Player player);
Phrase name_of(swamp::Kind kind);
Phrase name_of(swamp::Verb verb);
/// "A0, dirt, Red's fly".
Phrase name_of(const swamp::Match& match, const swamp::State& state, swamp::Area area);
/// "Home on tiles A, B and C".
Phrase name_of(const swamp::Board& board, swamp::Home home);
/// "Board 7".
Phrase name_of(const swamp::Setup& setup);

/// "2 frogs and 1 fly", from a count for each kind; empty if there are none.
Phrase count_of_kinds(const std::array<int, 3>& counts);
/// What `pose_of` gives, in words.
Phrase condition_of(swamp::Kind kind, std::string_view pose);

} // namespace swamp_game
