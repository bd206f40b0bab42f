#pragma once

#include "swamp/areas.hpp"

#include <array>
#include <optional>
#include <vector>

namespace swamp {

inline constexpr std::size_t min_players = 2;
inline constexpr std::size_t max_players = 4;
inline constexpr int areas_to_win = 35;
inline constexpr int stalemate_rounds = 10;
inline constexpr int last_round = 100;

/// By order of play, from 0.
enum class Player : std::uint8_t {};
enum class Kind : std::uint8_t { fly, frog, snake };

constexpr std::size_t index_of(Player player) {
    return static_cast<std::size_t>(player);
}

constexpr std::size_t index_of(Kind kind) {
    return static_cast<std::size_t>(kind);
}

/// A player's place in `State::winner_bits`.
constexpr std::uint8_t bit_of(Player player) {
    return static_cast<std::uint8_t>(1U << index_of(player));
}

struct Animal {
    Player owner{};
    Kind kind = Kind::fly;
    bool spent = false; ///< It has acted in this turn, or was pushed and sits out its owner's next.

    bool operator==(const Animal&) const = default;
};

enum class Ending : std::uint8_t {
    none,
    elimination, ///< Also the exchange that empties the board, a draw.
    areas,
    stalemate, ///< The quiet rounds ran out.
    round_limit,
    resignation
};

/// All that changes in play. It is small and flat, since the computer players copy millions.
struct State {
    std::array<AreaSet, max_players> owned{};
    std::array<AreaSet, 3> kinds{};
    AreaSet spent;
    std::array<int, max_players> captures{};
    int round = 1;
    int quiet_rounds = 0;       ///< Whole rounds running in which no animal was added or removed.
    bool round_changed = false; ///< One was added or removed in this round.
    std::uint8_t players = 2;
    Player to_move{};
    Ending ending = Ending::none;
    std::uint8_t winner_bits = 0;

    AreaSet of(Player player) const { return owned[index_of(player)]; }
    AreaSet of(Kind kind) const { return kinds[index_of(kind)]; }
    AreaSet occupied() const { return kinds[0] | kinds[1] | kinds[2]; }
    /// The animals that the player to move may still act with.
    AreaSet ready() const { return of(to_move) - spent; }
    bool is_over() const { return ending != Ending::none; }
    /// Empty while the game goes on; several share a draw.
    std::vector<Player> winners() const;

    std::optional<Animal> at(Area area) const;
    /// These two are for an area with an animal on it.
    Player owner_at(Area area) const {
        return static_cast<Player>(int{owned[1].contains(area)} + 2 * int{owned[2].contains(area)} +
                                   3 * int{owned[3].contains(area)});
    }
    Kind kind_at(Area area) const {
        return static_cast<Kind>(int{kinds[1].contains(area)} + 2 * int{kinds[2].contains(area)});
    }
    /// On an empty area.
    void put(Area area, Animal animal) {
        const AreaSet place(area);
        owned[index_of(animal.owner)] |= place;
        kinds[index_of(animal.kind)] |= place;
        spent |= animal.spent ? place : AreaSet();
    }
    void remove(Area area) { remove(AreaSet(area)); }
    void remove(AreaSet areas) {
        for (AreaSet& set : owned) {
            set -= areas;
        }
        for (AreaSet& set : kinds) {
            set -= areas;
        }
        spent -= areas;
    }

    bool operator==(const State&) const = default;
};

/// Ends the game if at most one player has animals. On an empty board those of `drawing_bits` share a draw.
void check_elimination(State& state, std::uint8_t drawing_bits);
/// The step after a player's last action: the 35-area win, readying, the stalemate clock, and passing play on.
void end_turn(State& state);
/// The player to move gives up. A last rival wins as the board stands; with more, the player's animals leave it.
void resign(State& state);

} // namespace swamp
