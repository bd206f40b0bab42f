#pragma once

#include "core/random.hpp"
#include "nim/condition.hpp"
#include "nim/position.hpp"
#include "nim/setup.hpp"

#include <cstddef>

namespace nim {

// Changes to a setup, as a form makes them. The rest of the setup gives way, but the result may still be unplayable.

/// The next of the rules that a form offers, in either direction.
Setup with_next_rule(Setup setup, int step);

/// The organs keep their conditions. A tree grows or loses a twig with each drop.
Setup with_piles(Setup setup, Counts piles);

/// Capillaries with no tree are given a new one.
Setup with_condition(Setup setup, std::size_t organ, const Condition& condition, core::Random& random);

} // namespace nim
