#pragma once

#include "swamp/computer/deadline.hpp"
#include "swamp/master/judgement.hpp"

namespace swamp::master {

/// In a position where play is to begin, shifts the player's `flies` about their `home`, one at a time, for as long as
/// the judgement likes that better. It gives where they then are.
template <typename Set>
Set resettle(const Network& network, const Land<Set>& land, BasicState<Set>& state, Player player, Set flies, Set home,
             computer::Deadline deadline = {}) {
    constexpr int most_sweeps = 2;
    float best = chance_of(network, land, state, player);
    for (int sweep = 0; sweep < most_sweeps; ++sweep) {
        const Set before = flies;
        for (Area fly : before) {
            for (const Area place : deadline.has_passed() ? Set() : home - state.occupied()) {
                BasicState<Set> shifted = state;
                shifted.put(place, state.at(fly).value());
                shifted.remove(fly);
                if (const float chance = chance_of(network, land, shifted, player); chance > best) {
                    best = chance;
                    state = shifted;
                    flies = (flies - Set(fly)) | Set(place);
                    fly = place;
                }
            }
        }
        if (flies == before) {
            break;
        }
    }
    return flies;
}

} // namespace swamp::master
