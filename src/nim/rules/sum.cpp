// Each organ has its own condition, and whoever cannot move loses.
//
// By the Sprague-Grundy theorem a pile then plays as a Nim pile of its worth, and the worths add as Nim piles do.

#include "core/error.hpp"
#include "nim/rules.hpp"
#include "nim/worths.hpp"

#include <limits>

namespace nim::rules {
namespace {

/// One condition, ready to be played.
class Part {
public:
    explicit Part(Condition condition) : condition_(std::move(condition)), worths_(takings_of(condition_)) {}

    Grip grip() const {
        Grip grip{.is_listed = true, .takings = worths_.takings()};
        switch (condition_.ailment) {
        case Ailment::plain: return {};
        case Ailment::capped: return {.most = condition_.numbers.front()};
        case Ailment::capillaries: return {.is_tree = true, .tree = condition_.numbers};
        case Ailment::subtract: break;
        case Ailment::grundy: grip.divides = true; return grip;
        default: grip.anywhere = true;
        }
        grip.most = grip.takings.empty() ? 0 : grip.takings.back().take;
        return grip;
    }

    Lens lens() const {
        switch (condition_.ailment) {
        case Ailment::plain: return {};
        case Ailment::capped: return plain(false, condition_.numbers.front())->lens();
        case Ailment::subtract: return {.counting = Counting::charted};
        case Ailment::grundy: return {.counting = Counting::cells};
        case Ailment::capillaries: return {.counting = Counting::branches};
        default: return {.counting = Counting::runs};
        }
    }

    Count worth(const Pile& pile) const {
        return condition_.ailment == Ailment::capillaries ? tree_worth(condition_.numbers, pile) : worth(pile.drops);
    }

    Count worth_after(const Pile& pile, Count take, Count after) const {
        if (condition_.ailment == Ailment::capillaries) {
            return worth(without(pile, {.take = take, .after = after}));
        }
        return worth(pile.drops - take - after) ^ worth(after);
    }

private:
    Count worth(Count drops) const {
        if (condition_.ailment == Ailment::plain) {
            return drops;
        }
        return condition_.ailment == Ailment::capped ? remainder_under(condition_.numbers.front(), drops)
                                                     : worths_.of(drops);
    }

    Condition condition_;
    Worths worths_;
};

class Sum final : public Rule {
public:
    Sum(Variant variant, const std::vector<Condition>& conditions)
        : variant_(std::move(variant)), parts_(conditions.begin(), conditions.end()) {}

    Variant variant() const override { return variant_; }

    Grip grip(std::size_t organ) const override { return part(organ).grip(); }

    std::optional<std::size_t> organ_count() const override {
        return parts_.size() == 1 ? std::nullopt : std::optional(parts_.size());
    }

    void check(const Counts& piles) const override {
        Rule::check(piles);
        check_pile_sizes(*this, piles, max_condition_pile);
        for (std::size_t organ = 0; organ < piles.size(); ++organ) {
            if (const Grip how = grip(organ); how.is_tree && piles[organ] > how.tree.size()) {
                throw core::InputError(trn("a tree of {count} vessel cannot hold {number} drops",
                                           "a tree of {count} vessels cannot hold {number} drops", how.tree.size())
                                           .with("number", piles[organ]));
            }
        }
    }

    std::optional<Count> value(const Pile& pile) const override { return part(pile.organ).worth(pile); }

    bool is_safe(const Position& position) const override { return nim_sum(position) == Count{0}; }

    std::vector<Move> winning_moves(const Position& position) const override {
        return first_winning_moves(position, std::numeric_limits<std::size_t>::max());
    }

    std::vector<Move> first_winning_moves(const Position& position, std::size_t enough) const override {
        std::vector<Move> moves;
        const Count sum = nim_sum(position).value_or(0);
        for (std::size_t index = 0; sum != 0 && index < position.size() && moves.size() < enough; ++index) {
            const Pile& pile = position[index];
            const Part& own = part(pile.organ);
            const Count target = sum ^ own.worth(pile);
            own.grip().find_move(pile, [&](Count take, Count after) {
                if (own.worth_after(pile, take, after) == target) {
                    moves.push_back({.pile = index, .take = take, .after = after});
                }
                return false;
            });
        }
        return moves;
    }

    Lens lens() const override {
        const Lens first = parts_.front().lens();
        const bool is_shared = std::ranges::all_of(parts_, [&](const Part& each) { return each.lens() == first; });
        return is_shared ? first : Lens{.counting = Counting::own_rules};
    }

    Lens lens_on(const Pile& pile) const override { return part(pile.organ).lens(); }

private:
    /// A picture of a rule may ask about an organ that its board lacks.
    const Part& part(std::size_t organ) const { return parts_[std::min(organ, parts_.size() - 1)]; }

    Variant variant_;
    std::vector<Part> parts_;
};

} // namespace

std::shared_ptr<const Rule> sum(const Variant& variant) {
    constexpr std::size_t open_heart_organs = 3;
    const std::size_t parts = variant.kind == RuleKind::mixed ? open_heart_organs : variant.conditions.size();
    return std::make_shared<const Sum>(variant, conditions_of(variant, std::max<std::size_t>(parts, 1)));
}

} // namespace nim::rules
