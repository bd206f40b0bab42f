#include "nim/hints.hpp"

#include "nim/patterns.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

/// The words of a hint's later steps.
struct Advice {
    std::string aim;
    std::optional<Count> bag;
    std::string where;
    std::string outcome; ///< Follows the move itself.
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

std::string look_at(const Rule& rule, const Plan& plan, std::string_view why) {
    const std::string value = rule.explain_value(plan.pile);
    return fmt::format("Look at {{organ}}. {}{}{}", value, value.empty() ? "" : " ", why);
}

Advice column_advice(const Rule& rule, const Plan& plan) {
    const Lens lens = rule.lens();
    const Count bag = std::bit_floor(plan.value_before ^ plan.value_after);
    return {.aim = fmt::format("{} The biggest bag with no partner holds {}.", lens.legend, bag),
            .bag = bag,
            .where = look_at(rule, plan, fmt::format("There is a bag of {} to take or break up.", bag)),
            .outcome = "Then every bag has a partner."};
}

Advice ending_advice(const Rule& rule, const Plan& plan) {
    const bool plain = rule.lens().bags_drops;
    return {.aim =
                plain ? "The last drop loses, so the ending flips. Leave only single drops, an odd number of them."
                      : "The last drop loses, so the ending flips. Leave no remainder above 1, and an odd count of 1s.",
            .bag = std::bit_floor(std::max(plan.value_before, plan.value_after)),
            .where = look_at(rule, plan, "That is the one to change."),
            .outcome = plain ? "Then an odd number of single drops is left." : "Then an odd count of 1s is left."};
}

std::optional<Advice> pattern_advice(const Rule& rule, const Plan& plan) {
    const std::string where = "Look at {organ}. How many should stay there?";
    const Counts rest = unpaired(counts_of(plan.left));
    switch (const Pattern pattern = pattern_of(rule, plan.left)) {
    case Pattern::last_pile:
        return Advice{.aim = "Only one organ has drops left, and you may take as many as you like.",
                      .where = where,
                      .outcome = "The last drop is yours!"};
    case Pattern::twins:
        return Advice{.aim = "Try to leave twins: just two organs, with the same number of drops in each.",
                      .where = where,
                      .outcome = "That makes twins."};
    case Pattern::pairs:
        return Advice{.aim = "Twins cancel out. Try to give every organ that has drops a twin.",
                      .where = where,
                      .outcome = "Then everything is in pairs."};
    default:
        if (rest.size() != 3 || (pattern == Pattern::none && rest.front() != 1)) {
            return std::nullopt;
        }
        const bool has_twins = total_drops(plan.left) > rest[0] + rest[1] + rest[2];
        return Advice{.aim =
                          fmt::format("{}{} is a safe pattern, in any order. Can you leave it?",
                                      has_twins ? "Twins cancel out, so look past them. " : "", fmt::join(rest, "-")),
                      .where = where,
                      .outcome = fmt::format("That makes {}.", fmt::join(rest, "-"))};
    }
}

/// A few safe pairs in a row, the goal among them.
std::vector<std::string> pairs_around(const Rule& rule, const Counts& goal) {
    constexpr std::size_t pairs_told = 4;
    const Count goal_bigger = std::ranges::max(goal);
    std::vector<std::string> pairs;
    for (Count bigger = 1; bigger <= goal_bigger || pairs.size() < pairs_told; ++bigger) {
        for (Count smaller = 1; smaller < bigger; ++smaller) {
            if (rule.is_safe(position_of({smaller, bigger}))) {
                if (pairs.size() == pairs_told) {
                    pairs.clear();
                }
                pairs.push_back(fmt::format("{}-{}", smaller, bigger));
            }
        }
    }
    return pairs;
}

Advice grid_advice(const Rule& rule, const Plan& plan) {
    const std::string where =
        plan.move.both ? "Take the same number from both organs." : "Look at {organ}, and leave the other organ alone.";
    if (is_empty(plan.left)) {
        return {
            .aim = "One move can take everything that is left.", .where = where, .outcome = "The last drop is yours!"};
    }
    const Counts goal = counts_of(plan.left);
    return {.aim = fmt::format("These pairs are safe, either way round: {}. Which can you reach?",
                               fmt::join(pairs_around(rule, goal), ", ")),
            .where = where,
            .outcome = fmt::format("That makes the safe pair {}.", fmt::join(goal, "-"))};
}

Advice advice_for(const Rule& rule, const Plan& plan, HintStyle style) {
    if (!rule.nim_sum(plan.left)) {
        return grid_advice(rule, plan);
    }
    if (rule.is_reversed(plan.left)) {
        return ending_advice(rule, plan);
    }
    const bool by_pattern = style == HintStyle::patterns && rule.lens().bags_drops;
    Advice advice = (by_pattern ? pattern_advice(rule, plan) : std::nullopt).value_or(column_advice(rule, plan));
    if (is_empty(plan.left)) {
        advice.outcome = "The last drop is yours!";
    }
    return advice;
}

std::string describe_move(const Rule& rule, const Plan& plan) {
    const Move& move = plan.move;
    const Count kept = plan.pile.drops - move.take;
    const Grip grip = rule.grip(plan.pile.organ);
    if (move.both) {
        return fmt::format("Take {} from both organs.", move.take);
    }
    if (move.after > 0 && move.after < kept) {
        return fmt::format("Take {} from {{organ}}, splitting a run of {} into {} and {}.", move.take, plan.pile.drops,
                           kept - move.after, move.after);
    }
    if (grip.anywhere) {
        return fmt::format("Take {} from {{organ}}, at the end of a run of {}.", move.take, plan.pile.drops);
    }
    return fmt::format("{} {} from {{organ}}, leaving {}.", grip.pumps ? "Pump" : "Take", move.take,
                       kept == 0 ? "none" : std::to_string(kept));
}

} // namespace

Hint hint(const Rule& rule, const Position& position, HintStyle style) {
    if (rule.winning_moves(position).empty()) {
        return {.steps = {
                    {.text = "No move wins from here against perfect play. Never mind: go back and try another way."}}};
    }
    const Plan plan = plainest_plan(rule, position, style);
    const Advice advice = advice_for(rule, plan, style);
    const std::optional<std::size_t> organ = plan.move.both ? std::nullopt : std::optional(plan.pile.organ);
    return {.winnable = true,
            .steps = {{.text = "Good news: you can win from here! Take your time and look for the move."},
                      {.text = advice.aim, .bag = advice.bag},
                      {.text = advice.where, .bag = advice.bag, .organ = organ},
                      {.text = describe_move(rule, plan) + " " + advice.outcome,
                       .bag = advice.bag,
                       .organ = organ,
                       .move = plan.move,
                       .value_before = plan.value_before,
                       .value_after = plan.value_after}}};
}

} // namespace nim
