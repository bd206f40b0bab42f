#include "search.hpp"

#include "nim/names.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace test {
namespace {

using nim::Ailment;
using nim::RuleKind;
using Remains = std::vector<std::uint64_t>;

constexpr int half = 32;

std::uint64_t row_of(std::uint64_t drops) {
    return (std::uint64_t{1} << drops) - 1;
}

/// Rows of neighbours, each as its first place and its length.
std::vector<std::pair<int, int>> runs_in(std::uint64_t drops, std::uint64_t walls) {
    std::vector<std::pair<int, int>> runs;
    for (int place = 0; drops >> place != 0; ++place) {
        if ((drops >> place & 1U) == 0) {
            continue;
        }
        if (runs.empty() || runs.back().first + runs.back().second != place || (walls >> place & 1U) != 0) {
            runs.emplace_back(place, 0);
        }
        ++runs.back().second;
    }
    return runs;
}

std::vector<std::pair<int, int>> cells_in(std::uint64_t bits) {
    return runs_in(bits & row_of(half), bits >> half);
}

/// A digit's bits allow a move to leave no row, one row and two rows.
Remains octal_remains(std::uint64_t bits, const nim::Counts& digits) {
    Remains left;
    for (const auto& [first, length] : runs_in(bits, 0)) {
        for (int take = 1; take <= length && take < std::ssize(digits); ++take) {
            for (int before = 0; before + take <= length; ++before) {
                const int rows = (before > 0 ? 1 : 0) + (before + take < length ? 1 : 0);
                if ((digits[take] >> rows & 1U) != 0) {
                    left.push_back(bits & ~(row_of(take) << (first + before)));
                }
            }
        }
    }
    return left;
}

Remains divided_remains(std::uint64_t bits) {
    Remains left;
    for (const auto& [first, length] : cells_in(bits)) {
        for (int before = 1; before < length; ++before) {
            if (2 * before != length) {
                left.push_back(bits | std::uint64_t{1} << (half + first + before));
            }
        }
    }
    return left;
}

Remains pruned_remains(std::uint64_t bits, const nim::Counts& depths) {
    Remains left;
    for (std::size_t cut = 0; cut < depths.size(); ++cut) {
        std::size_t end = cut + 1;
        while (end < depths.size() && depths[end] > depths[cut]) {
            ++end;
        }
        if ((bits >> cut & 1U) != 0) {
            left.push_back(bits & ~(row_of(end - cut) << cut));
        }
    }
    return left;
}

Remains dosed_remains(std::uint64_t bits) {
    const int drops = std::popcount(bits & row_of(half));
    const int last = static_cast<int>(bits >> half);
    Remains left;
    for (int take = 1; take <= (last == 0 ? drops - 1 : std::min(drops, 2 * last)); ++take) {
        left.push_back(row_of(drops - take) | static_cast<std::uint64_t>(take) << half);
    }
    return left;
}

} // namespace

Board board_of(const nim::Position& position) {
    Board board(position.back().organ + 1);
    for (const auto& pile : position) {
        std::uint64_t& bits = board[pile.organ];
        if (pile.start > 0 && (bits >> (pile.start - 1) & 1U) != 0) {
            bits |= std::uint64_t{1} << (half + pile.start);
        }
        bits |= (row_of(pile.drops + std::popcount(pile.drained)) << pile.start & ~std::uint64_t{pile.drained}) |
                pile.last_take << half;
    }
    return board;
}

nim::Condition Search::condition_at(std::size_t organ) const {
    if (variant_.kind == RuleKind::conditions) {
        return variant_.conditions.at(variant_.conditions.size() == 1 ? 0 : organ);
    }
    if (variant_.kind == RuleKind::kayles || (variant_.kind == RuleKind::mixed && organ == 2)) {
        return {Ailment::kayles};
    }
    return {Ailment::capped, {variant_.kind == RuleKind::mixed && organ == 1 ? 3 : variant_.max_take.value_or(64)}};
}

Remains Search::remains(std::size_t organ, std::uint64_t bits) const {
    const auto [ailment, numbers] = condition_at(organ);
    switch (ailment) {
    case Ailment::kayles: return octal_remains(bits, {0, 7, 7});
    case Ailment::dawson: return octal_remains(bits, {0, 0, 7});
    case Ailment::octal: return octal_remains(bits, numbers);
    case Ailment::grundy: return divided_remains(bits);
    case Ailment::capillaries: return pruned_remains(bits, numbers);
    default: break;
    }
    if (variant_.kind == RuleKind::fibonacci) {
        return dosed_remains(bits);
    }
    Remains left;
    for (nim::Count take = 1; take <= static_cast<nim::Count>(std::popcount(bits)); ++take) {
        if (ailment == Ailment::plain ||
            (ailment == Ailment::capped ? take <= numbers[0] : std::ranges::count(numbers, take) > 0)) {
            left.push_back(bits >> take);
        }
    }
    return left;
}

std::vector<Board> Search::successors(const Board& board) const {
    std::vector<Board> boards;
    for (std::size_t organ = 0; organ < board.size(); ++organ) {
        for (const std::uint64_t left : remains(organ, board[organ])) {
            Board& next = boards.emplace_back(board);
            next[organ] = left;
            if (variant_.kind == RuleKind::staircase && organ > 0) {
                next[organ - 1] = row_of(std::popcount(board[organ - 1]) + std::popcount(board[organ] ^ left));
            }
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
        const Ailment ailment = condition_at(organ).ailment;
        if (ailment == Ailment::capillaries || variant_.kind == RuleKind::fibonacci) {
            counts += std::to_string(board[organ]) + ",";
        } else if (ailment <= Ailment::subtract) {
            counts += static_cast<char>(std::popcount(board[organ]));
        } else {
            // A board has one octal code at most, so a run is known by its ailment and its length.
            for (const auto& [first, length] : cells_in(board[organ])) {
                runs +=
                    static_cast<char>(length + half * (static_cast<int>(ailment) - static_cast<int>(Ailment::kayles)));
            }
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

nim::Variant rule(const std::string& text) {
    return nim::rule_named(text).value();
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
            {.kind = RuleKind::mixed},
            rule("fibonacci"),
            rule("subtract:1,3,4"),
            rule("dawson"),
            rule("grundy"),
            rule("capillaries:1233421232343455212334456312323/grundy/subtract:2,3"),
            rule("plain/max2/dawson")};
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
    std::string text = rule.name().english() + " " + nim::rule_text(rule.variant());
    if (const std::optional<nim::Count> cap = rule.variant().max_take) {
        text += " max" + std::to_string(*cap);
    }
    for (const auto& pile : position) {
        text += " " + std::to_string(pile.drops);
    }
    return text;
}

} // namespace test
