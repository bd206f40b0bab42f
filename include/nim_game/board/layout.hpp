#pragma once

#include "nim/marking.hpp"
#include "nim/match.hpp"
#include "nim/xray.hpp"
#include "nim/xray_strength.hpp"
#include "nim_game/board/tree_layout.hpp"
#include "ui/canvas.hpp"

#include <optional>
#include <vector>

namespace nim_game {

/// A part for which there is no room has no size.
struct RowLayout {
    ui::Rect panel;
    ui::Rect organ;
    ui::Rect name; ///< With the organ's key; under the X-ray, the key alone.
    ui::Rect note; ///< Under the X-ray, the tray of the drops being taken, if they leave their places.
    ui::Rect tube;
    ui::Rect count;
    std::vector<ui::Rect> cells; ///< One for each place that is not in a bag.
    nim::Count set = 0;          ///< Under a cap, how many drops make a set.
    bool is_bagged = false;      ///< Its drops are in the X-ray's bags, but for its full sets.
    bool roomy = false;          ///< The name and the note are above the tube.
    TreeLayout tree;             ///< Empty unless it is one.
    nim::Count charted = 0;      ///< Worths are written for piles of up to so many drops.
    float chart_height = 0;      ///< Under the drops, for those.
};

struct XrayLayout {
    nim::XrayKind kind = nim::XrayKind::drops;
    nim::XrayStrength strength = nim::XrayStrength::full;
    bool is_brief = false;    ///< For a small window.
    bool holds_drops = false; ///< The drops themselves go into the bags, which otherwise bear numbers.
    ui::Rect frame;
    ui::Rect header;
    std::vector<ui::Rect> columns; ///< From the header down to the last row.
    std::vector<nim::Count> bags;  ///< The size of each column's bags.
    ui::Size cell;                 ///< Of a drop in a bag.
    nim::Count bag_depth = 2;      ///< How many lines of drops a bag has.
    float tag_height = 0;          ///< Under each run of a vein, for its worth.
    ui::Rect counts;
    ui::Rect verdict;
    ui::Rect legend;
    ui::Rect grid;               ///< For a map.
    std::vector<ui::Rect> lines; ///< Of a scratch grid, one for each organ.
    ui::Rect labels;             ///< The column that repeats the organs, where a scratch grid is not beside them.
    ui::Rect sums;

    bool is_scratch() const { return strength == nim::XrayStrength::scratch; }
    bool has_verdict() const { return strength == nim::XrayStrength::full; }
};

/// One of an organ's bags, and the places of its drops.
struct Bag {
    std::size_t column = 0;
    nim::Count first = 0;
    nim::Count size = 0;
};

/// Where everything on a board is. It depends on the opening alone, so nothing shifts during a game.
struct BoardLayout {
    std::vector<RowLayout> rows;
    ui::Rect link;   ///< For the button that takes from both organs.
    ui::Rect strip;  ///< For a sentence, in a wide window. A small one has the room's place for that.
    ui::Rect ribbon; ///< For the warning over a poisoned board.
    std::optional<XrayLayout> xray;

    bool is_bagged() const { return xray && xray->holds_drops; }
    /// Around all the organs, or the film.
    ui::Rect bounds() const;
    /// The bag of a column in an organ's row.
    ui::Rect bag(std::size_t organ, std::size_t column) const;
    /// The bag that a drop is in while its organ keeps so many, if it is in one.
    std::optional<Bag> bag_of(const nim::Spot& spot, nim::Count kept) const;
    /// A drop's cell. In bags that depends on how many drops the organ keeps; the rest are in the tray.
    ui::Rect cell(const nim::Spot& spot, nim::Count kept) const;
    /// The drop that a press on this one is meant for. The link between two drops belongs to the first of them.
    nim::Spot aimed_at(const nim::Match& match, const nim::Spot& spot, ui::Point at) const;
};

/// A bare board leaves no room for a sentence below it.
enum class BoardMode { plain, xray, bare, bare_xray };

/// `strength` is that of the X-ray, in the modes that have one. `charted` says for each organ how far its worths are
/// known without that.
BoardLayout lay_out_board(const ui::Canvas& canvas, const nim::Match& match, ui::Rect area, BoardMode mode,
                          nim::XrayStrength strength = nim::XrayStrength::full, const nim::Counts& charted = {});

/// The picture of a drop within its cell.
ui::Rect drop_in(const ui::Rect& cell);

} // namespace nim_game
