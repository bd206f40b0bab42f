#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace swamp {

/// A place for one animal. Areas are counted from 0, cell by cell, and within a cell by their number on the tile.
enum class Area : std::uint8_t {};

constexpr std::size_t index_of(Area area) {
    return static_cast<std::size_t>(area);
}

/// Not std::popcount, which is a library call in a portable build.
constexpr int count_of_bits(std::uint64_t word) {
    const std::uint64_t pairs = word - ((word >> 1U) & 0x5555555555555555U);
    const std::uint64_t nibbles = (pairs & 0x3333333333333333U) + ((pairs >> 2U) & 0x3333333333333333U);
    const std::uint64_t bytes = (nibbles + (nibbles >> 4U)) & 0x0f0f0f0f0f0f0f0fU;
    return static_cast<int>((bytes * 0x0101010101010101U) >> 56U);
}

/// A set of the areas of any board.
class AreaSet {
public:
    class Iterator;
    using Words = std::array<std::uint64_t, 4>;

    static constexpr std::size_t capacity = 207;
    static constexpr std::size_t word_bits = 64;

    constexpr AreaSet() = default;
    constexpr explicit AreaSet(Area area) {
        const std::uint64_t bit = std::uint64_t{1} << index_of(area) % word_bits;
        const std::size_t word = index_of(area) / word_bits;
        words_ = {word == 0 ? bit : 0, word == 1 ? bit : 0, word == 2 ? bit : 0, word == 3 ? bit : 0};
    }
    constexpr explicit AreaSet(const Words& words) : words_(words) {}

    constexpr const Words& words() const { return words_; }
    constexpr bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
    constexpr bool contains(Area area) const {
        return ((words_[index_of(area) / word_bits] >> index_of(area) % word_bits) & 1U) != 0;
    }
    constexpr int size() const {
        return count_of_bits(words_[0]) + count_of_bits(words_[1]) + count_of_bits(words_[2]) +
               count_of_bits(words_[3]);
    }
    /// The lowest, of a set that is not empty.
    constexpr Area first() const;
    /// The one with `rank` lower ones, which is less than `size`.
    constexpr Area nth(int rank) const;

    constexpr AreaSet operator|(const AreaSet& other) const {
        return with(other, [](std::uint64_t own, std::uint64_t theirs) { return own | theirs; });
    }
    constexpr AreaSet operator&(const AreaSet& other) const {
        return with(other, [](std::uint64_t own, std::uint64_t theirs) { return own & theirs; });
    }
    constexpr AreaSet operator-(const AreaSet& other) const {
        return with(other, [](std::uint64_t own, std::uint64_t theirs) { return own & ~theirs; });
    }
    constexpr AreaSet& operator|=(const AreaSet& other) { return *this = *this | other; }
    constexpr AreaSet& operator&=(const AreaSet& other) { return *this = *this & other; }
    constexpr AreaSet& operator-=(const AreaSet& other) { return *this = *this - other; }
    constexpr auto operator<=>(const AreaSet&) const = default;

    constexpr Iterator begin() const;
    static constexpr std::default_sentinel_t end() { return {}; }

private:
    template <typename Combine>
    constexpr AreaSet with(const AreaSet& other, Combine combine) const {
        return AreaSet(Words{combine(words_[0], other.words_[0]), combine(words_[1], other.words_[1]),
                             combine(words_[2], other.words_[2]), combine(words_[3], other.words_[3])});
    }

    Words words_{};
};

class AreaSet::Iterator {
public:
    constexpr explicit Iterator(const Words& words) : words_(words), left_(words[0]) { skip_empty_words(); }

    constexpr Area operator*() const {
        return static_cast<Area>(word_ * word_bits + static_cast<std::size_t>(std::countr_zero(left_)));
    }
    constexpr Iterator& operator++() {
        left_ &= left_ - 1;
        skip_empty_words();
        return *this;
    }
    constexpr bool operator==(std::default_sentinel_t /*end*/) const { return left_ == 0; }

private:
    constexpr void skip_empty_words() {
        while (left_ == 0 && word_ + 1 < words_.size()) {
            left_ = words_[++word_];
        }
    }

    Words words_;
    std::uint64_t left_;
    std::size_t word_ = 0;
};

constexpr AreaSet::Iterator AreaSet::begin() const {
    return Iterator(words_);
}

constexpr Area AreaSet::first() const {
    return *begin();
}

constexpr Area AreaSet::nth(int rank) const {
    Iterator area = begin();
    for (; rank > 0; --rank) {
        ++area;
    }
    return *area;
}

} // namespace swamp
