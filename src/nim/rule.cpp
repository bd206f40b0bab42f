#include "nim/rule.hpp"

#include "core/error.hpp"

#include <algorithm>

namespace nim {
namespace {

/// Takes the move's drops out of its pile, which may leave two piles, one or none.
void cut(Position& position, const Move& move) {
    const auto pile = position.begin() + static_cast<std::ptrdiff_t>(move.pile);
    const Count before = pile->drops - move.take - move.after;
    const Pile rest{.drops = move.after, .organ = pile->organ, .start = pile->start + before + move.take};
    pile->drops = before;
    if (before > 0 && rest.drops > 0) {
        position.insert(pile + 1, rest);
    } else if (rest.drops > 0) {
        *pile = rest;
    } else if (before == 0 && std::ranges::count(position, rest.organ, &Pile::organ) > 1) {
        position.erase(pile);
    }
}

} // namespace

Phrase Rule::name() const {
    const Variant own = variant();
    switch (own.kind) {
    case RuleKind::staircase: return tr("Circulation");
    case RuleKind::wythoff: return tr("Bypass");
    case RuleKind::kayles: return name_of(Ailment::kayles);
    case RuleKind::mixed: return tr("Open Heart");
    case RuleKind::fibonacci: return tr("Rising Dose");
    case RuleKind::conditions: {
        const Ailment first = own.conditions.front().ailment;
        const bool is_shared =
            std::ranges::count(own.conditions, first, &Condition::ailment) == std::ssize(own.conditions);
        return is_shared ? name_of(first) : tr("Mixed Case");
    }
    case RuleKind::plain: break;
    }
    if (own.max_take) {
        return own.misere ? tr("Poisoned Syringe") : name_of(Ailment::capped);
    }
    return own.misere ? tr("Poisoned Drop") : name_of(Ailment::plain);
}

std::optional<std::size_t> Rule::organ_count() const {
    return std::nullopt;
}

void Rule::check(const Counts& piles) const {
    const std::optional<std::size_t> needed = organ_count();
    if (needed && piles.size() != *needed) {
        throw core::InputError(trn("{rule} needs exactly {count} pile, not {given}",
                                   "{rule} needs exactly {count} piles, not {given}", *needed)
                                   .with("rule", name())
                                   .with("given", piles.size()));
    }
}

std::vector<Move> Rule::first_winning_moves(const Position& position, std::size_t /*enough*/) const {
    return winning_moves(position);
}

bool Rule::is_reversed(const Position& /*position*/) const {
    return false;
}

Lens Rule::lens_on(const Pile& /*pile*/) const {
    return lens();
}

bool Rule::is_over(const Position& position) const {
    return std::ranges::none_of(position, [this](const Pile& pile) { return grip(pile.organ).can_move(pile); });
}

bool Rule::is_legal(const Position& position, const Move& move) const {
    if (move.pile >= position.size()) {
        return false;
    }
    const Grip how = grip(position[move.pile].organ);
    return how.allows(position[move.pile], move.take, move.after) &&
           (!move.both || (how.both && move.pile == 0 && position.size() == 2 && move.take <= position[1].drops));
}

std::vector<Move> Rule::legal_moves(const Position& position) const {
    std::vector<Move> moves;
    for (std::size_t index = 0; index < position.size(); ++index) {
        grip(position[index].organ).find_move(position[index], [&](Count take, Count after) {
            moves.push_back({.pile = index, .take = take, .after = after});
            return false;
        });
    }
    for (Move move{.take = 1, .both = true}; is_legal(position, move); ++move.take) {
        moves.push_back(move);
    }
    return moves;
}

Position Rule::after(const Position& position, const Move& move) const {
    Position result = position;
    const Grip how = grip(position[move.pile].organ);
    if (how.is_tree) {
        result[move.pile] = without(position[move.pile], move);
        return result;
    }
    if (move.both) {
        result[1].drops -= move.take;
    }
    // Chambers never split, so a chamber's number is also its pile's.
    if (how.flows_to) {
        result[*how.flows_to].drops += move.take;
    }
    result[move.pile].last_take = how.rises ? move.take : 0;
    cut(result, move);
    return result;
}

std::optional<Count> Rule::nim_sum(const Position& position) const {
    Count sum = 0;
    for (const Pile& pile : position) {
        const std::optional<Count> worth = value(pile);
        if (!worth) {
            return std::nullopt;
        }
        sum ^= *worth;
    }
    return sum;
}

std::optional<Move> Rule::doctor_move(const Position& position) const {
    if (const std::vector<Move> winning = first_winning_moves(position, 1); !winning.empty()) {
        return winning.front();
    }
    std::optional<Move> stalling;
    for (std::size_t index = 0; index < position.size(); ++index) {
        if (!stalling || position[index].drops > position[stalling->pile].drops) {
            grip(position[index].organ).find_move(position[index], [&](Count take, Count after) {
                stalling = {.pile = index, .take = take, .after = after};
                return true;
            });
        }
    }
    return stalling;
}

} // namespace nim
