#pragma once

#include "nim/rule.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace nim {

struct XrayColumn {
    Count bag = 1;              ///< 16, 8, 4, 2 or 1.
    std::vector<int> per_organ; ///< Bags of this size in each organ; above 1 only in a split vein.
    int total = 0;

    bool odd() const { return total % 2 == 1; }
    /// The organ of its last bag, if that has no twin. Twins are matched from the top down.
    std::optional<std::size_t> lonely() const;
};

enum class XrayKind {
    drops,  ///< The drops themselves go into bags.
    values, ///< Each pile's Nim value goes into bags.
    doses,  ///< The drops go into doses of Fibonacci sizes, which are its columns, and which have no twins.
    grid    ///< No bags: a grid of the two counts, lit where `Rule::is_safe`.
};

/// What the X-ray shows of a position, true under the rule in force.
struct Xray {
    XrayKind kind = XrayKind::drops; ///< The same for every position of a rule.
    Counts values;                   ///< One a pile; empty for doses and a grid.
    std::vector<XrayColumn> columns; ///< Biggest bag first; empty for a grid.
    bool safe = false;
    bool reversed = false; ///< The misère ending, in which even columns are not what is safe.
};

/// The columns are those that any position reachable from `opening` may need, so that they hold still in a game.
Xray xray(const Rule& rule, const Position& position, const Position& opening);

/// False for a chamber whose drops never count.
bool can_count(const Rule& rule, std::size_t organ);

} // namespace nim
