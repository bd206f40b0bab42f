#pragma once

#include "swamp/computer/standing.hpp"
#include "swamp/master/network.hpp"
#include "swamp/master/survey.hpp"

// How Master rates a position between two turns. Each animal is judged where it stands, a side by the sum of its
// animals and by its counts, and then each side against the rest.

namespace swamp::master {

/// By side.
using Chances = std::array<float, max_players>;

/// The steps of a judgement, which the trainer retraces.
struct Workings {
    struct OfSide {
        bool is_in = false;
        std::size_t role = 0;      ///< 0 for the side to move, and 1 for one that waits.
        std::vector<Spot> animals; ///< Only if `keeps_animals`.
        Side side;
        Outlook outlook;
        Vector<animal_width> army;
        Vector<side_width> strength;
        Vector<side_width> rivals; ///< The mean strength of the others.
        Vector<rivalry_width> rivalry;
    };
    bool keeps_animals = false;
    std::array<OfSide, max_players> sides;
};

/// An army is the sum of its animals times this, which keeps it as large as the other inputs.
inline constexpr float animal_share = 0.25F;

/// Each side's chance of winning. A finished game needs no network.
template <typename Set>
Chances judge(const Network& network, const Land<Set>& land, const BasicState<Set>& state, Workings& workings);

template <typename Set>
float chance_of(const Network& network, const Land<Set>& land, const BasicState<Set>& state, Player player) {
    Workings workings;
    return judge(network, land, state, workings)[index_of(player) % computer::side_count(state)];
}

} // namespace swamp::master
