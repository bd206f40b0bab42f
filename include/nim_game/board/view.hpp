#pragma once

#include "nim_game/board/layout.hpp"
#include "nim_game/board/sweep.hpp"
#include "nim_game/board/xray_switch.hpp"
#include "nim_game/scenery/room.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace nim_game {

/// What is on a scratch grid, and how that is changed.
struct Scratch {
    ScratchMarks marks;
    std::optional<std::size_t> rebuilt;
    std::function<void(ScratchMarks::value_type)> toggle;
    ui::Reach reach = ui::Reach::pointer;
};

/// What the bags in an organ's line of a scratch grid add up to.
nim::Count scratch_sum(const ScratchMarks& marks, std::size_t organ);

/// A moment of a match, as it is to be shown.
struct BoardView {
    const nim::Match& match;
    std::size_t shown = 0; ///< How many moves have been made.
    std::optional<nim::Move> marked;
    bool outline_last = false;         ///< The last move's drops stay outlined.
    bool landing = false;              ///< The last move's drops have not reached the organ that they flow to.
    std::optional<std::size_t> chosen; ///< By arrow keys.
    std::optional<std::size_t> hinted;
    std::optional<nim::Count> hinted_bag;
    std::optional<std::size_t> refused; ///< The organ that shakes.
    ui::Seconds refused_at = -ui::never;
    Scratch scratch;
    bool has_turns = false; ///< It is a game under way, and not a question about a board.

    const nim::Position& position() const { return match.position_at(shown); }
    /// The position that the marks would leave.
    nim::Position left() const { return marked ? match.rule().after(position(), *marked) : position(); }
};

/// What the pointer may do to a board.
struct BoardInput {
    const nim::Marking& marking;
    const std::optional<Sweep>& sweep;
    std::function<void(std::size_t)> more;
    std::function<void()> fewer;
    /// On a drop of the organ, or with no place beside its drops.
    std::function<void(std::size_t organ, std::optional<nim::Count> place, ui::Point)> press;
    std::function<void(ui::Point)> drag;
    /// With no point if the drag is called off.
    std::function<void(std::optional<ui::Point>)> release;
};

/// The control of an organ or of one of its drops, with all that the pointer does to it.
ui::Control board_control(const BoardInput& input, std::size_t organ, std::optional<nim::Count> place);

/// What one row shows, whichever way it is drawn.
struct RowFacts {
    nim::Count drops = 0;
    nim::Count left = 0; ///< After the marks.
    nim::Count marked = 0;
    nim::Count outlined = 0;
    bool is_marked = false; ///< Though a split marks no drop to be taken.

    bool is_stuck = false; ///< It has drops, but no move.
    bool locked = false;
    std::string_view mood;
};

std::vector<RowFacts> row_facts(const BoardView& view, const BoardInput* input);

/// All that `draw_board` shows, for a player who cannot see it.
Phrase reading_of(const BoardLayout& layout, const BoardView& view, ui::Reading reading);

/// The way from an organ's row into the heart.
ui::Curve vein_of(const BoardLayout& layout, const Room& room, std::size_t organ);
/// These go behind the heart, and so are drawn apart.
void draw_veins(ui::Gui& gui, const BoardLayout& layout, const Room& room, const BoardView& view);
/// With no input the board is only a picture.
void draw_board(ui::Gui& gui, const BoardLayout& layout, const Room& room, const BoardView& view,
                const BoardInput* input = nullptr);
void draw_drops(ui::Gui& gui, const BoardLayout& layout, const Room& room, const BoardView& view,
                const BoardInput* input);
/// A sentence under the board, on a plate of its own unless the X-ray's frame holds it.
void draw_strip(ui::Gui& gui, const BoardLayout& layout, const Room& room, const Phrase& text, ui::Color color);
bool strip_holds(const ui::Canvas& canvas, const BoardLayout& layout, const Room& room, const Phrase& text);

} // namespace nim_game
