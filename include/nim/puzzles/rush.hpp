#pragma once

#include "nim/puzzles/dealer.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace nim {

/// Puzzles against the clock, which its owner keeps.
class Rush {
public:
    static constexpr int seconds = 180;
    static constexpr std::size_t strikes = 3;

    explicit Rush(std::uint64_t seed) : random_(seed), puzzle_(rush_puzzle(0, random_)) {}

    const Puzzle& puzzle() const { return puzzle_; }
    int solved() const { return solved_; }
    const std::vector<Puzzle>& missed() const { return missed_; }
    bool is_struck_out() const { return missed_.size() >= strikes; }

    /// Deals the next, and returns whether the answer was right.
    bool answer(const std::optional<Move>& move) {
        const Match board = board_of(puzzle_);
        const bool right = solves(board.rule(), board.position(), move);
        if (right) {
            ++solved_;
        } else {
            missed_.push_back(puzzle_);
        }
        // The same board again would look as if the answer had not been taken.
        while (puzzle_.setup.piles == board.setup().piles) {
            puzzle_ = rush_puzzle(solved_, random_);
        }
        return right;
    }

private:
    core::Random random_;
    Puzzle puzzle_;
    int solved_ = 0;
    std::vector<Puzzle> missed_;
};

} // namespace nim
