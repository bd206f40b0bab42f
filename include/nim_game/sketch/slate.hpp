#pragma once

#include "nim/grouping.hpp"
#include "nim/marking.hpp"
#include "nim_game/board/tree_layout.hpp"
#include "ui/gui.hpp"

#include <cstddef>
#include <vector>

// The slate on which sketches and the labs' toys are drawn.

namespace nim_game {

namespace slate_color {
inline constexpr ui::Color ground{0x0d2340};
inline constexpr ui::Color lane{0x163457};
inline constexpr ui::Color bag{0x1f4f80};
inline constexpr ui::Color faint{0x9dc0e6};
} // namespace slate_color

/// What a slate must have room for.
struct SlateNeeds {
    std::size_t organs = 1;
    nim::Count places = 0; ///< In the longest line of drops outside bags.
    nim::Counts bags;
    std::size_t stack = 1; ///< The most bags of one size in one organ.
    bool verdict = false;
    bool is_touched = false;        ///< Its columns are to be wide enough for a finger.
    std::vector<nim::Counts> trees; ///< By organ, and empty for one that is no tree.
    bool may_lie_flat = false;      ///< Bags may be one drop high, which suits a wide screen.
    bool is_flat = false;           ///< The slate settles this for itself.
    bool is_upright = false;        ///< Big bags are four drops high. The slate settles this for itself.
};

/// A part for which there is no room has no size.
struct Slate {
    struct Row {
        ui::Rect whole;
        ui::Rect organ;
        ui::Rect count;
        TreeLayout tree; ///< Empty unless it is one.
    };

    Slate(const ui::Canvas& canvas, const ui::Rect& rect, SlateNeeds wanted);

    /// A place in the line.
    ui::Rect place(const nim::Spot& spot) const;
    /// Where an organ's row crosses the column of a size of bag.
    ui::Rect cell(std::size_t organ, nim::Count bag) const;
    /// The size of a drop in the line.
    ui::Size pitch_in(std::size_t organ) const {
        return rows[organ].tree.empty() ? pitch : rows[organ].tree.cells.front().size();
    }
    /// What holds a bunch of the grouping.
    ui::Rect holder(const nim::Grouping& grouping, std::size_t bunch) const;
    /// The place of one of its drops, counted from 0.
    ui::Rect place(const nim::Grouping& grouping, std::size_t bunch, nim::Count drop) const;
    ui::Size bag_size(nim::Count bag) const;

    SlateNeeds needs;
    ui::Rect whole;
    ui::Rect header;
    ui::Rect verdict;
    std::vector<Row> rows;
    ui::Rect line;                 ///< Down all the rows, as the columns are.
    std::vector<ui::Rect> columns; ///< One for each size of bag.
    ui::Size pitch;                ///< Of a drop in a bag.
};

/// The size at which the drops are comfortable.
ui::Size slate_size(const SlateNeeds& needs);

} // namespace nim_game
