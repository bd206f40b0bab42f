#include "swamp/threats.hpp"

#include "swamp/displacement.hpp"

#include <algorithm>

namespace swamp {
namespace {

int stake_of(const State& state, AreaSet victims) {
    return (victims & state.of(Kind::fly)).size() + 3 * (victims & state.of(Kind::frog)).size() +
           2 * (victims & state.of(Kind::snake)).size();
}

Threat threat_of(const Board& board, const State& state, Area attacker, AreaSet targets) {
    Threat threat;
    for (const auto generate : {simple_actions, displacements}) {
        for (const Action& action : generate(board, state, attacker)) {
            const AreaSet victims = victims_of(board, state, action) & targets;
            threat.prey |= victims;
            if (const int stake = stake_of(state, victims); stake > threat.stake) {
                threat.action = action;
                threat.haul = victims;
                threat.stake = stake;
            }
        }
    }
    return threat;
}

} // namespace

std::vector<Threat> threats_to(const Board& board, const State& state, Player player) {
    std::vector<Threat> threats;
    // A spent frog or snake is ready again by its owner's next turn, and flies never capture.
    for (const Area attacker : state.enemies_of(player) - state.of(Kind::fly)) {
        if (const Threat threat = threat_of(board, state, attacker, state.of(player)); threat.stake > 0) {
            threats.push_back(threat);
        }
    }
    std::ranges::stable_sort(threats, std::greater(), &Threat::stake);
    return threats;
}

std::vector<Threat> worst_of(std::span<const Threat> threats, std::size_t most) {
    std::vector<Threat> worst;
    AreaSet told;
    for (const Threat& threat : threats) {
        if (worst.size() < most && !(threat.haul - told).empty()) {
            worst.push_back(threat);
            told |= threat.haul;
        }
    }
    return worst;
}

AreaSet prey_of(std::span<const Threat> threats) {
    AreaSet prey;
    for (const Threat& threat : threats) {
        prey |= threat.prey;
    }
    return prey;
}

AreaSet endangered(const Board& board, const State& state, Player player) {
    return prey_of(threats_to(board, state, player));
}

AreaSet range_of(const Board& board, const State& state, Area animal) {
    AreaSet range = threat_of(board, state, animal, board.areas()).prey;
    for (const Action& action : simple_actions(board, state, animal)) {
        range |= AreaSet(action.to());
    }
    return range - AreaSet(animal);
}

} // namespace swamp
