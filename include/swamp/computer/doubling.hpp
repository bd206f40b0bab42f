#pragma once

#include "swamp/computer/geography.hpp"

namespace swamp::computer {

/// A largest matching of flies to the areas that they could double into.
class Doubling {
public:
    /// `geography` must outlive this. `parents` are ready flies on dirt.
    Doubling(const Geography& geography, AreaSet parents) : geography_(&geography), parents_(parents) {}

    /// Fills as many of these areas of dirt as can be, without giving up one that is filled already.
    void fill(AreaSet areas);
    AreaSet filled() const { return filled_; }
    /// Of a filled area.
    Area parent_of(Area area) const;

private:
    bool find_parent(Area area, AreaSet& asked);

    const Geography* geography_;
    AreaSet parents_;
    AreaSet filled_;
    std::array<std::optional<Area>, AreaSet::capacity> children_{};
};

} // namespace swamp::computer
