#pragma once

#include "nim/puzzles/puzzle.hpp"

namespace nim {

inline constexpr int least_rating = 300;
inline constexpr int greatest_rating = 3000;

/// From what the puzzle needs: the idea that shows the answer, the worths to be worked out, and the question.
int difficulty_of(const Puzzle& puzzle);

inline constexpr int settling_answers = 12;

/// A player's strength, on the scale of the difficulties.
struct Rating {
    int value = 800;
    int answers = 0;

    bool is_settled() const { return answers >= settling_answers; }
    bool operator==(const Rating&) const = default;
};

/// Elo's rule, with big steps at first, so that an expert is soon among hard puzzles.
Rating after_answer(Rating rating, int difficulty, bool right);

} // namespace nim
