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

void add_pile_moves(std::vector<Move>& moves, std::size_t index, Count drops, const Grip& grip) {
    const Count most = std::min(drops, grip.most.value_or(drops));
    for (Count take = 1; take <= most; ++take) {
        const Count most_after = grip.anywhere ? drops - take : 0;
        for (Count after = 0; after <= most_after; ++after) {
            moves.push_back({.pile = index, .take = take, .after = after});
        }
    }
}

} // namespace

Phrase Rule::name() const {
    const Variant own = variant();
    switch (own.kind) {
    case RuleKind::staircase: return tr("Circulation");
    case RuleKind::wythoff: return tr("Bypass");
    case RuleKind::kayles: return tr("Clot");
    case RuleKind::mixed: return tr("Open Heart");
    case RuleKind::plain: break;
    }
    if (own.max_take) {
        return own.misere ? tr("Poisoned Syringe") : tr("Small Syringe");
    }
    return own.misere ? tr("Poisoned Drop") : tr("Nim");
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

bool Rule::is_reversed(const Position& /*position*/) const {
    return false;
}

Lens Rule::lens_on(const Pile& /*pile*/) const {
    return lens();
}

bool Rule::is_legal(const Position& position, const Move& move) const {
    if (move.pile >= position.size() || move.take == 0) {
        return false;
    }
    const Pile& pile = position[move.pile];
    const Grip how = grip(pile.organ);
    if (move.take > pile.drops || move.take > how.most.value_or(move.take)) {
        return false;
    }
    if (move.after > (how.anywhere ? pile.drops - move.take : 0)) {
        return false;
    }
    return !move.both || (how.both && move.pile == 0 && position.size() == 2 && move.take <= position[1].drops);
}

std::vector<Move> Rule::legal_moves(const Position& position) const {
    std::vector<Move> moves;
    for (std::size_t index = 0; index < position.size(); ++index) {
        add_pile_moves(moves, index, position[index].drops, grip(position[index].organ));
    }
    for (Move move{.take = 1, .both = true}; is_legal(position, move); ++move.take) {
        moves.push_back(move);
    }
    return moves;
}

Position Rule::after(const Position& position, const Move& move) const {
    Position result = position;
    if (move.both) {
        result[1].drops -= move.take;
    }
    // Chambers never split, so a chamber's number is also its pile's.
    if (const std::optional<std::size_t> chamber = grip(position[move.pile].organ).flows_to) {
        result[*chamber].drops += move.take;
    }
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
    if (is_empty(position)) {
        return std::nullopt;
    }
    const std::vector<Move> winning = winning_moves(position);
    if (!winning.empty()) {
        return winning.front();
    }
    const auto biggest = std::ranges::max_element(position, {}, &Pile::drops);
    return Move{.pile = static_cast<std::size_t>(biggest - position.begin()), .take = 1};
}

} // namespace nim
