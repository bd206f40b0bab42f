#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace core {

/// Seeded random numbers that are the same on every system, which the standard distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next();
    /// Branches off into the stream that this number chooses.
    void mix(std::uint64_t part) { state_ = next() ^ part; }
    /// From 0 to `bound` - 1, without bias. `bound` is above 0.
    std::uint64_t below(std::uint64_t bound);
    /// From `low` to `high`, both included.
    std::uint64_t between(std::uint64_t low, std::uint64_t high);
    /// From 0 up to, but not including, 1.
    float fraction();

    /// One of `items`, which is not empty.
    template <typename Item>
    const Item& pick(const std::vector<Item>& items) {
        return items[static_cast<std::size_t>(below(items.size()))];
    }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[static_cast<std::size_t>(below(left))]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace core
