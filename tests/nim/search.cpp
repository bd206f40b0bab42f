#include "search.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace test {
namespace {

using nim::RuleKind;

std::uint64_t row_of(std::uint64_t drops) {
    return (std::uint64_t{1} << drops) - 1;
}

void add_cuts(std::vector<Board>& boards, const Board& board, std::size_t organ) {
    for (const std::uint64_t shape : {1U, 3U}) {
        for (auto taken = shape; taken <= board[organ]; taken *= 2) {
            if ((board[organ] & taken) == taken) {
                boards.push_back(board);
                boards.back()[organ] &= ~taken;
            }
        }
    }
}

} // namespace

Board board_of(const nim::Position& position) {
    Board board(position.back().organ + 1);
    for (const auto& pile : position) {
        board[pile.organ] |= row_of(pile.drops) << pile.start;
    }
    return board;
}

bool Search::splits(std::size_t organ) const {
    return variant_.kind == RuleKind::kayles || (variant_.kind == RuleKind::mixed && organ == 2);
}

std::vector<Board> Search::successors(const Board& board) const {
    std::vector<Board> boards;
    for (std::size_t organ = 0; organ < board.size(); ++organ) {
        if (splits(organ)) {
            add_cuts(boards, board, organ);
            continue;
        }
        const auto cap = variant_.kind == RuleKind::mixed && organ == 1 ? 3 : variant_.max_take.value_or(64);
        auto next = board;
        for (nim::Count take = 1; take <= cap && next[organ] != 0; ++take) {
            next[organ] /= 2;
            if (variant_.kind == RuleKind::staircase && organ > 0) {
                next[organ - 1] = next[organ - 1] * 2 + 1;
            }
            boards.push_back(next);
        }
    }
    for (auto next = board; variant_.kind == RuleKind::wythoff && next[0] != 0 && next[1] != 0;) {
        next = {next[0] / 2, next[1] / 2};
        boards.push_back(next);
    }
    return boards;
}

std::string Search::key(const Board& board) const {
    std::string counts;
    std::string runs;
    for (std::size_t organ = 0; organ < board.size(); ++organ) {
        if (!splits(organ)) {
            counts += static_cast<char>(std::popcount(board[organ]));
            continue;
        }
        for (auto rest = board[organ]; rest != 0; rest >>= std::countr_one(rest)) {
            rest >>= std::countr_zero(rest);
            runs += static_cast<char>(std::countr_one(rest));
        }
    }
    std::ranges::sort(runs);
    return counts + '|' + runs;
}

bool Search::is_safe(const Board& board) {
    const auto name = key(board);
    if (const auto known = safe_.find(name); known != safe_.end()) {
        return known->second;
    }
    const auto boards = successors(board);
    const bool safe = boards.empty()
                          ? !variant_.misere
                          : std::ranges::none_of(boards, [this](const Board& next) { return is_safe(next); });
    return safe_[name] = safe;
}

nim::Count Search::worth(const nim::Pile& pile) {
    return worth_of_board(board_of({pile}));
}

nim::Count Search::worth_of_board(const Board& board) {
    const auto name = key(board);
    if (const auto known = worth_.find(name); known != worth_.end()) {
        return known->second;
    }
    std::set<nim::Count> reached;
    for (const auto& next : successors(board)) {
        reached.insert(worth_of_board(next));
    }
    nim::Count least = 0;
    while (reached.contains(least)) {
        ++least;
    }
    return worth_[name] = least;
}

std::vector<nim::Variant> all_variants() {
    return {{},
            {.misere = true},
            {.max_take = 1},
            {.max_take = 3},
            {.max_take = 4},
            {.misere = true, .max_take = 1},
            {.misere = true, .max_take = 2},
            {.misere = true, .max_take = 3},
            {.misere = true, .max_take = 5},
            {.kind = RuleKind::staircase},
            {.kind = RuleKind::wythoff},
            {.kind = RuleKind::kayles},
            {.kind = RuleKind::mixed}};
}

std::vector<nim::Position> all_boards(const nim::Rule& rule, std::size_t organs, nim::Count most) {
    std::vector<nim::Position> boards;
    nim::Counts piles(rule.organ_count().value_or(organs));
    for (std::size_t organ = 0; organ < piles.size();) {
        boards.push_back(nim::position_of(piles));
        for (organ = 0; organ < piles.size() && ++piles[organ] > most; ++organ) {
            piles[organ] = 0;
        }
    }
    return boards;
}

std::string describe(const nim::Rule& rule, const nim::Position& position) {
    std::string text = rule.name().english();
    if (const std::optional<nim::Count> cap = rule.variant().max_take) {
        text += " max" + std::to_string(*cap);
    }
    for (const auto& pile : position) {
        text += " " + std::to_string(pile.drops);
    }
    return text;
}

} // namespace test
