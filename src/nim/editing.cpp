#include "nim/editing.hpp"

#include "nim/boards.hpp"

#include <algorithm>

namespace nim {
namespace {

std::vector<Variant> offered_rules() {
    std::vector<Variant> rules{
        {}, {.kind = RuleKind::staircase}, {.kind = RuleKind::wythoff}, {.kind = RuleKind::kayles}};
    for (const Ailment ailment : {Ailment::subtract, Ailment::dawson, Ailment::grundy, Ailment::capillaries}) {
        rules.push_back(variant_with({usual_condition(ailment)}));
    }
    rules.push_back({.kind = RuleKind::fibonacci});
    return rules;
}

Setup fitted_setup(Setup setup, const Variant& variant) {
    setup.piles = fitted_board(setup.piles, variant);
    setup.variant = with_usual_trees(variant, setup.piles);
    if (!knows_rule(setup)) {
        setup.opponent = Opponent::nim;
    }
    return setup;
}

/// Its last tips are taken off, or twigs are added.
Counts resized_tree(Counts tree, Count vessels) {
    core::Random random(vessels);
    tree.resize(std::min(tree.size(), static_cast<std::size_t>(vessels)));
    return grown_tree(vessels, random, std::move(tree));
}

} // namespace

Setup with_next_rule(Setup setup, int step) {
    const std::vector<Variant> rules = offered_rules();
    const Phrase name = make_rule(bare(setup.variant))->name();
    const auto present = std::ranges::find(rules, name, [](const Variant& rule) { return make_rule(rule)->name(); });
    // A rule that is not offered lies between the last and the first.
    const std::ptrdiff_t place = present == rules.end() && step > 0 ? 0 : present - rules.begin() + step;
    return fitted_setup(std::move(setup),
                        rules[static_cast<std::size_t>((place + std::ssize(rules)) % std::ssize(rules))]);
}

Setup with_piles(Setup setup, Counts piles) {
    if (setup.variant.kind == RuleKind::conditions) {
        std::vector<Condition> conditions = conditions_of(setup.variant, piles.size());
        // Trees differ, but are one rule, which a new organ takes too.
        const bool is_forest = std::ranges::all_of(setup.variant.conditions, [](const Condition& condition) {
            return condition.ailment == Ailment::capillaries;
        });
        for (std::size_t organ = 0; organ < piles.size(); ++organ) {
            conditions[organ].ailment = is_forest ? Ailment::capillaries : conditions[organ].ailment;
            if (Condition& condition = conditions[organ]; condition.ailment == Ailment::capillaries) {
                condition.numbers = resized_tree(std::move(condition.numbers), piles[organ]);
            }
        }
        setup.variant = variant_with(std::move(conditions));
    }
    setup.piles = std::move(piles);
    return setup;
}

Setup with_condition(Setup setup, std::size_t organ, const Condition& condition, core::Random& random) {
    std::vector<Condition> conditions = conditions_of(setup.variant, setup.piles.size());
    conditions.resize(setup.piles.size());
    conditions[organ] = condition;
    const Variant variant = with_trees(variant_with(std::move(conditions)), setup.piles, random, true);
    return fitted_setup(std::move(setup), variant);
}

} // namespace nim
