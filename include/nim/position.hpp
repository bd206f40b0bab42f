#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace nim {

using Count = std::uint64_t;
using Counts = std::vector<Count>;

/// An unbroken run of drops, or a tree of them. An organ holds one pile, perhaps empty, until a move splits it.
struct Pile {
    Count drops = 0;
    std::size_t organ = 0;
    Count start = 0;           ///< The place of its first drop within the organ.
    std::uint32_t drained = 0; ///< In a tree, a bit for each place that a cut has emptied.
    Count last_take = 0;       ///< Where that sets the cap; 0 before the first move.

    bool operator==(const Pile&) const = default;
};

/// Piles in order of organ, then of place. Every organ has at least one.
using Position = std::vector<Pile>;

struct Move {
    std::size_t pile = 0; ///< An index into the position.
    Count take = 0;       ///< None, if the pile is only split.
    Count after = 0;      ///< How many of the pile's drops lie after the taken ones; 0 unless it splits or is a tree.
    bool both = false;    ///< Take the same from both piles; `pile` is then 0.

    bool operator==(const Move&) const = default;
};

Position position_of(const Counts& counts);
Counts counts_of(const Position& position);
/// The drops in each organ, its piles added up.
Counts organ_counts(const Position& position);
const Pile& first_pile_in(const Position& position, std::size_t organ);
bool is_empty(const Position& position);
/// For boards of playable size only, where the sum cannot overflow.
Count total_drops(const Position& position);

/// Of its drops, in order. For piles of playable size only.
Counts places_of(const Pile& pile);
/// What a cut leaves of a tree.
Pile without(Pile tree, const Move& cut);

} // namespace nim
