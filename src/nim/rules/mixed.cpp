// A sum of games: the first organ is plain, the second allows at most 3, the third is Kayles. The last drop wins.
//
// Each pile is worth what it is worth under its own rule, and the values add as Nim piles do.

#include "nim/rules.hpp"

#include <array>

namespace nim::rules {
namespace {

class Mixed final : public Rule {
public:
    Variant variant() const override { return {.kind = RuleKind::mixed}; }

    Grip grip(std::size_t organ) const override { return parts_.at(organ)->grip(organ); }

    std::optional<std::size_t> organ_count() const override { return parts_.size(); }

    void check(const Counts& piles) const override {
        Rule::check(piles);
        check_pile_sizes(*this, piles, max_vein);
    }

    std::optional<Count> value(const Pile& pile) const override { return parts_.at(pile.organ)->value(pile); }

    bool is_safe(const Position& position) const override { return nim_sum(position) == Count{0}; }

    std::vector<Move> winning_moves(const Position& position) const override {
        return balancing_moves(*this, position);
    }

    Lens lens() const override { return {.counting = Counting::own_rules}; }

    Lens lens_on(const Pile& pile) const override { return parts_.at(pile.organ)->lens_on(pile); }

private:
    std::array<std::shared_ptr<const Rule>, 3> parts_{plain(false, std::nullopt), plain(false, 3), kayles()};
};

} // namespace

std::shared_ptr<const Rule> mixed() {
    return std::make_shared<const Mixed>();
}

} // namespace nim::rules
