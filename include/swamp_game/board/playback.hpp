#pragma once

#include "swamp/match.hpp"
#include "swamp_game/board/layout.hpp"
#include "ui/gui.hpp"

namespace swamp_game {

/// Shows and sounds, one by one, moves that have already been made.
class Playback {
public:
    /// How many moves have been shown whole.
    std::size_t done() const { return done_; }
    /// The position that those led to.
    const swamp::Position& position(const swamp::Match& match) const { return match.position_at(done_); }
    void jump_to(std::size_t shown);
    /// The next move has been watched as it was chosen, and only its effect is left to show.
    void skip_travel();

    /// Goes on towards having shown `target` moves, at `haste` times the usual speed.
    void tick(const swamp::Match& match, std::size_t target, const ui::Context& context, double haste = 1);
    /// The animals, in mid-move unless `target` has been reached.
    void draw(ui::Gui& gui, const BoardLayout& layout, const swamp::Match& match, std::size_t target) const;

private:
    std::size_t done_ = 0;
    double amount_ = 0; ///< Of the next move, from 0 to 1.
    double amount_per_tick_ = 0;
};

} // namespace swamp_game
