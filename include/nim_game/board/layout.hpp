#pragma once

#include "nim/marking.hpp"
#include "nim/match.hpp"
#include "nim/xray.hpp"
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
    std::vector<ui::Rect> cells; ///< One for each place; empty when the drops are in bags.
    bool roomy = false;          ///< The name and the note are above the tube.
};

struct XrayLayout {
    nim::XrayKind kind = nim::XrayKind::drops;
    /// The columns are counted once, in `now`, and both verdicts share `leave`.
    bool is_brief = false;
    ui::Rect frame;
    ui::Rect header;
    std::vector<ui::Rect> columns; ///< From the header down to the last row.
    std::vector<nim::Count> bags;  ///< The size of each column's bags.
    ui::Size cell;                 ///< Of a drop in a bag.
    float tag_height = 0;          ///< Under each run of a vein, for its worth.
    ui::Rect now;
    ui::Rect leave;
    ui::Rect legend; ///< It gives way to the verdict on marks, if that has the same place.
    ui::Rect grid;
};

/// Where everything on a board is. It depends on the opening alone, so nothing shifts during a game.
struct BoardLayout {
    std::vector<RowLayout> rows;
    ui::Rect link;  ///< For the button that takes from both organs.
    ui::Rect strip; ///< For a sentence, in a wide window. A small one has the room's place for that.
    std::optional<XrayLayout> xray;

    bool is_bagged() const { return xray && xray->kind == nim::XrayKind::drops; }
    /// The bag of a column in an organ's row.
    ui::Rect bag(std::size_t organ, std::size_t column) const;
    /// A drop's cell. In bags that depends on how many drops the organ keeps; the rest are in the tray.
    ui::Rect cell(const nim::Spot& spot, nim::Count kept) const;
};

/// A bare board leaves no room for a sentence below it.
enum class BoardMode { plain, xray, bare, bare_xray };

BoardLayout lay_out_board(const ui::Canvas& canvas, const nim::Match& match, ui::Rect area, BoardMode mode);

/// The picture of a drop within its cell.
ui::Rect drop_in(const ui::Rect& cell);

} // namespace nim_game
