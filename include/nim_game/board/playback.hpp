#pragma once

#include "nim_game/board/view.hpp"
#include "nim_game/scenery/cast.hpp"

namespace nim_game {

/// The stages of showing a move. The heart's have only `carry`.
enum class Act { think, reach, carry, retract };

/// Shows, one after another, the moves that a match has already made. It never changes the match.
class Playback {
public:
    /// The first `shown` moves need no showing.
    void jump_to(std::size_t shown);
    /// Returns the act that has just begun, if one has.
    std::optional<Act> tick(const nim::Match& match, const ui::Context& context);
    /// Runs what is left in a moment: at once, a double click would land in the next turn.
    void hurry() { hurried_ = true; }

    bool is_busy(const nim::Match& match) const { return done_ < match.moves().size(); }
    /// How many moves have been shown whole.
    std::size_t done() const { return done_; }
    /// How many moves' drops have left their places.
    std::size_t shown() const { return done_ + (act_ && *act_ >= Act::carry ? 1 : 0); }
    std::optional<Act> act() const { return act_; }
    /// How far the act has got, from 0 to 1.
    float amount(const ui::Context& context) const;

private:
    ui::Seconds step(const ui::Context& context) const;

    std::size_t done_ = 0;
    std::optional<Act> act_;
    ui::Seconds elapsed_ = 0;
    ui::Seconds length_ = 1;
    bool hurried_ = false;
};

/// Where the syringe goes for the move that is being shown.
ui::Point syringe_target(const BoardLayout& layout, const nim::Match& match, std::size_t move);
/// The drops of a move on their way, `amount` of the way there.
void draw_flights(ui::Gui& gui, const BoardLayout& layout, const Room& room, const nim::Match& match, std::size_t move,
                  float amount);

} // namespace nim_game
