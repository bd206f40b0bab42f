#include "nim/setup.hpp"

#include "core/error.hpp"
#include "core/person.hpp"
#include "nim/names.hpp"

namespace nim {
namespace {

void validate_sizes(const Counts& piles) {
    if (piles.empty() || piles.size() > max_organs) {
        throw core::InputError(trn("a game needs 1 to {count} pile, not {number}",
                                   "a game needs 1 to {count} piles, not {number}", max_organs)
                                   .with("number", piles.size()));
    }
    for (const Count drops : piles) {
        if (drops > max_drops) {
            throw core::InputError(trn("a game allows at most {count} drop a pile, not {number}",
                                       "a game allows at most {count} drops a pile, not {number}", max_drops)
                                       .with("number", drops));
        }
    }
    if (is_empty(position_of(piles))) {
        throw core::InputError(tr("a game needs at least one drop, and this board has no drops"));
    }
}

void validate_opponent(const Setup& setup, const Rule& rule) {
    if (!knows_rule(setup)) {
        // Translators: {rule} is the name of a rule; {opponent} and {key} are words that are typed, in English.
        throw core::InputError(tr("the opponent {opponent} cannot be combined with {rule} (the rule {key})")
                                   .with("opponent", verbatim(key_of(setup.opponent)))
                                   .with("rule", rule.name())
                                   .with("key", verbatim(short_rule_text(setup.variant))));
    }
}

} // namespace

std::string side_name(std::string_view typed) {
    return core::tidy_name(typed, max_side_name_letters);
}

bool is_classic(const Setup& setup) {
    const Setup classic;
    return setup.piles == classic.piles && setup.variant == classic.variant;
}

bool knows_rule(const Setup& setup) {
    return setup.perfect || setup.opponent == Opponent::nim || setup.opponent == Opponent::human ||
           setup.variant.kind == RuleKind::plain;
}

void validate(const Setup& setup) {
    const std::shared_ptr<const Rule> rule = make_rule(setup.variant);
    validate_opponent(setup, *rule);
    validate_sizes(setup.piles);
    rule->check(setup.piles);
    if (has_ailment(setup.variant, Ailment::octal)) {
        throw core::InputError(tr("an octal code can be solved, but not played"));
    }
    if (rule->is_over(position_of(setup.piles))) {
        throw core::InputError(
            tr("a game needs a first move, and {rule} allows none on this board").with("rule", rule->name()));
    }
    // Every drop can end up in one chamber.
    const Count total = total_drops(position_of(setup.piles));
    if (rule->grip(0).pumps && total > max_drops) {
        // Translators: {rule} is the name of a rule; {key} is the word that is typed for it, in English.
        throw core::InputError(
            trn("a game of {rule} (the rule {key}) allows at most {count} drop in all, not {number}",
                "a game of {rule} (the rule {key}) allows at most {count} drops in all, not {number}", max_drops)
                .with("rule", rule->name())
                .with("key", verbatim(short_rule_text(setup.variant)))
                .with("number", total));
    }
}

} // namespace nim
