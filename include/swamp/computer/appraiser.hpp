#pragma once

#include "swamp/computer/geography.hpp"
#include "swamp/computer/weights.hpp"

namespace swamp::computer {

/// Prices animals and captures for the player to move. It follows a state as the turn changes it.
template <typename Set>
class Appraiser {
public:
    /// All three must outlive this.
    Appraiser(const BasicGeography<Set>& geography, const Weights& weights, const BasicState<Set>& state);

    /// To be called after an enemy has been removed or pushed.
    void survey_enemies();
    /// To be called after any action.
    void count_animals();

    /// What one of the player's animals is worth on `area`, once the areas `vacated` have been emptied.
    int fly_on(Area area, Set vacated) const;
    int frog_on(Area area, Set vacated) const;
    int snake_on(Area area, Set vacated) const;
    /// What it is worth to remove these enemies.
    int capture_of(Set victims) const;
    /// What the stalemate clock makes it worth to add or remove an animal; below zero for a leader about to win by it.
    int unsettling() const { return unsettling_; }

private:
    int capture_of(Area victim) const;
    Set own(Kind kind) const { return state_->of(state_->to_move) & state_->of(kind); }

    const BasicGeography<Set>* geography_;
    const Weights* weights_;
    const BasicState<Set>* state_;

    Set empty_, enemy_flies_, enemy_frogs_, enemy_snakes_, leader_;
    Set beside_frogs_, in_jump_, in_strike_, in_full_strike_, avenged_;
    BasicDistances<Set> to_flies_, to_frogs_, to_snakes_;
    int enemy_fly_count_ = 0, enemy_frog_count_ = 0, enemy_snake_count_ = 0;
    int fly_ = 0, frog_ = 0, snake_ = 0, lead_ = 0, unsettling_ = 0;
    int appetite_ = 0; ///< What a Feast adds to any capture.
    int peril_ = 0;    ///< What it costs, in a Feast, to stand where a rival can capture.
};

} // namespace swamp::computer
