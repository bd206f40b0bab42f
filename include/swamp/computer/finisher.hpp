#pragma once

#include "swamp/computer/budget.hpp"
#include "swamp/computer/geography.hpp"

namespace swamp::computer {

/// A turn that wins outright, in which every action captures, doubles or waits; if there is one, and the search is
/// not cancelled. It spends no work, but under a time limit it gives up when half of the time has gone. The search for
/// wins that need a DISPLACE also has a limit of its own, and so has every search outside Classic.
std::optional<std::vector<Action>> find_win(const Geography& geography, const State& state, const Budget& budget);

} // namespace swamp::computer
