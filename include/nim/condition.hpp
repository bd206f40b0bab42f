#pragma once

#include "core/phrase.hpp"
#include "nim/position.hpp"

#include <optional>

namespace nim {

enum class Ailment { plain, capped, subtract, kayles, dawson, octal, grundy, capillaries };

/// One organ's rule. Any may stand beside any other, and whoever cannot move loses.
struct Condition {
    Ailment ailment = Ailment::plain;
    /// The cap; the amounts that may be taken, smallest first; an octal code's digits, from the one before its point;
    /// or the depths of a `Tree`.
    Counts numbers;

    bool operator==(const Condition&) const = default;
};

/// With its best-known numbers, but for Capillaries, whose tree is yet to be grown.
Condition usual_condition(Ailment ailment);

/// An amount that a move may take from a pile, and how many piles it may then leave.
struct Taking {
    Count take = 0;
    bool leaves_none = false;
    bool leaves_one = false;
    bool leaves_two = false;
    bool must_differ = false; ///< The two piles.
};

/// The whole of a condition whose worths must be charted, smallest take first. Empty for any other.
std::vector<Taking> takings_of(const Condition& condition);

inline constexpr Count max_condition_pile = 10'000;
inline constexpr std::size_t max_amounts = 100;
inline constexpr std::size_t max_octal_digits = 32;

/// Its word in flags, files and setup lines: "subtract".
std::string_view key_of(Ailment ailment);
/// "Prescription". It is here because the refusal of a board quotes it.
Phrase name_of(Ailment ailment);

/// "subtract:1,3,4", "max3", "octal:0.07", "capillaries:1232".
std::string condition_text(const Condition& condition);
/// Reads lower-case text. None if it names no condition; throws core::InputError if its numbers are wrong.
std::optional<Condition> read_condition(std::string_view text);

} // namespace nim
