// Wythoff's game. Two piles: take from one, or the same amount from both. The last drop wins.
//
// Every number is in exactly one safe pair, and so is every difference. Written as sums of Fibonacci numbers, the
// bigger of a pair is the smaller with each term moved up one place. That is exact, where the golden ratio would round.

#include "nim/fibonacci.hpp"
#include "nim/rules.hpp"

#include <algorithm>
#include <array>

namespace nim::rules {
namespace {

static_assert(fibonacci_numbers.back() > max_fibonacci_pile);

struct Shifts {
    Count up = 0;
    Count down = 0;
    bool is_smaller_of_pair = true;
};

Shifts shifts_of(Count number) {
    Shifts shifts;
    while (number > 0) {
        const std::size_t term = fibonacci_place(number);
        number -= fibonacci_numbers.at(term);
        shifts.up += fibonacci_numbers.at(term + 1);
        shifts.down += fibonacci_numbers.at(term - 1);
        shifts.is_smaller_of_pair = term % 2 == 1;
    }
    return shifts;
}

Count partner_of(Count drops) {
    const Shifts shifts = shifts_of(drops);
    return shifts.is_smaller_of_pair ? shifts.up : shifts.down;
}

/// The smaller pile of the safe pair with this difference.
Count smaller_of_pair(Count difference) {
    return difference == 0 ? 0 : shifts_of(difference - 1).up + 1;
}

class Wythoff final : public Rule {
public:
    Variant variant() const override { return {.kind = RuleKind::wythoff}; }

    Grip grip(std::size_t /*organ*/) const override { return {.both = true}; }

    std::optional<std::size_t> organ_count() const override { return 2; }

    void check(const Counts& piles) const override {
        Rule::check(piles);
        check_pile_sizes(*this, piles, max_fibonacci_pile);
    }

    std::optional<Count> value(const Pile& /*pile*/) const override { return std::nullopt; }

    bool is_safe(const Position& position) const override {
        return partner_of(position.at(0).drops) == position.at(1).drops;
    }

    std::vector<Move> winning_moves(const Position& position) const override {
        const Count first = position.at(0).drops;
        const Count second = position.at(1).drops;
        const Count smaller = std::min(first, second);
        std::vector<Move> moves;
        if (const Count target = partner_of(second); target < first) {
            moves.push_back({.pile = 0, .take = first - target});
        }
        if (const Count target = smaller_of_pair(std::max(first, second) - smaller); target < smaller) {
            moves.push_back({.pile = 0, .take = smaller - target, .both = true});
        }
        if (const Count target = partner_of(first); target < second) {
            moves.push_back({.pile = 1, .take = second - target});
        }
        return moves;
    }

    Lens lens() const override { return {.counting = Counting::pairs}; }
};

} // namespace

std::shared_ptr<const Rule> wythoff() {
    return std::make_shared<const Wythoff>();
}

} // namespace nim::rules
