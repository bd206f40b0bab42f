#pragma once

#include "nim/match.hpp"

#include <optional>
#include <vector>

namespace nim {

enum class Question {
    move,    ///< Find a winning move, or say that there is none.
    all,     ///< Find every winning move.
    starter, ///< Say who should start.
    complete ///< Fill the last organ, so that the board is safe.
};

struct Puzzle {
    Question question = Question::move;
    Setup setup;        ///< With the player to move. To complete a board, its last pile is the most that may be put in.
    int difficulty = 0; ///< The rating at which it should be solved half the time.
};

/// The board that is asked about; for one to complete, with so many drops in its last organ.
Match board_of(const Puzzle& puzzle, Count added = 0);

/// Whether the answer is right: a winning move, or no move ("I go second") on a safe board.
bool solves(const Rule& rule, const Position& position, const std::optional<Move>& answer);

/// Whether two moves leave the same, as a cut and its mirror image do.
bool are_alike(const Rule& rule, const Position& position, const Move& first, const Move& second);
/// The winning moves, no two of them alike.
std::vector<Move> distinct_wins(const Rule& rule, const Position& position);

/// Every number of drops, from 1, that completes the board.
Counts completions(const Puzzle& puzzle);

} // namespace nim
