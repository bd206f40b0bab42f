// Staircase Nim. Pump any amount from a chamber into the one before it; from the first it leaves the board.
//
// Whatever is pumped into the first, third, fifth... chamber can be pumped straight on, so only those count.

#include "core/error.hpp"
#include "nim/rules.hpp"

#include <limits>

namespace nim::rules {
namespace {

bool counts(const Pile& pile) {
    return pile.organ % 2 == 0;
}

class Staircase final : public Rule {
public:
    Variant variant() const override { return {.kind = RuleKind::staircase}; }

    Grip grip(std::size_t organ) const override {
        return organ == 0 ? Grip{.pumps = true} : Grip{.pumps = true, .flows_to = organ - 1};
    }

    void check(const Counts& piles) const override {
        // Every drop can end up in the first chamber.
        constexpr Count most = std::numeric_limits<Count>::max();
        Count room = most;
        for (const Count drops : piles) {
            if (drops > room) {
                throw core::InputError(
                    trn("{rule} allows at most {count} drop in all", "{rule} allows at most {count} drops in all", most)
                        .with("rule", name()));
            }
            room -= drops;
        }
    }

    std::optional<Count> value(const Pile& pile) const override { return counts(pile) ? pile.drops : 0; }

    bool is_safe(const Position& position) const override { return nim_sum(position) == Count{0}; }

    std::vector<Move> winning_moves(const Position& position) const override {
        const Count sum = nim_sum(position).value_or(0);
        std::vector<Move> moves;
        for (std::size_t index = 0; index < position.size(); index += 2) {
            const Count drops = position[index].drops;
            const Count target = drops ^ sum;
            if (target < drops) {
                moves.push_back({.pile = index, .take = drops - target});
            } else if (const Move refill{.pile = index + 1, .take = target - drops}; is_legal(position, refill)) {
                moves.push_back(refill);
            }
        }
        return moves;
    }

    Lens lens() const override { return {.counting = Counting::odd_chambers}; }
};

} // namespace

std::shared_ptr<const Rule> staircase() {
    return std::make_shared<const Staircase>();
}

} // namespace nim::rules
