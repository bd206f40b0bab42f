#pragma once

#include "swamp/computer/search.hpp"
#include "swamp/master/policy.hpp"

namespace swamp::master {

/// Master's Mind, as computer/search.hpp has it: the policy plays, and the judgement scores.
template <typename Set>
class Mind {
public:
    static constexpr int learning_percent = 70;
    static constexpr int learning_rate = 1200;
    static constexpr std::uint64_t trials_per_second = 15'000; ///< On 19 tiles.

    /// Both are of one board, and must outlive this.
    Mind(const computer::BasicGeography<Set>& geography, const computer::Geography& wide)
        : land_(geography), wide_(&wide) {}

    computer::Line<Set, Action> think(const BasicState<Set>& state, std::span<const int> leanings,
                                      computer::Deadline deadline, core::Random& random) const;
    computer::Line<Set, Action> sample(const BasicState<Set>& state, std::span<const int> leanings,
                                       computer::Deadline deadline, std::uint64_t trial, core::Random& random) const;
    computer::Line<Set, Move> draft(const Match& match, std::optional<Home> home, bool is_varied,
                                    computer::Deadline deadline, core::Random random) const;
    int play_out(BasicState<Set> state, Player player, computer::Stage stage, core::Random& random) const;

private:
    computer::Line<Set, Action> line_of(const BasicState<Set>& state, const Manner& manner, core::Random& random) const;

    const Network* network_ = &trained_network();
    Land<Set> land_;
    const computer::Geography* wide_;
};

} // namespace swamp::master
