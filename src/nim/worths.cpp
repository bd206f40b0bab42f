#include "nim/worths.hpp"

#include <algorithm>
#include <bit>

namespace nim {
namespace {

constexpr std::size_t word_bits = 64;

void include(std::vector<std::uint64_t>& bits, std::uint32_t worth) {
    bits[worth / word_bits] |= std::uint64_t{1} << (worth % word_bits);
}

std::uint32_t smallest_excluded(const std::vector<std::uint64_t>& bits) {
    std::uint32_t worth = 0;
    for (std::size_t word = 0; word < bits.size() && worth == word * word_bits; ++word) {
        worth += static_cast<std::uint32_t>(std::countr_one(bits[word]));
    }
    return worth;
}

} // namespace

Worths::Bits Worths::of_two_piles(std::size_t drops, bool must_differ) const {
    Bits bits(words_);
    for (std::size_t smaller = 1; 2 * smaller + (must_differ ? 1 : 0) <= drops; ++smaller) {
        include(bits, chart_[smaller] ^ chart_[drops - smaller]);
    }
    return bits;
}

void Worths::extend() const {
    const std::size_t drops = chart_.size();
    Bits reached(words_);
    for (const Taking& taking : takings_) {
        if (taking.take > drops) {
            break;
        }
        const std::size_t left = drops - static_cast<std::size_t>(taking.take);
        if (left == 0 ? taking.leaves_none : taking.leaves_one) {
            include(reached, chart_[left]);
        }
        if (taking.leaves_two) {
            Bits& split = splits_[left];
            if (split.empty()) {
                split = of_two_piles(left, taking.must_differ);
            }
            std::transform(split.begin(), split.end(), reached.begin(), reached.begin(), std::bit_or{});
        }
    }
    if (splits_.size() > max_octal_digits) {
        splits_.erase(splits_.begin());
    }
    chart_.push_back(smallest_excluded(reached));
    words_ *= chart_.back() >= words_ * word_bits ? 2U : 1U;
}

} // namespace nim
