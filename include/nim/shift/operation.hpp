#pragma once

#include "nim/match.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace nim {

/// One patient's board: a match against a host who answers at once, and which tools may alter between moves.
class Operation {
public:
    explicit Operation(const Setup& setup) : match_(setup) {}

    /// Since the board was last altered. It keeps its address.
    const Match& match() const { return match_; }
    bool has_begun() const { return has_begun_; }
    /// None while it goes on.
    std::optional<bool> is_won() const;

    void begin(Side starter);
    /// Throws core::InputError on an illegal move.
    void play(const Move& move);
    void give_up() { is_given_up_ = true; }

    /// The player holds the win, and has either kept it for `proof` moves running or has only plain Nim left to play.
    bool is_plainly_won(std::size_t proof) const;
    void play_out();

    bool can_transfuse(std::size_t organ) const;
    /// One more drop, at the organ's end.
    void transfuse(std::size_t organ);
    /// Some move must be left for the player.
    bool can_tie_off(std::size_t organ) const;
    void tie_off(std::size_t organ);

    /// From the start to the first alteration, from there to the next, and so on.
    std::vector<Match> stretches() const;
    /// The stretch between alterations in which the player last threw a win away, or else the first.
    const Match& telling_stretch() const;

private:
    void answer();
    void alter(Setup setup, Position position);
    std::size_t last_pile_of(std::size_t organ) const;
    Position tied_off(std::size_t organ) const;

    Match match_;
    std::vector<Match> earlier_;
    std::size_t kept_ = 0; ///< The player's winning moves in a row.
    bool has_begun_ = false;
    bool is_given_up_ = false;
};

} // namespace nim
