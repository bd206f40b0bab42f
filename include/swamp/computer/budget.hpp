#pragma once

#include "swamp/computer/deadline.hpp"

#include <functional>

namespace swamp::computer {

/// Spends an Effort on numbered trials, on all threads. One trial is one unit of work.
class Budget {
public:
    /// The time starts now.
    explicit Budget(const Effort& effort);

    /// Only sizes the batches: the clock, not this guess of one thread's speed, ends the search.
    void expect_speed(std::uint64_t trials_per_second) { trials_per_second_ = trials_per_second; }

    bool is_cancelled() const { return effort_.cancel != nullptr && effort_.cancel->load(); }
    /// The moment when `percent` of the time has gone. It must not outlive this.
    Deadline deadline(int percent) const;
    /// About how many trials the whole effort is good for.
    std::uint64_t expected_trials() const;

    /// Runs trials 0, 1, 2… until `percent` of the effort has gone, or `most` have run, and tells how many ran.
    /// Trials run at the same time and in any order, so whatever they share must not depend on that.
    std::uint64_t spend_until(int percent, std::uint64_t most, const std::function<void(std::uint64_t)>& trial);

private:
    Effort effort_;
    std::chrono::steady_clock::time_point start_ = effort_.clock();
    std::uint64_t spent_ = 0;
    std::uint64_t trials_per_second_ = 0;
};

} // namespace swamp::computer
