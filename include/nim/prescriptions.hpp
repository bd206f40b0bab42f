#pragma once

#include "core/random.hpp"
#include "nim/condition.hpp"

#include <cstddef>

namespace nim {

/// So many amounts of up to `biggest`. They are neither a mere cap nor all odd, where odd and even would say it all.
Condition draw_prescription(std::size_t amounts, Count biggest, core::Random& random);

} // namespace nim
