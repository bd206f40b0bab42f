#pragma once

#include "core/phrase.hpp"
#include "swamp/review.hpp"

namespace swamp_game {

/// What a turn did to its player's chance.
Phrase verdict_on(const swamp::Match& match, const swamp::Turn& turn, const swamp::Appraisal& appraisal);

/// What comes of a turn, in parts that a small screen can do without.
struct Outcome {
    Phrase deeds;
    Phrase danger;
    Phrase future;

    Phrase whole() const { return core::joined({deeds, danger, future}); }
};

/// What the turn as played, or the better one, leads to, by the count that shows the difference; empty if none does.
Phrase sequel_of(const swamp::Appraisal& appraisal, bool of_better);
/// Of the match's last turn, which began after `first` moves.
Outcome outcome_of(const swamp::Match& match, std::size_t first, Phrase sequel);

} // namespace swamp_game
