#include "nim/puzzles/puzzle.hpp"

#include <algorithm>
#include <tuple>

namespace nim {
namespace {

std::vector<std::tuple<std::size_t, Count, std::uint32_t>> shape_of(const Position& position) {
    std::vector<std::tuple<std::size_t, Count, std::uint32_t>> shape;
    for (const Pile& pile : position) {
        shape.emplace_back(pile.organ, pile.drops, pile.drained);
    }
    std::ranges::sort(shape);
    return shape;
}

} // namespace

Match board_of(const Puzzle& puzzle, Count added) {
    Position position = position_of(puzzle.setup.piles);
    if (puzzle.question == Question::complete) {
        position.back().drops = added;
    }
    return {puzzle.setup, std::move(position)};
}

bool solves(const Rule& rule, const Position& position, const std::optional<Move>& answer) {
    if (!answer) {
        return rule.is_safe(position);
    }
    return rule.is_legal(position, *answer) && rule.is_safe(rule.after(position, *answer));
}

bool are_alike(const Rule& rule, const Position& position, const Move& first, const Move& second) {
    return shape_of(rule.after(position, first)) == shape_of(rule.after(position, second));
}

std::vector<Move> distinct_wins(const Rule& rule, const Position& position) {
    std::vector<Move> wins;
    for (const Move& move : rule.winning_moves(position)) {
        if (std::ranges::none_of(wins, [&](const Move& win) { return are_alike(rule, position, win, move); })) {
            wins.push_back(move);
        }
    }
    return wins;
}

Counts completions(const Puzzle& puzzle) {
    const std::shared_ptr<const Rule> rule = make_rule(puzzle.setup.variant);
    Counts answers;
    for (Position position = position_of(puzzle.setup.piles); position.back().drops > 0; --position.back().drops) {
        if (rule->is_safe(position)) {
            answers.insert(answers.begin(), position.back().drops);
        }
    }
    return answers;
}

} // namespace nim
