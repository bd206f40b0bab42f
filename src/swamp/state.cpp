#include "swamp/state.hpp"

#include <algorithm>
#include <utility>

namespace swamp {
namespace {

template <typename Set>
void finish(BasicState<Set>& state, Ending ending, std::uint8_t winner_bits) {
    state.ending = ending;
    state.winner_bits = winner_bits;
}

template <typename Set>
std::uint8_t leaders_of(const BasicState<Set>& state) {
    std::uint8_t bits = 0;
    std::pair<int, int> best{0, 0};
    for (std::size_t index = 0; index < state.players; ++index) {
        const std::pair<int, int> standing = state.standing_of(static_cast<Player>(index));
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

template <typename Set>
void end_round(BasicState<Set>& state) {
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

/// By the side to move. One that has given up its last animal for its last capture is out.
template <typename Set>
Ending target_reached(const BasicState<Set>& state) {
    const int animals = state.side_of(state.to_move).size();
    if (const std::optional<int> target = state.captures_to_win();
        target && animals > 0 && state.captures_of_side(state.to_move) >= *target) {
        return Ending::feast;
    }
    return animals >= state.areas_to_win() ? Ending::areas : Ending::none;
}

/// Somebody has animals.
template <typename Set>
Player next_player(const BasicState<Set>& state) {
    std::size_t index = index_of(state.to_move);
    do {
        index = index + 1 == state.players ? 0 : index + 1;
    } while (state.owned[index].empty());
    return static_cast<Player>(index);
}

} // namespace

template <typename Set>
std::pair<int, int> BasicState<Set>::standing_of(Player player) const {
    const int animals = side_of(player).size();
    if (!format.is_feast()) {
        return {animals, captures_of_side(player)};
    }
    return {animals > 0 ? captures_of_side(player) : 0, animals};
}

template <typename Set>
std::vector<Player> BasicState<Set>::winners() const {
    std::vector<Player> found;
    for (std::size_t index = 0; index < players; ++index) {
        if (shares_win(static_cast<Player>(index))) {
            found.push_back(static_cast<Player>(index));
        }
    }
    return found;
}

template <typename Set>
std::optional<Animal> BasicState<Set>::at(Area area) const {
    if (!occupied().contains(area)) {
        return std::nullopt;
    }
    return Animal{.owner = owner_at(area), .kind = kind_at(area), .spent = spent.contains(area)};
}

template <typename Set>
void check_elimination(BasicState<Set>& state, std::uint8_t drawing_bits) {
    const Set animals = state.occupied();
    if (animals.empty()) {
        finish(state, Ending::elimination, drawing_bits);
    } else if (const Player owner = state.owner_at(animals.first()); state.side_of(owner) == animals) {
        finish(state, Ending::elimination, state.bits_of_side(owner));
    }
}

template <typename Set>
void end_turn(BasicState<Set>& state) {
    if (state.is_over()) {
        return;
    }
    // Only a set position can get here with fewer than two players left.
    check_elimination(state, static_cast<std::uint8_t>((1U << state.players) - 1U));
    if (const Ending ending = target_reached(state); ending != Ending::none && !state.is_over()) {
        finish(state, ending, state.bits_of_side(state.to_move));
    }
    state.spent -= state.of(state.to_move);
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
    const AreaSet rivals = state.enemies_of(state.to_move);
    if (!rivals.empty() && state.side_of(state.owner_at(rivals.first())) == rivals) {
        finish(state, Ending::resignation, state.bits_of_side(state.owner_at(rivals.first())));
        return;
    }
    state.remove(state.of(state.to_move));
    state.restart_clock();
    end_turn(state);
}

template struct BasicState<AreaSet>;
template struct BasicState<SmallSet>;
template void check_elimination(State&, std::uint8_t);
template void check_elimination(SmallState&, std::uint8_t);
template void end_turn(State&);
template void end_turn(SmallState&);

} // namespace swamp
