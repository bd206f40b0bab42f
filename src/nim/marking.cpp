#include "nim/marking.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace nim {
namespace {

void add_spots(std::vector<Spot>& spots, const Pile& pile, const Move& move) {
    const Counts places = places_of(pile);
    const Count end = pile.drops - move.after;
    for (Count index = end - move.take; index < end; ++index) {
        spots.push_back({.organ = pile.organ, .place = places[static_cast<std::size_t>(index)]});
    }
}

} // namespace

std::vector<Spot> spots_of(const Position& position, const Move& move) {
    std::vector<Spot> spots;
    add_spots(spots, position[move.pile], move);
    if (move.both) {
        add_spots(spots, position[1], move);
    }
    return spots;
}

std::vector<Spot> marked_spots(const Position& position, const Move& move) {
    return spots_of(position, move.take > 0 ? move : Move{.pile = move.pile, .take = move.after});
}

bool can_take_more(const Rule& rule, const Position& position, const Move& move) {
    const std::vector<Spot> taken = spots_of(position, move);
    return std::ranges::any_of(rule.legal_moves(position), [&](const Move& other) {
        const std::vector<Spot> spots = spots_of(position, other);
        return spots.size() > taken.size() &&
               std::ranges::all_of(taken, [&](const Spot& spot) { return std::ranges::count(spots, spot) > 0; });
    });
}

Marking::Marking(const Rule& rule, Position position) : rule_(&rule), position_(std::move(position)) {}

const std::optional<Move>& Marking::move() const {
    return move_;
}

bool Marking::is_locked(std::size_t organ) const {
    if (!move_ || is_rare(rule_->variant())) {
        return false;
    }
    const std::size_t marked = position_[move_->pile].organ;
    return organ != marked && !rule_->grip(marked).both;
}

MarkResult Marking::more(std::size_t organ) {
    if (const std::optional<MarkResult> refused = refusal(organ)) {
        return *refused;
    }
    turn_to(organ);
    if (move_ && reaches_for_both(organ)) {
        return mark_both(move_->both ? move_->take + 1 : move_->take);
    }
    const std::vector<Move> order = steps(organ);
    const auto next = move_ ? std::ranges::find(order, *move_) + 1 : order.begin();
    return next == order.end() ? limit() : mark(*next);
}

MarkResult Marking::fewer() {
    if (!move_) {
        return MarkResult::nothing_marked;
    }
    if (move_->both) {
        return before_both_ && before_both_->take == move_->take ? mark(*before_both_) : put_back_first();
    }
    const std::vector<Move> order = steps(position_[move_->pile].organ);
    const auto current = std::ranges::find(order, *move_);
    return current == order.begin() ? put_back_first() : mark(*(current - 1));
}

MarkResult Marking::all(std::size_t organ) {
    if (const std::optional<MarkResult> refused = refusal(organ)) {
        return *refused;
    }
    turn_to(organ);
    if (move_ && move_->both) {
        const Count most = std::min(position_[0].drops, position_[1].drops);
        return most == move_->take ? MarkResult::all_marked : mark_both(most);
    }
    std::vector<Move> choices = steps(organ);
    if (move_ && !reaches_for_both(organ)) {
        // A mark inside a vein grows where it is.
        const std::vector<Spot> marked = spots_of(position_, *move_);
        std::erase_if(choices, [&](const Move& choice) {
            const std::vector<Spot> spots = spots_of(position_, choice);
            return std::ranges::search(spots, marked).empty();
        });
    }
    return mark(*std::ranges::max_element(choices, {}, &Move::take));
}

MarkResult Marking::touch(const Spot& spot) {
    if (const std::optional<MarkResult> refused = refusal(spot.organ)) {
        return *refused;
    }
    const std::optional<std::size_t> index = pile_of(spot);
    if (!index) {
        return MarkResult::empty_organ;
    }
    const Pile& pile = position_[*index];
    const Grip grip = rule_->grip(spot.organ);
    if (!grip.can_move(pile)) {
        return MarkResult::stuck;
    }
    if (grip.is_tree) {
        const Move cut = cut_at(grip.tree, pile, spot.place);
        return toggle({.pile = *index, .take = cut.take, .after = cut.after});
    }
    const Count count = pile.start + pile.drops - spot.place;
    if (grip.divides) {
        // The first drop cannot leave with all the rest, so it stays behind alone.
        const Count after = std::min(count, pile.drops - 1);
        return grip.allows(pile, 0, after) ? toggle({.pile = *index, .after = after}) : MarkResult::equal_halves;
    }
    if (grip.anywhere) {
        return grip.allows(pile, 1, 0) ? touch_anywhere(*index, count - 1) : touch_pair(*index, count - 1);
    }
    return touch_end(*index, count);
}

MarkResult Marking::cover(const Spot& spot, Count towards) {
    const std::optional<std::size_t> index = pile_of(spot);
    if (!index) {
        return MarkResult::empty_organ;
    }
    clear();
    const Count after = position_[*index].start + position_[*index].drops - spot.place - 1;
    // Before the first drop or after the last, this is no move.
    const Move pair{.pile = *index, .take = 2, .after = towards < spot.place ? after : after - 1};
    return towards != spot.place && rule_->is_legal(position_, pair) ? mark(pair) : touch(spot);
}

MarkResult Marking::add(std::size_t organ, Count drops) {
    if (const std::optional<MarkResult> refused = refusal(organ)) {
        return *refused;
    }
    turn_to(organ);
    const Move wanted{.pile = steps(organ).front().pile, .take = move_.value_or(Move{}).take + drops};
    if (wanted.take > position_[wanted.pile].drops) {
        return MarkResult::all_marked;
    }
    return rule_->is_legal(position_, wanted) ? mark(wanted) : MarkResult::at_cap;
}

MarkResult Marking::toggle_both() {
    if (!rule_->grip(0).both) {
        return MarkResult::locked;
    }
    if (move_ && move_->both) {
        return mark({.pile = before_both_ ? before_both_->pile : 0, .take = move_->take});
    }
    return mark_both(move_ ? move_->take : 1);
}

void Marking::set(const Move& move) {
    if (rule_->is_legal(position_, move)) {
        clear();
        move_ = move;
    }
}

void Marking::clear() {
    move_.reset();
    before_both_.reset();
}

std::optional<MarkResult> Marking::refusal(std::size_t organ) const {
    if (std::ranges::none_of(position_, [&](const Pile& pile) { return pile.organ == organ && pile.drops > 0; })) {
        return MarkResult::empty_organ;
    }
    if (is_locked(organ)) {
        return MarkResult::locked;
    }
    return steps(organ).empty() ? std::optional(MarkResult::stuck) : std::nullopt;
}

void Marking::turn_to(std::size_t organ) {
    if (move_ && !rule_->grip(organ).both && position_[move_->pile].organ != organ) {
        clear();
    }
}

std::optional<std::size_t> Marking::pile_of(const Spot& spot) const {
    for (std::size_t index = 0; index < position_.size(); ++index) {
        if (position_[index].organ == spot.organ && std::ranges::count(places_of(position_[index]), spot.place) > 0) {
            return index;
        }
    }
    return std::nullopt;
}

MarkResult Marking::limit() const {
    if (!move_) {
        return MarkResult::nothing_marked;
    }
    const Pile& pile = position_[move_->pile];
    const Grip grip = rule_->grip(pile.organ);
    if (move_->take == pile.drops || !grip.counts_from_end()) {
        const bool capped = move_->take < pile.drops && grip.most == move_->take && grip.allows(pile, 1, 0);
        return capped ? MarkResult::at_cap : MarkResult::all_marked;
    }
    if (grip.is_listed) {
        return MarkResult::not_listed;
    }
    return grip.most_from(pile) == move_->take ? MarkResult::at_cap : MarkResult::all_marked;
}

std::vector<Move> Marking::steps(std::size_t organ) const {
    std::vector<Move> moves = rule_->legal_moves(position_);
    std::erase_if(moves, [&](const Move& move) { return move.both || position_[move.pile].organ != organ; });
    std::ranges::sort(moves, [](const Move& left, const Move& right) {
        return std::tie(right.pile, left.after, left.take) < std::tie(left.pile, right.after, right.take);
    });
    return moves;
}

bool Marking::reaches_for_both(std::size_t organ) const {
    return move_ && rule_->grip(organ).both && (move_->both || position_[move_->pile].organ != organ);
}

MarkResult Marking::mark(const Move& move) {
    if (move_ == move) {
        return limit();
    }
    move_ = move;
    if (before_both_) {
        // Otherwise `fewer` would drop back to one organ in the middle of counting both down.
        before_both_->take = std::min(before_both_->take, move.take);
    }
    return MarkResult::changed;
}

MarkResult Marking::mark_both(Count take) {
    const Move wanted{.take = take, .both = true};
    if (!rule_->is_legal(position_, wanted)) {
        return MarkResult::too_few_for_both;
    }
    if (!move_ || !move_->both) {
        before_both_ = move_;
    }
    return mark(wanted);
}

MarkResult Marking::put_back_first() {
    const bool shrinks = move_ && !rule_->grip(position_[move_->pile].organ).is_tree;
    for (Move smaller = move_.value_or(Move{}); shrinks && smaller.take > 1;) {
        --smaller.take;
        if (rule_->is_legal(position_, smaller)) {
            return mark(smaller);
        }
    }
    clear();
    return MarkResult::changed;
}

MarkResult Marking::toggle(const Move& move) {
    move_ = move_ == move ? std::nullopt : std::optional(move);
    return MarkResult::changed;
}

MarkResult Marking::touch_end(std::size_t pile, Count count) {
    if (move_ && move_->take == count && (move_->both || move_->pile == pile)) {
        return put_back_first();
    }
    const std::size_t organ = position_[pile].organ;
    if (reaches_for_both(organ)) {
        return mark_both(count);
    }
    const Move wanted{.pile = pile, .take = std::min(count, rule_->grip(organ).most_from(position_[pile]))};
    return rule_->is_legal(position_, wanted) ? mark(wanted) : MarkResult::not_listed;
}

MarkResult Marking::touch_pair(std::size_t pile, Count after) {
    if (move_ && move_->pile == pile && after == move_->after + 1) {
        return toggle(*move_);
    }
    // The last drop of a run is the second of its pair, which stays marked for one who presses each in turn.
    return mark({.pile = pile, .take = 2, .after = std::max<Count>(after, 1) - 1});
}

MarkResult Marking::touch_anywhere(std::size_t pile, Count after) {
    if (move_ && move_->pile == pile) {
        const Move marked = *move_;
        if (after == marked.after + marked.take - 1) {
            return put_back_first();
        }
        if (after == marked.after) {
            return mark({.pile = pile, .take = marked.take - 1, .after = after + 1});
        }
        const Move joined{.pile = pile, .take = marked.take + 1, .after = std::min(after, marked.after)};
        const bool beside = after + 1 == marked.after || after == marked.after + marked.take;
        if (beside && rule_->is_legal(position_, joined)) {
            return mark(joined);
        }
    }
    return mark({.pile = pile, .take = 1, .after = after});
}

} // namespace nim
