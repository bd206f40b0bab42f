#pragma once

#include "nim/setup.hpp"

#include <array>
#include <string_view>

namespace nim {

inline constexpr std::array<Opponent, 6> all_opponents{Opponent::intern,  Opponent::nurse, Opponent::resident,
                                                       Opponent::surgeon, Opponent::nim,   Opponent::human};
inline constexpr std::array both_sides{Side::player, Side::opponent};
/// The rules that a player may choose; the mixed one belongs to the campaign.
inline constexpr std::array<RuleKind, 4> selectable_rules{RuleKind::plain, RuleKind::staircase, RuleKind::wythoff,
                                                          RuleKind::kayles};

/// The lower-case words of flags, files and setup lines: "nurse", "wythoff".
std::string_view key_of(Opponent opponent);
std::string_view key_of(RuleKind kind);
std::string_view key_of(Side side);

/// These take any letter case, and a rule also its name on screen: "Clot".
std::optional<Opponent> opponent_named(std::string_view name);
std::optional<RuleKind> rule_named(std::string_view name);

} // namespace nim
