#pragma once

#include "swamp/format.hpp"
#include "swamp/small_set.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace swamp {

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
    resignation,
    feast
};

/// All that changes in play. It is small and flat, since the computer players copy millions.
/// A side is a player, with their partner if there are teams.
template <typename Set>
struct BasicState {
    static constexpr std::size_t most_players =
        std::is_same_v<Set, SmallSet> ? most_players_on(BoardSize::small) : max_players;

    std::array<Set, most_players> owned{};
    std::array<Set, 3> kinds{};
    Set spent;
    std::array<int, most_players> captures{};
    int round = 1;
    int quiet_rounds = 0;       ///< Whole rounds running in which no animal was added or removed.
    bool round_changed = false; ///< One was added or removed in this round.
    std::uint8_t players = 2;
    Player to_move{};
    Ending ending = Ending::none;
    std::uint8_t winner_bits = 0;
    Format format;

    Set of(Player player) const { return owned[index_of(player)]; }
    Set of(Kind kind) const { return kinds[index_of(kind)]; }
    Set occupied() const { return kinds[0] | kinds[1] | kinds[2]; }
    /// The animals that the player to move may still act with.
    Set ready() const { return of(to_move) - spent; }
    Set ready(Kind kind) const { return ready() & of(kind); }

    /// Without teams, the player.
    Player partner_of(Player player) const { return static_cast<Player>(index_of(player) ^ (format.teams ? 2U : 0U)); }
    Set side_of(Player player) const { return of(player) | of(partner_of(player)); }
    Set enemies_of(Player player) const { return occupied() - side_of(player); }
    std::uint8_t bits_of_side(Player player) const { return bit_of(player) | bit_of(partner_of(player)); }
    int captures_of_side(Player player) const {
        return captures[index_of(player)] + (format.teams ? captures[index_of(partner_of(player))] : 0);
    }
    /// What ranks the sides if the game stops: animals and then captures, or in a Feast the other way round.
    std::pair<int, int> standing_of(Player player) const;

    int areas_to_win() const { return areas_to_win_on(format.board); }
    /// None outside a Feast.
    std::optional<int> captures_to_win() const {
        return format.is_feast() ? std::optional(feast_target(format, players)) : std::nullopt;
    }

    /// An animal has come or gone.
    void restart_clock() {
        quiet_rounds = 0;
        round_changed = true;
    }

    bool is_over() const { return ending != Ending::none; }
    /// Whether the player's side has won, and shares that with no other.
    bool has_won(Player player) const { return winner_bits == bits_of_side(player); }
    /// Unlike `has_won`, also in a draw.
    bool shares_win(Player player) const { return (winner_bits & bit_of(player)) != 0; }
    bool is_draw() const { return is_over() && !has_won(static_cast<Player>(std::countr_zero(winner_bits))); }
    /// Empty while the game goes on; a team's two players, or all who share a draw.
    std::vector<Player> winners() const;

    std::optional<Animal> at(Area area) const;
    /// These two are for an area with an animal on it.
    Player owner_at(Area area) const {
        std::size_t owner = 0;
        for (std::size_t index = 1; index < most_players; ++index) {
            owner += owned[index].contains(area) ? index : 0;
        }
        return static_cast<Player>(owner);
    }
    Kind kind_at(Area area) const {
        return static_cast<Kind>(int{kinds[1].contains(area)} + 2 * int{kinds[2].contains(area)});
    }
    /// On an empty area.
    void put(Area area, Animal animal) {
        const Set place(area);
        owned[index_of(animal.owner)] |= place;
        kinds[index_of(animal.kind)] |= place;
        spent |= animal.spent ? place : Set();
    }
    void remove(Area area) { remove(Set(area)); }
    void remove(Set areas) {
        for (Set& set : owned) {
            set -= areas;
        }
        for (Set& set : kinds) {
            set -= areas;
        }
        spent -= areas;
    }

    /// The same in sets of the other width, which must be wide enough for the board.
    template <typename Other>
    BasicState<Other> in() const {
        BasicState<Other> other{.kinds = {Other(kinds[0]), Other(kinds[1]), Other(kinds[2])},
                                .spent = Other(spent),
                                .round = round,
                                .quiet_rounds = quiet_rounds,
                                .round_changed = round_changed,
                                .players = players,
                                .to_move = to_move,
                                .ending = ending,
                                .winner_bits = winner_bits,
                                .format = format};
        for (std::size_t index = 0; index < std::min(most_players, other.most_players); ++index) {
            other.owned[index] = Other(owned[index]);
            other.captures[index] = captures[index];
        }
        return other;
    }

    bool operator==(const BasicState&) const = default;
};

using State = BasicState<AreaSet>;
using SmallState = BasicState<SmallSet>;

/// Ends the game if at most one side has animals. On an empty board those of `drawing_bits` share a draw.
template <typename Set>
void check_elimination(BasicState<Set>& state, std::uint8_t drawing_bits);
/// The step after a player's last action: the wins by captures and by areas, readying, the stalemate clock, and
/// passing play on.
template <typename Set>
void end_turn(BasicState<Set>& state);
/// The side to move gives up. A last rival wins as the board stands; with more, the player's animals leave it.
void resign(State& state);

} // namespace swamp
