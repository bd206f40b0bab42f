#include "nim/variant.hpp"

#include "nim/tree.hpp"

#include <algorithm>

namespace nim {

Variant variant_with(std::vector<Condition> conditions) {
    if (std::ranges::count(conditions, conditions.front()) == std::ssize(conditions)) {
        conditions.resize(1);
        switch (conditions.front().ailment) {
        case Ailment::plain: return {};
        case Ailment::capped: return {.max_take = conditions.front().numbers.front()};
        case Ailment::kayles: return {.kind = RuleKind::kayles};
        default: break;
        }
    }
    return {.kind = RuleKind::conditions, .conditions = std::move(conditions)};
}

std::vector<Condition> conditions_of(const Variant& variant, std::size_t organs) {
    std::vector<Condition> conditions = variant.conditions;
    if (variant.kind == RuleKind::plain && !variant.misere) {
        // A cap on the whole board has no limit, but one organ's has, and no organ is larger than that.
        const Count cap = std::min(variant.max_take.value_or(0), max_condition_pile);
        conditions = {variant.max_take ? Condition{Ailment::capped, {cap}} : Condition{}};
    } else if (variant.kind == RuleKind::kayles) {
        conditions = {{.ailment = Ailment::kayles}};
    } else if (variant.kind == RuleKind::mixed) {
        conditions = {{}, {Ailment::capped, {3}}, {.ailment = Ailment::kayles}};
    }
    if (!conditions.empty()) {
        conditions.resize(organs, conditions.size() == 1 ? Condition(conditions.front()) : Condition{});
    }
    return conditions;
}

bool has_ailment(const Variant& variant, Ailment ailment) {
    return std::ranges::count(variant.conditions, ailment, &Condition::ailment) > 0;
}

Variant with_trees(const Variant& variant, const Counts& piles, core::Random& random, bool keeps_trees) {
    const bool fits = variant.conditions.size() == 1 || variant.conditions.size() == piles.size();
    if (!has_ailment(variant, Ailment::capillaries) || !fits || piles.empty()) {
        return variant;
    }
    std::vector<Condition> conditions = conditions_of(variant, piles.size());
    for (std::size_t organ = 0; organ < piles.size(); ++organ) {
        Condition& condition = conditions[organ];
        core::Random own(random.next());
        if (condition.ailment == Ailment::capillaries && (!keeps_trees || condition.numbers.empty())) {
            condition.numbers = grown_tree(piles[organ], own);
        }
    }
    Variant grown = variant;
    grown.conditions = variant_with(std::move(conditions)).conditions;
    return grown;
}

Variant with_usual_trees(const Variant& variant, const Counts& piles) {
    core::Random random(1);
    return with_trees(variant, piles, random, true);
}

} // namespace nim
