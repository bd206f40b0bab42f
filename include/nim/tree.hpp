#pragma once

#include "core/random.hpp"
#include "nim/position.hpp"

#include <optional>
#include <span>

namespace nim {

/// Vessels, each with one drop at its end. Each is given by its depth, which is 1 if it grows from the heart, and is
/// followed by all that it feeds. A vessel's index is its drop's place.
using Tree = std::span<const Count>;

inline constexpr std::size_t max_vessels = 31;

bool is_tree(Tree tree);
/// The vessel that feeds this one; none if the heart does.
std::optional<std::size_t> feeder_of(Tree tree, std::size_t vessel);
/// The index after the last vessel that this one feeds, however far away.
std::size_t end_of_branch(Tree tree, std::size_t vessel);

/// By place, and 0 where the vessel is gone. A branch is worth one more than the nim-sum of those that it feeds.
Counts branch_worths(Tree tree, const Pile& pile);
/// The nim-sum of the branches that grow from the heart.
Count tree_worth(Tree tree, const Pile& pile);
/// No cuts can make it worth more than this.
Count greatest_tree_worth(Tree tree, const Pile& pile);

/// Adds twigs to a tree until it has so many vessels.
Counts grown_tree(Count vessels, core::Random& random, Counts tree = {});

} // namespace nim
