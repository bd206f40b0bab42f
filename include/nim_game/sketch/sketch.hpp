#pragma once

#include "nim_game/sketch/slate.hpp"

#include <optional>

namespace nim_game {

/// A small board on a slate, drawn as someone who knows a skill sees it: with lines between twins, drops in twos, bags,
/// sets or worths. What is lonely stands out.
struct Sketch {
    nim::Variant variant;
    nim::Position position;
    nim::Skill skill = nim::Skill::last_drop;
    /// Its drops are shown as going, and the picture is of what it leaves.
    std::optional<nim::Move> move;
    /// It is sized to hold this board too, so that a series of sketches holds still.
    nim::Position frame;
    bool verdict = false;       ///< A strip under the board says whether it is safe to leave.
    bool joined = true;         ///< Otherwise it shows neither lines nor what is lonely.
    bool is_bare = false;       ///< It shows the drops alone, whatever the skill.
    bool in_digits = false;     ///< Bags are written as ones and zeros, whatever the skill.
    bool is_huge = false;       ///< It fills a screen, and its bags may lie flat to use the width.
    bool is_toy = false;        ///< It is the screen's only sketch: its drops fly to new places, and suit a finger.
    std::vector<nim::Spot> lit; ///< Drops that are pointed at.

    /// The position that its move leaves.
    nim::Position left(const nim::Rule& rule) const { return move ? rule.after(position, *move) : position; }
};

/// Where its parts were drawn, for controls to be laid over them.
struct SketchLayout {
    std::vector<ui::Rect> rows; ///< One for each organ.
};

/// A sketch, worked out for a rectangle.
struct SketchPlan {
    SketchPlan(const ui::Canvas& canvas, const ui::Rect& rect, const Sketch& sketch);

    /// The place of a drop that is left.
    ui::Rect place(const nim::Spot& spot) const;

    std::shared_ptr<const nim::Rule> rule;
    nim::Position left;
    nim::Grouping grouping;
    Slate slate;
};

/// The size at which its drops are comfortable. It can be drawn in any rectangle, and fills that with its slate.
ui::Size sketch_size(const Sketch& sketch);
/// For a player who cannot see it.
Phrase reading_of(const Sketch& sketch, ui::Reading reading);
SketchLayout draw_sketch(ui::Gui& gui, const ui::Rect& rect, const Sketch& sketch);

} // namespace nim_game
