#pragma once

#include "swamp/computer/weights.hpp"
#include "swamp/strength.hpp"

namespace swamp::computer {

/// How much more a character makes of something than the weights that it starts from.
struct Taste {
    int Weights::*weight = nullptr;
    int extra = 0;
};

/// A level that plays greedily.
struct Character {
    Strength level;
    bool is_tuned = false; ///< It starts from the tuned weights, or else from the gentle ones.
    std::array<Taste, 4> tastes{};
    int attention = int{AreaSet::capacity}; ///< As in Style.
    bool displaces = false;

    Weights weights_in(const State& state) const;
    /// The noise in its turns and in its setup. The gentle weights leave many near ties, which noise breaks.
    int noise() const { return is_tuned ? 4 : 8; }
    int setup_noise() const { return is_tuned ? 4 : 40; }
};

/// The levels that search play as Medium where they do not.
const Character& character_of(Strength level);

} // namespace swamp::computer
