// Take from one pile, perhaps at most a cap. The last drop wins, or under misère loses.
//
// Under a cap a pile is worth its remainder after sets of cap + 1. Misère changes only the ending: once no pile is
// worth more than 1, a nim-sum of 1 is safe instead of 0.

#include "nim/rules.hpp"
#include "nim/setup.hpp"

#include <limits>

namespace nim::rules {
namespace {

class Plain final : public Rule {
public:
    Plain(bool misere, std::optional<Count> max_take)
        : misere_(misere), max_take_(max_take), most_(max_take.value_or(std::numeric_limits<Count>::max())) {}

    Variant variant() const override { return {.misere = misere_, .max_take = max_take_}; }

    Grip grip(std::size_t /*organ*/) const override { return {.most = max_take_}; }

    std::optional<Count> value(const Pile& pile) const override { return remainder(pile); }

    bool is_safe(const Position& position) const override {
        const Tally all = tally(position);
        return all.sum == safe_sum(all.big_piles);
    }

    std::vector<Move> winning_moves(const Position& position) const override {
        const Tally all = tally(position);
        std::vector<Move> moves;
        for (std::size_t index = 0; index < position.size(); ++index) {
            const Count worth = remainder(position[index]);
            const Count target = all.sum ^ worth ^ safe_sum(all.big_piles - (worth > 1 ? 1 : 0));
            if (target < worth) {
                moves.push_back({.pile = index, .take = worth - target});
            } else if (target > worth && target <= most_ && position[index].drops > most_) {
                // Breaking into a full set raises the remainder.
                moves.push_back({.pile = index, .take = most_ - (target - worth) + 1});
            }
        }
        return moves;
    }

    bool is_reversed(const Position& position) const override { return safe_sum(tally(position).big_piles) == 1; }

    Lens lens() const override {
        if (most_ >= max_drops) {
            return {.counting = Counting::drops};
        }
        return {.counting = Counting::remainders, .set = most_ + 1};
    }

private:
    struct Tally {
        Count sum = 0;
        std::size_t big_piles = 0; ///< Those worth more than 1.
    };

    Count remainder(const Pile& pile) const { return remainder_under(most_, pile.drops); }

    Count safe_sum(std::size_t big_piles) const { return misere_ && big_piles == 0 ? 1 : 0; }

    Tally tally(const Position& position) const {
        Tally all;
        for (const Pile& pile : position) {
            const Count worth = remainder(pile);
            all.sum ^= worth;
            all.big_piles += worth > 1 ? 1 : 0;
        }
        return all;
    }

    bool misere_;
    std::optional<Count> max_take_;
    Count most_;
};

} // namespace

std::shared_ptr<const Rule> plain(bool misere, std::optional<Count> max_take) {
    return std::make_shared<const Plain>(misere, max_take);
}

} // namespace nim::rules
