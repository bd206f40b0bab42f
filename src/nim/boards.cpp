#include "nim/boards.hpp"

#include "nim/patterns.hpp"

#include <algorithm>

namespace nim {
namespace {

/// For an organ that a rule needs and the board lacks.
constexpr Count added_organ_drops = 5;

/// Poison and the cap decide no sizes, and a form may be halfway to a supported combination.
std::shared_ptr<const Rule> sizing_rule(const Variant& variant) {
    return make_rule(bare(variant));
}

/// The fewest drops in which a move can be made.
Count least_playable(const Grip& grip) {
    Count drops = 1;
    while (!grip.is_tree && drops < max_drops && !grip.can_move({.drops = drops})) {
        ++drops;
    }
    return drops;
}

BoardShape shape_for(Opponent opponent) {
    switch (opponent) {
    case Opponent::intern: return {.fewest_organs = 2, .most_organs = 3, .most_drops = 6};
    case Opponent::nurse: return {.fewest_organs = 3, .most_organs = 3, .most_drops = 7};
    case Opponent::resident: return {.fewest_organs = 3, .most_organs = 4, .most_drops = 9};
    case Opponent::surgeon: return {.fewest_organs = 3, .most_organs = 4, .most_drops = 11};
    default: return {.fewest_organs = 3, .most_organs = 5, .most_drops = 15};
    }
}

} // namespace

Counts draw_board(const BoardShape& shape, const Variant& variant, core::Random& random) {
    const std::size_t organs = static_cast<std::size_t>(random.between(shape.fewest_organs, shape.most_organs));
    Counts piles(sizing_rule(variant)->organ_count().value_or(organs));
    for (Count& drops : piles) {
        drops = random.between(shape.fewest_drops, shape.most_drops);
    }
    return fitted_board(std::move(piles), variant);
}

Counts varied_board(Opponent opponent, const Variant& variant, Side starter, core::Random& random) {
    const std::shared_ptr<const Rule> rule = make_rule(variant);
    // Past the intern, ready-made twins would give plain Nim away. A small staircase has no safe board without them.
    const bool allow_twins = opponent == Opponent::intern || variant.kind != RuleKind::plain;
    while (true) {
        Counts piles = draw_board(shape_for(opponent), variant, random);
        const bool suits = allow_twins || unpaired(piles).size() == piles.size();
        if (suits && rule->is_safe(position_of(piles)) == (starter == Side::opponent)) {
            return piles;
        }
    }
}

Setup with_new_board(Setup setup, core::Random& random) {
    // Some conditions allow no such board, and then the old one stays.
    constexpr int attempts = 500;
    if (!is_rare(setup.variant)) {
        setup.piles = varied_board(setup.opponent, setup.variant, setup.starter, random);
        return setup;
    }
    const Count biggest = std::max<Count>(std::ranges::max(setup.piles), 6);
    const BoardShape shape{setup.piles.size(), setup.piles.size(), biggest / 2, biggest + 3};
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Setup next = setup;
        next.piles = draw_board(shape, setup.variant, random);
        next.variant = with_trees(setup.variant, next.piles, random);
        const std::shared_ptr<const Rule> rule = make_rule(next.variant);
        const Position position = position_of(next.piles);
        if (next != setup && !rule->is_over(position) && rule->is_safe(position) == (setup.starter == Side::opponent)) {
            return next;
        }
    }
    return setup;
}

Counts random_board(const Variant& variant, core::Random& random) {
    return draw_board({.fewest_organs = 3, .most_organs = 5, .fewest_drops = 2, .most_drops = 12}, variant, random);
}

Counts fitted_board(Counts piles, const Variant& variant) {
    const std::shared_ptr<const Rule> rule = sizing_rule(variant);
    piles.resize(rule->organ_count().value_or(std::clamp(piles.size(), std::size_t{1}, max_organs)), added_organ_drops);
    for (Count& drops : piles) {
        drops = std::min(drops, max_drops);
    }
    const bool has_trees = has_ailment(variant, Ailment::capillaries);
    if (has_trees ? is_empty(position_of(piles)) : rule->is_over(position_of(piles))) {
        piles.front() = least_playable(rule->grip(0));
    }
    Count total = total_drops(position_of(piles));
    for (; rule->grip(0).pumps && total > max_drops; --total) {
        --*std::ranges::max_element(piles);
    }
    return piles;
}

} // namespace nim
