#pragma once

#include "swamp/areas.hpp"

namespace swamp {

/// An AreaSet for the 65 areas of 19 tiles, in a word and a flag. The computer players' inner loops are templates over
/// the two, since they run much faster on this one.
class SmallSet {
public:
    class Iterator;

    static constexpr std::size_t capacity = 65;

    constexpr SmallSet() = default;
    constexpr explicit SmallSet(Area area)
        : low_(index_of(area) < word_bits ? std::uint64_t{1} << index_of(area) : 0),
          high_(index_of(area) < word_bits ? 0 : 1) {}
    constexpr explicit SmallSet(const AreaSet& areas) : low_(areas.words()[0]), high_(areas.words()[1]) {}
    constexpr explicit operator AreaSet() const { return AreaSet(AreaSet::Words{low_, high_}); }

    constexpr bool empty() const { return (low_ | high_) == 0; }
    constexpr bool contains(Area area) const { return !(*this & SmallSet(area)).empty(); }
    constexpr int size() const { return count_of_bits(low_) + static_cast<int>(high_); }
    /// The lowest, of a set that is not empty.
    constexpr Area first() const { return static_cast<Area>(std::countr_zero(low_)); }

    constexpr SmallSet operator|(SmallSet other) const { return {low_ | other.low_, high_ | other.high_}; }
    constexpr SmallSet operator&(SmallSet other) const { return {low_ & other.low_, high_ & other.high_}; }
    constexpr SmallSet operator-(SmallSet other) const { return {low_ & ~other.low_, high_ & ~other.high_}; }
    constexpr SmallSet& operator|=(SmallSet other) { return *this = *this | other; }
    constexpr SmallSet& operator&=(SmallSet other) { return *this = *this & other; }
    constexpr SmallSet& operator-=(SmallSet other) { return *this = *this - other; }
    constexpr auto operator<=>(const SmallSet&) const = default;

    constexpr Iterator begin() const;
    static constexpr std::default_sentinel_t end() { return {}; }

private:
    static constexpr std::size_t word_bits = 64;

    constexpr SmallSet(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

    std::uint64_t low_ = 0;
    std::uint64_t high_ = 0;
};

class SmallSet::Iterator {
public:
    constexpr explicit Iterator(SmallSet left) : left_(left) {}

    constexpr Area operator*() const { return left_.first(); }
    constexpr Iterator& operator++() {
        left_.high_ = left_.low_ == 0 ? 0 : left_.high_;
        left_.low_ &= left_.low_ - 1;
        return *this;
    }
    constexpr bool operator==(std::default_sentinel_t /*end*/) const { return left_.empty(); }

private:
    SmallSet left_;
};

constexpr SmallSet::Iterator SmallSet::begin() const {
    return Iterator(*this);
}

} // namespace swamp
