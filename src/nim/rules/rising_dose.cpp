// Fibonacci Nim. One pile: first take less than all of it, and then at most twice the last take. The last drop wins.
//
// Written as a sum of Fibonacci numbers, a pile is safe when the smallest of them is more than may be taken.

#include "nim/fibonacci.hpp"
#include "nim/rules.hpp"

namespace nim::rules {
namespace {

class RisingDose final : public Rule {
public:
    Variant variant() const override { return {.kind = RuleKind::fibonacci}; }

    Grip grip(std::size_t /*organ*/) const override { return {.rises = true}; }

    std::optional<std::size_t> organ_count() const override { return 1; }

    void check(const Counts& piles) const override {
        Rule::check(piles);
        check_pile_sizes(*this, piles, max_fibonacci_pile);
    }

    std::optional<Count> value(const Pile& /*pile*/) const override { return std::nullopt; }

    bool is_safe(const Position& position) const override { return winning_moves(position).empty(); }

    // Only whole doses from the small end can leave a smallest one that is out of reach.
    std::vector<Move> winning_moves(const Position& position) const override {
        std::vector<Move> moves;
        Counts doses = doses_in(position.at(0).drops);
        for (Count take = 0; !doses.empty();) {
            take += doses.back();
            doses.pop_back();
            if (take <= grip(0).most_from(position.front()) && (doses.empty() || doses.back() > reach_after(take))) {
                moves.push_back({.take = take});
            }
        }
        return moves;
    }

    Lens lens() const override { return {.counting = Counting::doses}; }
};

} // namespace

std::shared_ptr<const Rule> rising_dose() {
    return std::make_shared<const RisingDose>();
}

} // namespace nim::rules
