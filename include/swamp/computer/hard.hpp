#pragma once

#include "swamp/computer/search.hpp"

namespace swamp::computer {

/// Hard's Mind, as search.hpp has it: Medium's scores, with noise.
template <typename Set>
class HardMind {
public:
    static constexpr int learning_percent = 70;
    static constexpr int learning_rate = 550;
    static constexpr std::uint64_t trials_per_second = 15'000; ///< On 19 tiles.

    /// Both are of one board, and must outlive this.
    HardMind(const BasicGeography<Set>& geography, const Geography& wide) : geography_(&geography), wide_(&wide) {}

    Line<Set, Action> think(const BasicState<Set>& state, std::span<const int> leanings, Deadline deadline,
                            core::Random& random) const;
    Line<Set, Action> sample(const BasicState<Set>& state, std::span<const int> leanings, Deadline deadline,
                             std::uint64_t trial, core::Random& random) const;
    Line<Set, Move> draft(const Match& match, std::optional<Home> home, bool is_varied, Deadline deadline,
                          core::Random random) const;
    int play_out(BasicState<Set> state, Player player, Stage stage, core::Random& random) const;

private:
    const BasicGeography<Set>* geography_;
    const Geography* wide_;
};

} // namespace swamp::computer
