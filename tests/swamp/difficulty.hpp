#pragma once

#include "answers.hpp"

namespace test {

/// What is measured of a puzzle.
struct Difficulty {
    std::vector<swamp::Move> solution;
    int actions = 0; ///< In that solution.
    Outlook outlook;
    bool needs_order = false; ///< No answer makes do with the actions that are possible at the start.
    bool needs_displace = false;

    /// Whether obvious play is likely to solve it.
    bool is_obvious() const;
    int points() const;
    int grade() const;
};

/// None unless the position makes a fair puzzle: it has a short answer, ending the turn is not one, and every answer
/// can be tried and is judged quickly.
std::optional<Difficulty> difficulty_of(const swamp::Lesson& puzzle);

} // namespace test
