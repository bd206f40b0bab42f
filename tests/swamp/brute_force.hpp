#pragma once

#include "swamp/match.hpp"

#include <functional>

namespace test {

/// The fewest actions in which the player to move can capture in this turn, by trying every action in every order.
std::optional<std::size_t> actions_to_capture(const swamp::Board& board, const swamp::State& state);

/// Whether the actions are legal in this order, and the last is the first to capture.
bool is_raid(const swamp::Board& board, swamp::State state, const std::vector<swamp::Action>& actions);

/// Calls `visit` with the match after each way to play the turn, one for each position that it can end in.
void for_each_turn(swamp::Match match, const std::function<void(const swamp::Match&)>& visit);

} // namespace test
