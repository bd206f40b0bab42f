#pragma once

#include "bench/trainer/gradient.hpp"
#include "swamp/match.hpp"

namespace trainer {

/// Mostly Classic for two, and now and then any other format.
swamp::Setup random_setup(core::Random& random);

/// Plays a game in which each turn is the best of a few that the policy tries, by the judgement. The policy is drawn
/// towards the better tries, and the judgement towards what came of each position.
void learn_from_game(const swamp::master::Network& network, const swamp::Setup& setup, float curiosity,
                     Gradient& gradient, core::Random& random);

} // namespace trainer
