// Kayles. Take one drop or two neighbours from anywhere in a vein, which may split it. The last drop wins.
//
// A vein is worth the smallest Nim value that no move from it leaves. From 71 drops on, the values repeat every 12.

#include "nim/rules.hpp"

#include <array>
#include <bit>

namespace nim::rules {
namespace {

constexpr std::size_t period = 12;
constexpr std::size_t periodic_from = 71;
constexpr std::size_t most_taken = 2;

using Worths = std::array<Count, periodic_from + period>;

constexpr Worths worths = [] {
    Worths table{};
    for (std::size_t drops = 1; drops < table.size(); ++drops) {
        Count reached = 0; // One bit for each value that a move leaves.
        for (std::size_t take = 1; take <= most_taken && take <= drops; ++take) {
            for (std::size_t left = 0; 2 * left <= drops - take; ++left) {
                reached |= Count{1} << (table.at(left) ^ table.at(drops - take - left));
            }
        }
        table.at(drops) = static_cast<Count>(std::countr_one(reached));
    }
    return table;
}();

Count worth_of(Count drops) {
    const Count index = drops < periodic_from ? drops : periodic_from + (drops - periodic_from) % period;
    return worths.at(static_cast<std::size_t>(index));
}

class Kayles final : public Rule {
public:
    Variant variant() const override { return {.kind = RuleKind::kayles}; }

    Grip grip(std::size_t /*organ*/) const override { return {.most = most_taken, .anywhere = true}; }

    void check(const Counts& piles) const override { check_pile_sizes(*this, piles, max_vein); }

    std::optional<Count> value(const Pile& pile) const override { return worth_of(pile.drops); }

    bool is_safe(const Position& position) const override { return nim_sum(position) == Count{0}; }

    std::vector<Move> winning_moves(const Position& position) const override {
        return balancing_moves(*this, position);
    }

    Lens lens() const override { return {.counting = Counting::runs}; }
};

} // namespace

std::shared_ptr<const Rule> kayles() {
    return std::make_shared<const Kayles>();
}

} // namespace nim::rules
