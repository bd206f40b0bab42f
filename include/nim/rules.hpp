#pragma once

#include "nim/rule.hpp"

#include <memory>
#include <optional>

/// The rules behind `make_rule`, one a file, and what they share.
namespace nim::rules {

/// Leaves room in 64 bits for a pile's safe partner, which is up to 1.62 times its size.
inline constexpr Count max_fibonacci_pile = 1'000'000'000'000'000'000;

std::shared_ptr<const Rule> plain(bool misere, std::optional<Count> max_take);
std::shared_ptr<const Rule> staircase();
std::shared_ptr<const Rule> wythoff();
std::shared_ptr<const Rule> rising_dose();
/// Of a variant whose organs each have a condition.
std::shared_ptr<const Rule> sum(const Variant& variant);

/// What is left over when all the full rounds of a cap are taken. The comparison keeps the greatest from overflowing.
constexpr Count remainder_under(Count cap, Count drops) {
    return drops <= cap ? drops : drops % (cap + 1);
}

/// Throws core::InputError if a pile has more than `most` drops.
void check_pile_sizes(const Rule& rule, const Counts& piles, Count most);

} // namespace nim::rules
