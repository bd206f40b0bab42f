// The worth chart of a condition: what 0, 1, 2... drops are worth.

#pragma once

#include "nim/condition.hpp"
#include "nim/position.hpp"

#include <optional>

namespace nim {

/// Whether its worths must be worked out count by count.
bool has_chart(const Condition& condition);

/// From 0 drops to `last`.
Counts chart_of(const Condition& condition, Count last);

/// From `start` on, the worths come round every `period`.
struct Repeat {
    Count start = 0;
    Count period = 0;
};

/// What a chart that is filled up to `last` proves of the rest. Only a Prescription's proves anything so soon.
std::optional<Repeat> repeat_in(const Condition& condition, Count last);

/// How far a chart must be filled for a pile of so many drops: no further than where it is seen to repeat.
Count chart_end(const Condition& condition, Count drops);

/// How far a player can fill it in by hand; 0 if not at all. A count that splits in many ways is too much to look at.
Count whole_chart(const Condition& condition);

} // namespace nim
