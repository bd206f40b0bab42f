#include "nim/puzzles/rating.hpp"

#include "nim/charts.hpp"
#include "nim/reasons.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

namespace nim {
namespace {

int price_of(Insight insight) {
    switch (insight) {
    case Insight::nothing_left:
    case Insight::no_move: return 350;
    case Insight::one_each:
    case Insight::twins: return 500;
    case Insight::double_twins: return 650;
    case Insight::one_two_three:
    case Insight::mirror:
    case Insight::full_sets: return 750;
    case Insight::cousins:
    case Insight::single_drops:
    case Insight::empty_chambers:
    case Insight::no_worth:
    case Insight::dose_out_of_reach: return 850;
    case Insight::twos:
    case Insight::bags:
    case Insight::twin_leftovers:
    case Insight::twin_worths:
    case Insight::safe_square: return 950;
    case Insight::twin_chambers:
    case Insight::worth_bags: return 1050;
    case Insight::single_leftovers:
    case Insight::leftover_bags:
    case Insight::chamber_bags: break;
    }
    return 1150;
}

int forks_in(Tree tree) {
    int forks = 0;
    for (std::size_t vessel = 1; vessel < tree.size(); ++vessel) {
        forks += tree[vessel] <= tree[vessel - 1] ? 1 : 0;
    }
    return forks;
}

/// Of knowing what the piles are worth. A chart is paid for once, up to the biggest pile that has its condition.
int price_of_worths(const Rule& rule, const Position& position) {
    constexpr int per_condition = 70;
    constexpr int per_vessel = 14;
    constexpr int per_fork = 45;
    const std::vector<Condition> conditions = conditions_of(rule.variant(), position.size());
    if (!rule.nim_sum(position)) {
        return 24 * static_cast<int>(std::ranges::max(counts_of(position)));
    }
    int price = 0;
    std::map<std::string, int> charts;
    for (std::size_t organ = 0; organ < conditions.size(); ++organ) {
        const Grip grip = rule.grip(organ);
        const Count drops = position[organ].drops;
        if (grip.is_tree) {
            price += per_condition + per_vessel * static_cast<int>(drops) + per_fork * forks_in(grip.tree);
        } else if (grip.is_listed) {
            const int entries = static_cast<int>(chart_end(conditions[organ], drops));
            int& chart = charts[condition_text(conditions[organ])];
            chart = std::max(chart, per_condition + entries * (grip.splits() ? 28 : 18));
        }
    }
    for (const auto& [condition, chart] : charts) {
        price += chart;
    }
    return price;
}

/// Of seeing that a position is safe, which came from `asked`.
int price_of_seeing(const Rule& rule, const Position& asked, const Reason& reason) {
    constexpr int per_bag = 28;
    constexpr int free_bags = 3;
    int price = price_of(reason.insight) + (reason.beside_twins ? 80 : 0);
    if (is_about_bags(reason.insight)) {
        int bags = 0;
        for (const Pile& pile : asked) {
            bags += std::popcount(rule.value(pile).value_or(0));
        }
        price += per_bag * std::max(0, bags - free_bags);
    }
    const bool needs_no_worths = reason.insight <= Insight::twins || reason.insight == Insight::mirror;
    return price + (needs_no_worths ? 0 : price_of_worths(rule, asked));
}

int price_of_win(const Rule& rule, const Position& position, const Move& move) {
    const Win win = win_by(rule, position, move);
    const bool splits = rule.after(position, move).size() > position.size();
    const bool raises = win.value_after > win.value_before;
    const bool rebuilds = is_about_bags(win.reason.insight) && win.rebuilds();
    return price_of_seeing(rule, position, win.reason) + (splits ? 90 : 0) + (raises ? 130 : 0) + (rebuilds ? 110 : 0);
}

int price_of_answer(const Puzzle& puzzle) {
    const bool completes = puzzle.question == Question::complete;
    const Match board = board_of(puzzle, completes ? completions(puzzle).front() : 0);
    const Rule& rule = board.rule();
    std::vector<int> prices;
    for (const Move& move : distinct_wins(rule, board.position())) {
        prices.push_back(price_of_win(rule, board.position(), move));
    }
    if (prices.empty()) {
        return price_of_seeing(rule, board.position(), why_safe(rule, board.position()));
    }
    // To be sure that none is missed, the hardest must be seen too.
    return puzzle.question == Question::all ? std::ranges::max(prices) + 100 + 60 * static_cast<int>(prices.size())
                                            : std::ranges::min(prices);
}

} // namespace

int difficulty_of(const Puzzle& puzzle) {
    // A guess at who starts is right half the time.
    const int luck = puzzle.question == Question::starter ? 200 : 0;
    return std::clamp(price_of_answer(puzzle) - luck, least_rating, greatest_rating);
}

Rating after_answer(Rating rating, int difficulty, bool right) {
    constexpr int first_step = 400;
    constexpr int settled_step = 40;

    const int step =
        first_step - (first_step - settled_step) * std::min(rating.answers, settling_answers) / settling_answers;
    const double expected = 1 / (1 + std::pow(10.0, (difficulty - rating.value) / 400.0));
    const int change = static_cast<int>(std::lround(step * ((right ? 1 : 0) - expected)));
    return {.value = std::clamp(rating.value + (right ? std::max(change, 1) : change), least_rating, greatest_rating),
            .answers = rating.answers + 1};
}

} // namespace nim
