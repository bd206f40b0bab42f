#pragma once

#include "core/random.hpp"
#include "nim/condition.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace nim {

enum class RuleKind { plain, staircase, wythoff, kayles, mixed, fibonacci, conditions };

/// A rule as a value, to be chosen, saved and compared.
struct Variant {
    RuleKind kind = RuleKind::plain;
    bool misere = false;
    std::optional<Count> max_take;
    std::vector<Condition> conditions; ///< Of that kind alone: one for each organ, or one for all.

    bool operator==(const Variant&) const = default;
};

/// The simplest way to say that the organs have these conditions: Nim, a cap and Clot have kinds of their own.
Variant variant_with(std::vector<Condition> conditions);

/// One for each of so many organs. Empty if the rule is no sum of conditions, as with poison or a bypass.
std::vector<Condition> conditions_of(const Variant& variant, std::size_t organs);

/// Whether it is Rising Dose, or gives its organs conditions.
inline bool is_rare(const Variant& variant) {
    return variant.kind == RuleKind::fibonacci || variant.kind == RuleKind::conditions;
}

/// Without its poison and its cap.
inline Variant bare(const Variant& variant) {
    return {.kind = variant.kind, .conditions = variant.conditions};
}

bool has_ailment(const Variant& variant, Ailment ailment);

/// Gives a new tree to each organ of Capillaries, or with `keeps_trees` only to those that have none.
Variant with_trees(const Variant& variant, const Counts& piles, core::Random& random, bool keeps_trees = false);
/// Those that are missing, always the same for the same piles.
Variant with_usual_trees(const Variant& variant, const Counts& piles);

} // namespace nim
