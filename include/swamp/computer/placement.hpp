#pragma once

#include "core/random.hpp"
#include "swamp/computer/geography.hpp"
#include "swamp/computer/weights.hpp"
#include "swamp/match.hpp"

namespace swamp::computer {

/// Plays the rest of one player's setup, each fly on the best area left. Each worth is raised at random below `noise`.
void set_up_greedily(const Geography& geography, Match& match, const Weights& weights, int noise, core::Random& random);

/// A way to finish one player's setup.
struct Draft {
    std::vector<Move> moves;
    Position start; ///< Of play, if the others set up as Medium does.
};

/// Medium's setup, or with `is_varied` one like it, in `home` if that is given.
Draft draft_greedily(const Geography& geography, Match match, std::optional<Home> home, bool is_varied,
                     core::Random& random);

} // namespace swamp::computer
