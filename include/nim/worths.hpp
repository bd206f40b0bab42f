#pragma once

#include "nim/condition.hpp"

#include <map>

namespace nim {

/// What each count of drops is worth under a list of takings: the smallest number that no move leaves. They are worked
/// out on first need, so one object is not for several threads.
class Worths {
public:
    explicit Worths(std::vector<Taking> takings) : takings_(std::move(takings)) {}

    const std::vector<Taking>& takings() const { return takings_; }
    Count of(Count drops) const {
        while (chart_.size() <= drops) {
            extend();
        }
        return chart_[static_cast<std::size_t>(drops)];
    }

private:
    using Bits = std::vector<std::uint64_t>; ///< One for each worth.

    void extend() const;
    Bits of_two_piles(std::size_t drops, bool must_differ) const;

    std::vector<Taking> takings_;
    mutable std::vector<std::uint32_t> chart_;
    mutable std::size_t words_ = 1; ///< Enough for the nim-sum of any two worths so far.
    /// By their drops together. Every taking that leaves so many shares the work, which is nearly all that there is.
    mutable std::map<std::size_t, Bits> splits_;
};

} // namespace nim
