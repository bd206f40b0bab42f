#pragma once

#include "swamp/actions.hpp"

namespace swamp {

/// A DISPLACE as a person makes it, one choice at a time. No choice that it offers leads to a dead end.
class Displacement {
public:
    /// `board` must outlive this. A snake of any player stands on `from`.
    Displacement(const Board& board, const State& state, Area from);

    /// The fly that the snake is about to push, while its place has yet to be chosen.
    std::optional<Area> pushing() const { return pushing_; }
    /// Where that fly may go, or else where the snake may step. Empty from the start if it cannot displace.
    AreaSet choices() const;
    /// One of `choices`. A fly with nowhere to go is removed at once.
    void choose(Area area);

    /// Whether it may stop here: a fly has been pushed, and none is waiting.
    bool is_complete() const;
    /// The whole steps so far.
    const Action& action() const { return action_; }
    /// The board as it looks so far, with the snake on its last area and still a snake.
    const State& state() const { return state_; }

private:
    void enter(Area area, std::optional<Area> push);

    const Board* board_;
    State state_;
    Action action_;
    std::optional<Area> pushing_;
    AreaSet visited_;
    bool has_pushed_ = false;
};

/// Every DISPLACE of the snake on `from`, also those that end alike.
std::vector<Action> displacements(const Board& board, const State& state, Area from);

} // namespace swamp
