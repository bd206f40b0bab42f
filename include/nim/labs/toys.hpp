#pragma once

#include "nim/labs/bag_toys.hpp"
#include "nim/labs/board_toys.hpp"
#include "nim/labs/chart_toys.hpp"

#include <variant>

namespace nim {

using Toy = std::variant<Duel, Tour, Sort, Complete, Bundle, Pack, Join, Rebuild, Digits, Chart, SafeMap, Branches>;

Toy make_toy(const ToySetup& setup);
/// None once it is done.
std::vector<Try> tries_of(const Toy& toy);
/// One of its tries.
Reaction play(Toy& toy, const Try& tried);
bool is_done(const Toy& toy);
/// Which of its tasks it has come to.
std::size_t phase_of(const Toy& toy);

} // namespace nim
