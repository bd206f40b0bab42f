#pragma once

#include "nim/position.hpp"
#include "nim/rule.hpp"
#include "nim/skills.hpp"

#include <utility>

namespace nim {

enum class Holder {
    none, ///< A drop by itself.
    two,
    set,
    run,
    dose,
    bag,
    worth ///< A bag of what a pile is worth, which holds none of its drops.
};

/// Drops that are seen as one thing.
struct Bunch {
    std::size_t organ = 0;
    Count first = 0; ///< The place of its first drop.
    Count drops = 1;
    Holder holder = Holder::none;
    bool counts = true;
    bool lonely = false;

    bool is_bag() const { return holder == Holder::bag || holder == Holder::worth; }
};

/// A position as someone who knows a skill sees it. Every drop is in one bunch.
struct Grouping {
    std::vector<Bunch> bunches;
    std::vector<std::pair<std::size_t, std::size_t>> twins; ///< Indexes of bunches.
    Counts bags;         ///< The sizes that the board may come to need, biggest first; none if it has no bags.
    bool in_line = true; ///< Some drops may lie outside bags.
};

/// `frame` is a bigger board of the same game, whose bags are kept so that they hold still.
Grouping group(const Rule& rule, const Position& position, Skill skill, const Position& frame = {});
/// With nothing to give the method away: only its drops, and the runs of an organ that can split.
Grouping ungrouped(const Rule& rule, const Position& position);

/// With no twins joined, and nothing lonely.
Grouping unjoined(Grouping grouping);

} // namespace nim
