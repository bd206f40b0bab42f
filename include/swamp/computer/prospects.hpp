#pragma once

#include "swamp/computer/geography.hpp"
#include "swamp/state.hpp"

#include <functional>

namespace swamp::computer {

/// What the ready frogs and snakes could capture in the rest of a turn if none got in another's way.
/// It may promise too much, never too little, and is exact for frogs alone.
class Prospects {
public:
    /// `fillable` are the empty areas that a fly could double into. DISPLACE is left out unless `displaces`.
    Prospects(const Geography& geography, const State& state, AreaSet fillable, bool displaces);

    /// Whether a DISPLACE might yet remove a fly.
    bool may_push_off() const { return may_push_off_; }
    /// The areas where a change might matter to a snake.
    AreaSet snake_ground() const { return snake_ground_; }
    /// The occupied areas that might be emptied.
    AreaSet vacancies() const { return vacancies_; }
    /// The most of `areas` that might be emptied, less one for each snake given up to do so.
    int most_vacated(AreaSet areas) const;
    /// Whether all but `spared` of `enemies` might be removed. Finding out can take very long, so `gives_up` is asked
    /// at each step; once that is true the answer is no.
    bool may_remove(AreaSet enemies, int spared, const std::function<bool()>& gives_up) const;

    struct Hunter {
        Area area{};
        Kind kind = Kind::frog;
        AreaSet meal;               ///< The flies that it could remove or push without taking their place.
        std::vector<AreaSet> hauls; ///< What each of its actions could take, or push within reach of the others.
    };

private:
    std::vector<Hunter> hunters_;
    AreaSet snake_ground_;
    AreaSet vacancies_;
    bool may_push_off_ = false;
};

} // namespace swamp::computer
