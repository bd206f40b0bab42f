#pragma once

#include "swamp/board.hpp"
#include "swamp/small_set.hpp"

namespace swamp::computer {

/// The steps from each area to the nearest of some others, whatever stands in the way.
template <typename Set>
class BasicDistances {
public:
    /// The answer when there are no others, and on 19 tiles the most that is told apart.
    static constexpr int far = 12;

    BasicDistances() { steps_.fill(far); }

    int operator[](Area area) const { return steps_[index_of(area)]; }
    void set(Area area, int steps) { steps_[index_of(area)] = static_cast<std::uint8_t>(steps); }
    void lower_to(BasicDistances other) {
        for (std::size_t index = 0; index < padded_count; ++index) {
            steps_[index] = other.steps_[index] < steps_[index] ? other.steps_[index] : steps_[index];
        }
    }

private:
    /// Whole vector registers.
    static constexpr std::size_t padded_count = (Set::capacity + 15) / 16 * 16;

    std::array<std::uint8_t, padded_count> steps_{};
};

/// The last areas of a snake's paths, whoever stands there.
template <typename Set>
struct Strikes {
    Set near; ///< Of one or two steps.
    Set full; ///< Of three.
};

/// What the computer players work out once about a board.
template <typename Set>
class BasicGeography {
public:
    /// `board` must outlive this, and its areas fit in a Set.
    explicit BasicGeography(const Board& board);

    const Board& board() const { return *board_; }
    Set areas() const { return areas_; }
    Set dirt() const { return dirt_; }
    Set lilies() const { return lilies_; }
    Set water() const { return water_; }
    /// A count of animals as it would be on 19 tiles, which is what the weights were tuned on.
    int scaled(int count) const { return count * scale_ / whole_scale; }

    Set neighbours(Area area) const { return neighbours_[index_of(area)]; }
    Set neighbours(Set areas) const {
        Set found;
        for (const Area area : areas) {
            found |= neighbours(area);
        }
        return found;
    }
    /// Where a jump may land.
    Set jumps(Area area) const { return jumps_[index_of(area)]; }
    /// These leave out the area itself.
    Set within_two(Area area) const { return jumps(area) | neighbours(area); }
    Set within_three(Area area) const { return within_three_[index_of(area)]; }
    BasicDistances<Set> distances_to(Set areas) const;
    /// By paths over `open` areas, which need not be those that are empty now.
    Strikes<Set> strikes(Area snake, Set open) const;

private:
    static constexpr int whole_scale = 256;

    const Board* board_;
    Set areas_, dirt_, lilies_, water_;
    int scale_;
    std::array<Set, Set::capacity> neighbours_{};
    std::array<Set, Set::capacity> jumps_{};
    std::array<Set, Set::capacity> within_three_{};
    std::vector<BasicDistances<Set>> distances_;
};

using Distances = BasicDistances<AreaSet>;
using Geography = BasicGeography<AreaSet>;

/// Calls `work` with the board's geography in the narrowest sets that hold it.
template <typename Work>
auto with_geography(const Board& board, const Work& work) {
    return board.area_count() <= SmallSet::capacity ? work(BasicGeography<SmallSet>(board)) : work(Geography(board));
}

} // namespace swamp::computer
