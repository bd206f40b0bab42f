#include "nim/rules.hpp"

#include "core/error.hpp"
#include "nim/names.hpp"

namespace nim {
namespace {

std::shared_ptr<const Rule> rule_of_kind(const Variant& variant) {
    switch (variant.kind) {
    case RuleKind::plain: return rules::plain(variant.misere, variant.max_take);
    case RuleKind::staircase: return rules::staircase();
    case RuleKind::wythoff: return rules::wythoff();
    case RuleKind::fibonacci: return rules::rising_dose();
    case RuleKind::kayles:
    case RuleKind::mixed:
    case RuleKind::conditions: return rules::sum(variant);
    }
    throw core::InputError(verbatim("there is no such rule"));
}

Phrase clash_in(const Variant& variant) {
    if (variant.misere) {
        // Translators: {rule} is the name of a rule; {key} is the word that is typed for it, in English.
        return tr("Poisoned Drop cannot be combined with {rule} (the rule {key})");
    }
    // Translators: {rule} is the name of a rule; {key} is the word that is typed for it, in English.
    return tr("a cap cannot be combined with {rule} (the rule {key})");
}

} // namespace

std::shared_ptr<const Rule> make_rule(const Variant& variant) {
    if (variant.max_take == Count{0}) {
        throw core::InputError(tr("the cap must be at least 1"));
    }
    std::shared_ptr<const Rule> rule = rule_of_kind(variant);
    if (variant.kind != RuleKind::plain && (variant.misere || variant.max_take)) {
        throw core::InputError(
            clash_in(variant).with("rule", rule->name()).with("key", verbatim(short_rule_text(variant))));
    }
    return rule;
}

void rules::check_pile_sizes(const Rule& rule, const Counts& piles, Count most) {
    for (const Count drops : piles) {
        if (drops > most) {
            throw core::InputError(trn("{rule} allows at most {count} drop a pile, not {number}",
                                       "{rule} allows at most {count} drops a pile, not {number}", most)
                                       .with("rule", rule.name())
                                       .with("number", drops));
        }
    }
}

} // namespace nim
