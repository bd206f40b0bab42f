#pragma once

#include "nim/setup.hpp"

#include <array>
#include <string_view>

namespace nim {

inline constexpr std::array<Opponent, 6> all_opponents{Opponent::intern,  Opponent::nurse, Opponent::resident,
                                                       Opponent::surgeon, Opponent::nim,   Opponent::human};
inline constexpr std::array both_sides{Side::player, Side::opponent};

/// The lower-case words of flags, files and setup lines: "nurse".
std::string_view key_of(Opponent opponent);

std::string_view key_of(Side side);

/// The rule without its poison and its cap: "wythoff", "subtract:1,3,4", "plain/dawson".
std::string rule_text(const Variant& variant);
/// The same for a one-line message: trees and long lists are cut short.
std::string short_rule_text(const Variant& variant);

/// These take any letter case, and a rule also its name on screen: "Clot". A rule with wrong numbers, or an unknown
/// condition in a list, throws core::InputError.
std::optional<Opponent> opponent_named(std::string_view name);
std::optional<Variant> rule_named(std::string_view name);
/// Throws core::InputError, which calls the name `what` and lists the rules that a player may choose.
[[noreturn]] void refuse_rule(const Phrase& what, std::string_view name);

} // namespace nim
