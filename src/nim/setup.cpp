#include "nim/setup.hpp"

#include "core/error.hpp"
#include "nim/names.hpp"

#include <fmt/format.h>

namespace nim {
namespace {

void validate_sizes(const Counts& piles) {
    if (piles.empty() || piles.size() > max_organs) {
        throw core::InputError(fmt::format("a game needs 1 to {} piles, not {}", max_organs, piles.size()));
    }
    for (const Count drops : piles) {
        if (drops > max_drops) {
            throw core::InputError(fmt::format("a game allows at most {} drops a pile, not {}", max_drops, drops));
        }
    }
    if (is_empty(position_of(piles))) {
        throw core::InputError("a game needs at least one drop, and this board has no drops");
    }
}

void validate_opponent(const Setup& setup, const Rule& rule) {
    const bool knows_every_rule = setup.opponent == Opponent::nim || setup.opponent == Opponent::human;
    if (!knows_every_rule && setup.variant.kind != RuleKind::plain) {
        throw core::InputError(fmt::format("the opponent {} cannot be combined with {} (the rule {})",
                                           key_of(setup.opponent), rule.name(), key_of(setup.variant.kind)));
    }
}

} // namespace

void validate(const Setup& setup) {
    const std::shared_ptr<const Rule> rule = make_rule(setup.variant);
    validate_opponent(setup, *rule);
    validate_sizes(setup.piles);
    rule->check(setup.piles);
    // Every drop can end up in one chamber.
    const Count total = total_drops(position_of(setup.piles));
    if (rule->grip(0).pumps && total > max_drops) {
        throw core::InputError(fmt::format("a game of {} (the rule {}) allows at most {} drops in all, not {}",
                                           rule->name(), key_of(setup.variant.kind), max_drops, total));
    }
}

} // namespace nim
