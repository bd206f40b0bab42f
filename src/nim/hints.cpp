#include "nim/hints.hpp"

#include "nim/patterns.hpp"

#include <algorithm>
#include <bit>

namespace nim {
namespace {

/// A winning move, and all that its telling needs.
struct Plan {
    Move move;
    Pile pile;
    Position left;
    Count value_before = 0;
    Count value_after = 0;
};

Plan plan_of(const Rule& rule, const Position& position, const Move& move) {
    Plan plan{.move = move, .pile = position[move.pile], .left = rule.after(position, move)};
    plan.value_before = rule.value(plan.pile).value_or(0);
    plan.value_after = plan.value_before ^ rule.nim_sum(position).value_or(0) ^ rule.nim_sum(plan.left).value_or(0);
    return plan;
}

/// A move that raises a pile's value can win too, but only one that lowers it takes the unpaired bag, as taught.
Plan plainest_plan(const Rule& rule, const Position& position, HintStyle style) {
    std::vector<Plan> plans;
    for (const Move& move : rule.winning_moves(position)) {
        plans.push_back(plan_of(rule, position, move));
    }
    return *std::ranges::min_element(plans, {}, [&](const Plan& plan) {
        const bool by_pattern = style == HintStyle::patterns || !rule.nim_sum(position);
        return std::pair(plan.value_after >= plan.value_before,
                         by_pattern ? pattern_of(rule, plan.left) : Pattern::none);
    });
}

std::optional<Advice> pattern_advice(const Rule& rule, const Position& left) {
    const Counts rest = unpaired(counts_of(left));
    switch (const Pattern pattern = pattern_of(rule, left)) {
    case Pattern::last_pile: return Advice{.aim = Aim::last_pile};
    case Pattern::twins: return Advice{.aim = Aim::twins};
    case Pattern::pairs: return Advice{.aim = Aim::pairs};
    default:
        if (rest.size() != 3 || (pattern == Pattern::none && rest.front() != 1)) {
            return std::nullopt;
        }
        return Advice{
            .aim = Aim::triple, .goal = rest, .beside_twins = total_drops(left) > rest[0] + rest[1] + rest[2]};
    }
}

std::vector<Counts> pairs_around(const Rule& rule, const Counts& goal) {
    constexpr std::size_t pairs_told = 4;
    const Count goal_bigger = std::ranges::max(goal);
    std::vector<Counts> pairs;
    for (Count bigger = 1; bigger <= goal_bigger || pairs.size() < pairs_told; ++bigger) {
        for (Count smaller = 1; smaller < bigger; ++smaller) {
            if (rule.is_safe(position_of({smaller, bigger}))) {
                if (pairs.size() == pairs_told) {
                    pairs.clear();
                }
                pairs.push_back({smaller, bigger});
            }
        }
    }
    return pairs;
}

Advice grid_advice(const Rule& rule, const Position& left) {
    if (is_empty(left)) {
        return {.aim = Aim::empty_grid};
    }
    const Counts goal = counts_of(left);
    return {.aim = Aim::safe_pair, .goal = goal, .safe_pairs = pairs_around(rule, goal)};
}

Advice advice_for(const Rule& rule, const Position& left, HintStyle style) {
    if (!rule.nim_sum(left)) {
        return grid_advice(rule, left);
    }
    if (rule.is_reversed(left)) {
        return {.aim = Aim::odd_ones};
    }
    const Advice columns{.aim = Aim::even_columns};
    if (style == HintStyle::patterns && rule.lens().bags_drops()) {
        return pattern_advice(rule, left).value_or(columns);
    }
    return columns;
}

std::optional<Count> bag_for(Aim aim, const Plan& plan) {
    switch (aim) {
    case Aim::even_columns: return std::bit_floor(plan.value_before ^ plan.value_after);
    case Aim::odd_ones: return std::bit_floor(std::max(plan.value_before, plan.value_after));
    default: return std::nullopt;
    }
}

} // namespace

Hint hint(const Rule& rule, const Position& position, HintStyle style) {
    if (rule.winning_moves(position).empty()) {
        return {.steps = {{.telling = Telling::lost}}};
    }
    const Plan plan = plainest_plan(rule, position, style);
    const Advice advice = advice_for(rule, plan.left, style);
    const std::optional<Count> bag = bag_for(advice.aim, plan);
    const std::optional<std::size_t> organ = plan.move.both ? std::nullopt : std::optional(plan.pile.organ);
    return {.winnable = true,
            .move = plan.move,
            .advice = advice,
            .steps = {{.telling = Telling::winnable},
                      {.telling = Telling::aim, .bag = bag},
                      {.telling = Telling::organ, .bag = bag, .organ = organ},
                      {.telling = Telling::move,
                       .bag = bag,
                       .organ = organ,
                       .move = plan.move,
                       .value_before = plan.value_before,
                       .value_after = plan.value_after}}};
}

} // namespace nim
