#pragma once

#include "nim/position.hpp"
#include "nim/tree.hpp"
#include "ui/geometry.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace nim_game {

/// Where a tree of vessels grows: upwards if it has the height, and otherwise to the right.
struct TreeLayout {
    TreeLayout() = default;
    /// Of its first so many vessels.
    TreeLayout(nim::Tree whole, nim::Count vessels, const ui::Rect& room);

    /// From its feeder's drop, or from the heart, to its own.
    ui::Curve vessel(std::size_t index) const;
    /// The place of the vessel that passes nearest to a point, among those that the pile has.
    std::optional<nim::Count> nearest(const nim::Pile& pile, ui::Point point) const;
    bool empty() const { return cells.empty(); }

    nim::Counts tree;
    ui::Rect bounds;
    ui::Point heart;
    ui::Point growth;            ///< Of length 1.
    std::vector<ui::Rect> cells; ///< Of the drops, all of one size.
};

/// How many drops wide it is at its widest.
float lanes_of(nim::Tree tree);

} // namespace nim_game
