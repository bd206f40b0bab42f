#include "nim/reasons.hpp"

#include "nim/fibonacci.hpp"
#include "nim/patterns.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace nim {
namespace {

Reason reason_of(Insight insight, Skill skill, Counts pattern = {}) {
    return {.insight = insight, .skill = skill, .needs = skill, .pattern = std::move(pattern)};
}

Counts without_zeros(Counts numbers) {
    std::erase(numbers, Count{0});
    return numbers;
}

/// Of three numbers in order, counted in units of this size: 1, an even number and the next.
bool is_cousin(const Counts& three, Count unit) {
    return three[0] == unit && three[1] % (2 * unit) == 0 && three[2] == three[1] + unit;
}

Reason twins_reason(const Counts& drops) {
    if (drops.size() > 2) {
        return reason_of(Insight::double_twins, Skill::twin_sets);
    }
    return drops.front() == 1 ? reason_of(Insight::one_each, Skill::one_each) : reason_of(Insight::twins, Skill::twins);
}

Reason drops_reason(const Counts& drops) {
    const Counts rest = unpaired(drops);
    if (rest.size() != 3 || !(is_cousin(rest, 1) || is_cousin(rest, 2))) {
        return reason_of(Insight::bags, Skill::lonely);
    }
    Reason reason = reason_of(Insight::cousins, Skill::cousins, rest);
    if (rest.front() == 2) {
        reason = reason_of(Insight::twos, Skill::twos, rest);
    } else if (rest.back() == 3) {
        reason = reason_of(Insight::one_two_three, Skill::one_two_three, rest);
    }
    reason.beside_twins = drops.size() > rest.size();
    return reason;
}

/// Under a rule that counts something else than drops, the values are all 0, or twins, or else go into bags.
Reason values_reason(const Rule& rule, const Position& position, const Reason& zeros, Insight twins, Insight bags,
                     Skill skill) {
    Counts values;
    for (const Pile& pile : position) {
        values.push_back(rule.value(pile).value_or(0));
    }
    if (without_zeros(values).empty()) {
        return zeros;
    }
    return reason_of(unpaired(values).empty() ? twins : bags, skill);
}

Reason reason_before_the_ending(const Rule& rule, const Position& position, const Counts& drops) {
    const Counting counting = rule.lens().counting;
    const bool are_twins = unpaired(drops).empty();
    switch (counting) {
    case Counting::drops: return are_twins ? twins_reason(drops) : drops_reason(drops);
    case Counting::remainders:
        return are_twins ? twins_reason(drops)
                         : values_reason(rule, position, reason_of(Insight::full_sets, Skill::sets),
                                         Insight::twin_leftovers, Insight::leftover_bags, Skill::leftovers);
    case Counting::odd_chambers:
        return values_reason(rule, position, reason_of(Insight::empty_chambers, Skill::pipes), Insight::twin_chambers,
                             Insight::chamber_bags, Skill::pipes);
    case Counting::pairs: return reason_of(Insight::safe_square, Skill::bypass, counts_of(position));
    case Counting::doses:
        return reason_of(Insight::dose_out_of_reach, Skill::doses,
                         {doses_in(drops.front()).back(), rule.grip(0).most_from(position.front())});
    default: break;
    }
    if (are_twins && (counting == Counting::runs || counting == Counting::cells)) {
        return reason_of(Insight::mirror, Skill::mirror);
    }
    return values_reason(rule, position, reason_of(Insight::no_worth, Skill::worths), Insight::twin_worths,
                         Insight::worth_bags, Skill::worths);
}

Skill skill_for(Ailment ailment) {
    switch (ailment) {
    case Ailment::subtract: return Skill::chart;
    case Ailment::dawson: return Skill::double_clot;
    case Ailment::grundy: return Skill::division;
    case Ailment::capillaries: return Skill::branches;
    default: return Skill::worths;
    }
}

} // namespace

bool is_about_bags(Insight insight) {
    return insight == Insight::bags || insight == Insight::leftover_bags || insight == Insight::chamber_bags ||
           insight == Insight::worth_bags;
}

Reason why_safe(const Rule& rule, const Position& position) {
    const Counts drops = without_zeros(counts_of(position));
    if (drops.empty()) {
        return {};
    }
    if (rule.is_over(position)) {
        return {.insight = Insight::no_move};
    }
    if (rule.is_reversed(position)) {
        return std::ranges::max(drops) == 1 ? reason_of(Insight::single_drops, Skill::poison)
                                            : reason_of(Insight::single_leftovers, Skill::leftovers);
    }
    Reason reason = reason_before_the_ending(rule, position, drops);
    const Variant variant = rule.variant();
    if (variant.misere) {
        reason.needs = std::max(reason.needs, Skill::ending);
    }
    for (const Condition& condition : variant.conditions) {
        reason.needs =
            std::max(reason.needs, reason.insight == Insight::mirror ? Skill::mirror : skill_for(condition.ailment));
    }
    return reason;
}

Win win_by(const Rule& rule, const Position& position, const Move& move) {
    const Position left = rule.after(position, move);
    const Count before = rule.value(position[move.pile]).value_or(0);
    return {.move = move,
            .reason = why_safe(rule, left),
            .value_before = before,
            .value_after = before ^ rule.nim_sum(position).value_or(0) ^ rule.nim_sum(left).value_or(0)};
}

std::optional<Win> simplest_win(const Rule& rule, const Position& position) {
    std::vector<Win> wins;
    for (const Move& move : rule.winning_moves(position)) {
        wins.push_back(win_by(rule, position, move));
    }
    if (wins.empty()) {
        return std::nullopt;
    }
    // A move that raises a pile's value can win too, but only one that lowers it takes the lonely bag, as taught.
    return *std::ranges::min_element(wins, {}, [](const Win& win) {
        return std::tuple(win.reason.needs, win.reason.insight, win.value_after >= win.value_before, win.rebuilds());
    });
}

Skill deciding_skill(const Rule& rule, const Position& position) {
    const std::optional<Win> win = simplest_win(rule, position);
    const Reason reason = win ? win->reason : why_safe(rule, position);
    if (win && reason.insight == Insight::bags && win->rebuilds()) {
        return Skill::rebuild;
    }
    return reason.skill == Skill::one_each ? Skill::twins : reason.skill;
}

} // namespace nim
