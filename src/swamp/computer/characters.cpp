#include "swamp/computer/characters.hpp"

#include <algorithm>

namespace swamp::computer {
namespace {

// The tastes also set the strength: each level should beat the one before it in three games of four.
constexpr std::array characters{
    Character{.level = Strength::easy, .attention = 3},
    // Would rather be a frog than a snake.
    Character{.level = Strength::newt, .tastes = {{{&Weights::frog, 140}, {&Weights::snake, -70}}}},
    // Doubles, even under a frog's nose, and is slow to evolve.
    Character{.level = Strength::rabbit,
              .is_tuned = true,
              .tastes = {{{&Weights::doubling, 300},
                          {&Weights::frog, -950},
                          {&Weights::fly_in_jump, 100},
                          {&Weights::fly_beside_frog, 100}}}},
    // Hurries through frogs to snakes, hunts frogs with them, and hates to give one up.
    Character{.level = Strength::otter,
              .is_tuned = true,
              .tastes = {{{&Weights::snake, 2000}, {&Weights::frog, 1000}, {&Weights::take_frog, 500}}}},
    Character{.level = Strength::medium, .is_tuned = true, .displaces = true},
};
static_assert(std::ranges::equal(characters, std::span(all_levels).first(static_cast<std::size_t>(Strength::hard)), {},
                                 &Character::level),
              "every level below Hard needs a row, in order");

} // namespace

Weights Character::weights_in(const State& state) const {
    Weights weights = is_tuned ? tuned_weights(state) : gentle_weights();
    for (const Taste& taste : tastes) {
        if (taste.weight != nullptr) {
            weights.*taste.weight += taste.extra;
        }
    }
    return weights;
}

const Character& character_of(Strength level) {
    return characters.at(static_cast<std::size_t>(std::min(level, Strength::medium)));
}

} // namespace swamp::computer
