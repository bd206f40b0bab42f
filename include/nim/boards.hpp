#pragma once

#include "core/random.hpp"
#include "nim/position.hpp"
#include "nim/setup.hpp"

#include <cstddef>

namespace nim {

/// The sizes that a generated board may have.
struct BoardShape {
    std::size_t fewest_organs = 3;
    std::size_t most_organs = 3;
    Count fewest_drops = 1;
    Count most_drops = 7;
};

/// A board of this shape, or as near to it as the variant allows.
Counts draw_board(const BoardShape& shape, const Variant& variant, core::Random& random);

/// A board that suits the opponent, and that the player can win with this starter. Not for `RuleKind::conditions`.
Counts varied_board(Opponent opponent, const Variant& variant, Side starter, core::Random& random);

/// The same for a whole setup, of any rule. Conditions get piles of about the size that they had, and new trees.
Setup with_new_board(Setup setup, core::Random& random);

/// Any playable board of a comfortable size.
Counts random_board(const Variant& variant, core::Random& random);

/// The nearest board that is playable under the variant, once any trees are grown for it, for a form whose rule has
/// just changed.
Counts fitted_board(Counts piles, const Variant& variant);

} // namespace nim
