#include "swamp/state.hpp"

#include <algorithm>
#include <utility>

namespace swamp {
namespace {

void finish(State& state, Ending ending, std::uint8_t winner_bits) {
    state.ending = ending;
    state.winner_bits = winner_bits;
}

/// Those with the most animals, and of them those with the most captures.
std::uint8_t leaders_of(const State& state) {
    std::uint8_t bits = 0;
    std::pair<int, int> best{0, 0};
    for (std::size_t index = 0; index < state.players; ++index) {
        const std::pair<int, int> standing{state.owned[index].size(), state.captures[index]};
        if (standing > best) {
            best = standing;
            bits = 0;
        }
        if (standing == best) {
            bits |= bit_of(static_cast<Player>(index));
        }
    }
    return bits;
}

void end_round(State& state) {
    state.quiet_rounds = state.round_changed ? 0 : std::min(state.quiet_rounds + 1, stalemate_rounds);
    state.round_changed = false;
    if (state.quiet_rounds == stalemate_rounds) {
        finish(state, Ending::stalemate, leaders_of(state));
    } else if (state.round >= last_round) {
        finish(state, Ending::round_limit, leaders_of(state));
    } else {
        ++state.round;
    }
}

/// Somebody has animals.
Player next_player(const State& state) {
    std::size_t index = index_of(state.to_move);
    do {
        index = index + 1 == state.players ? 0 : index + 1;
    } while (state.owned[index].empty());
    return static_cast<Player>(index);
}

} // namespace

std::vector<Player> State::winners() const {
    std::vector<Player> found;
    for (std::size_t index = 0; index < players; ++index) {
        if ((winner_bits & bit_of(static_cast<Player>(index))) != 0) {
            found.push_back(static_cast<Player>(index));
        }
    }
    return found;
}

std::optional<Animal> State::at(Area area) const {
    if (!occupied().contains(area)) {
        return std::nullopt;
    }
    return Animal{.owner = owner_at(area), .kind = kind_at(area), .spent = spent.contains(area)};
}

void check_elimination(State& state, std::uint8_t drawing_bits) {
    const AreaSet animals = state.occupied();
    if (animals.empty()) {
        finish(state, Ending::elimination, drawing_bits);
    } else if (const Player owner = state.owner_at(animals.first()); state.of(owner) == animals) {
        finish(state, Ending::elimination, bit_of(owner));
    }
}

void end_turn(State& state) {
    if (state.is_over()) {
        return;
    }
    // Only a set position can get here with fewer than two players left.
    check_elimination(state, static_cast<std::uint8_t>((1U << state.players) - 1U));
    const AreaSet own = state.of(state.to_move);
    if (!state.is_over() && own.size() >= areas_to_win) {
        finish(state, Ending::areas, bit_of(state.to_move));
    }
    state.spent -= own;
    if (state.is_over()) {
        return;
    }
    const Player next = next_player(state);
    if (next <= state.to_move) {
        end_round(state);
    }
    state.to_move = next;
}

void resign(State& state) {
    const AreaSet rivals = state.occupied() - state.of(state.to_move);
    if (!rivals.empty() && state.of(state.owner_at(rivals.first())) == rivals) {
        finish(state, Ending::resignation, bit_of(state.owner_at(rivals.first())));
        return;
    }
    state.remove(state.of(state.to_move));
    state.quiet_rounds = 0;
    state.round_changed = true;
    end_turn(state);
}

} // namespace swamp
