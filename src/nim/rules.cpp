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
    case RuleKind::kayles: return rules::kayles();
    case RuleKind::mixed: return rules::mixed();
    }
    throw core::InputError(verbatim("there is no such rule"));
}

Phrase clash_in(const Variant& variant) {
    if (variant.misere) {
        // Translators: {rule} is the name of a rule; {key} is the word that is typed for it, in English.
        return tr("Poisoned Drop (--misere) cannot be combined with {rule} (the rule {key})");
    }
    // Translators: {rule} is the name of a rule; {key} is the word that is typed for it, in English.
    return tr("a cap (--max-take) cannot be combined with {rule} (the rule {key})");
}

} // namespace

std::shared_ptr<const Rule> make_rule(const Variant& variant) {
    if (variant.max_take == Count{0}) {
        throw core::InputError(tr("the cap (--max-take) must be at least 1"));
    }
    std::shared_ptr<const Rule> rule = rule_of_kind(variant);
    if (variant.kind != RuleKind::plain && (variant.misere || variant.max_take)) {
        throw core::InputError(
            clash_in(variant).with("rule", rule->name()).with("key", verbatim(key_of(variant.kind))));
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

std::vector<Move> rules::balancing_moves(const Rule& rule, const Position& position) {
    std::vector<Move> moves;
    const Count sum = rule.nim_sum(position).value_or(0);
    for (std::size_t index = 0; sum != 0 && index < position.size(); ++index) {
        const Pile& pile = position[index];
        const auto worth = [&](Count drops) { return rule.value({.drops = drops, .organ = pile.organ}).value_or(0); };
        const Count target = sum ^ worth(pile.drops);
        for (const Move& move : rule.legal_moves({pile})) {
            if ((worth(pile.drops - move.take - move.after) ^ worth(move.after)) == target) {
                moves.push_back({.pile = index, .take = move.take, .after = move.after});
            }
        }
    }
    return moves;
}

} // namespace nim
