#pragma once

#include "core/phrase.hpp"
#include "swamp/review.hpp"

namespace swamp_game {

/// What a turn did to its player's chance.
Phrase verdict_on(const swamp::Match& match, const swamp::Turn& turn, const swamp::Appraisal& appraisal);
/// What the match's last turn, which began after `first` moves, did, and what it left to the enemy.
Phrase outcome_of(const swamp::Match& match, std::size_t first);

} // namespace swamp_game
