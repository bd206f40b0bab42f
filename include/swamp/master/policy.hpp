#pragma once

#include "core/random.hpp"
#include "swamp/master/network.hpp"
#include "swamp/master/survey.hpp"

// How Master plays a turn at a glance. Snakes are asked first, then frogs, then flies. Each picks one of its actions,
// at odds that the network gives, or puts that off until all others have been asked. None displaces.

namespace swamp::master {

/// So many points of leaning count as much as one of the network's liking, which multiplies the odds by e.
inline constexpr float leaning_per_liking = 256;

struct Manner {
    float temperature = 1;         ///< 0 always takes the action that is liked best.
    std::span<const int> leanings; ///< If not empty, added to the likings, by `slot_of`.
};

/// All that went into the choices of a turn, for the trainer.
struct Tape {
    struct Option {
        Spot destination;
        Deed deed;
        float liking = 0;
    };
    struct Choice {
        Side side;
        Spot origin;
        std::size_t end = 0; ///< Its options lie between those of the choice before and this index.
        std::size_t taken = 0;
    };
    std::vector<Option> options;
    std::vector<Choice> choices;
};

/// A recorded turn tells where an animal was put off, since a search learns that too. It is no legal action.
inline bool is_putting_off(const Action& action) {
    return action.verb == Verb::displace && action.steps == 0;
}

/// Plays until no animal is ready, and does not end the turn. `record` is as for `play_greedily`.
template <typename Set>
void play_at_a_glance(const Network& network, const Land<Set>& land, BasicState<Set>& state, const Manner& manner,
                      core::Random& random, std::vector<Action>* record = nullptr, Tape* tape = nullptr);

} // namespace swamp::master
