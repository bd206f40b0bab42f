#pragma once

#include "swamp/actions.hpp"
#include "swamp/computer/geography.hpp"
#include "swamp/master/features.hpp"

namespace swamp::master {

/// A board as Master knows it.
template <typename Set>
struct Land {
    /// `known` must outlive this.
    explicit Land(const computer::BasicGeography<Set>& known)
        : geography(known), to_lilies(known.distances_to(known.lilies())), to_water(known.distances_to(known.water())),
          by_lilies(known.neighbours(known.lilies())) {
        for (const Area pool : known.water()) {
            by_water |= known.jumps(pool);
        }
    }

    const computer::BasicGeography<Set>& geography;
    computer::BasicDistances<Set> to_lilies;
    computer::BasicDistances<Set> to_water;
    Set by_lilies; ///< A step from a lily pad.
    Set by_water;  ///< A jump from water.
};

/// A position from one side's view, as the features of features.hpp. It follows a state as a turn changes it.
template <typename Set>
class Survey {
public:
    /// `land` and `state` must outlive this.
    Survey(const Land<Set>& land, const BasicState<Set>& state, Player player);

    /// To be called after a capture.
    void look_at_enemies();
    /// To be called after a capture too, and now and then besides: it takes too long for every action.
    void look_for_danger();
    /// To be called after any action.
    void look_around();

    /// Of one of the side's animals on `area`, once the areas `vacated` have been emptied.
    Spot spot(Kind kind, Area area, Set vacated) const;
    Side side() const;
    Outlook outlook() const;
    /// Of an action by the player to move, with an animal that may have been put off before.
    Deed deed(Kind kind, const Action& action, Set victims, bool was_put_off) const;

    Set empty() const { return empty_; }
    Set enemy(Kind kind) const { return enemy_[index_of(kind)]; }

private:
    /// The first features of a spot, in which the kinds differ.
    using Chances = std::array<int, 4>;

    Chances of_fly(Area area, Set vacated) const;
    Chances of_frog(Area area, Set vacated) const;
    Chances of_snake(Area area, Set vacated) const;
    Set own(Kind kind) const { return own_ & state_->of(kind); }
    int loss_of(Set victims) const;

    const Land<Set>* land_;
    const computer::BasicGeography<Set>* geography_;
    const BasicState<Set>* state_;
    Player player_;

    std::array<Set, 3> enemy_{};
    std::array<computer::BasicDistances<Set>, 3> to_enemy_{};
    Set leader_, beside_frogs_, in_jump_, beside_flies_, enemy_nursery_;
    Set enemy_hatchery_; ///< The enemy flies that are next to a lily pad.
    Set in_near_strike_, in_full_strike_, in_raid_, by_next_snakes_, by_own_snakes_, own_pools_;
    Set own_, empty_;
    Set hunters_; ///< The side's frogs and snakes, whose areas will soon be free.
    Set parents_; ///< The ready flies on dirt.
};

} // namespace swamp::master
