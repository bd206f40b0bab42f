#pragma once

#include "nim_game/board/layout.hpp"

#include <optional>

namespace nim_game {

/// A drag across the drops of one organ, from the pointer's going down until it is let go.
///
/// It marks the drops that it has covered, and so all after them; begun on a marked drop, it moves the edge of the
/// marks either way. In a vein it marks the drop where it began, and the neighbour on the pointer's side. In a cell or
/// a tree, the cut follows the pointer.
class Sweep {
public:
    /// `match` must outlive the sweep. With no `place` the pointer went down beside the drops.
    Sweep(const nim::Match& match, nim::Marking before, std::size_t organ, std::optional<nim::Count> place,
          ui::Point at);

    const nim::Marking& before() const { return before_; }
    /// How many drops the organ had unmarked at first.
    nim::Count kept() const { return kept_; }
    bool began_on(const nim::Spot& spot) const { return spot.organ == organ_ && spot.place == anchor_; }

    /// The marks with the pointer here; none if they are to stay as they are.
    std::optional<nim::Marking> reach(const BoardLayout& layout, ui::Point at);

private:
    /// Bags change as drops are marked, so these are the cells as they were at first.
    ui::Rect cell(const BoardLayout& layout, nim::Count place) const;
    nim::Count nearest(const BoardLayout& layout, ui::Point at) const;
    bool was_marked(nim::Count place) const;
    std::optional<nim::Marking> marked_from(nim::Count place) const;

    const nim::Match* match_;
    nim::Marking before_;
    std::size_t organ_;
    std::optional<nim::Count> anchor_;
    ui::Point start_;
    nim::Count kept_ = 0;
    bool has_moved_ = false;
};

} // namespace nim_game
