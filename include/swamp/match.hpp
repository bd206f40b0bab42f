#pragma once

#include "core/history.hpp"
#include "core/viewpoint.hpp"
#include "swamp/actions.hpp"
#include "swamp/strength.hpp"

#include <variant>

namespace swamp {

/// A place at the table, from 0. The lot decides its place in the order of play.
enum class Seat : std::uint8_t {};

constexpr std::size_t index_of(Seat seat) {
    return static_cast<std::size_t>(seat);
}

/// Each a computer level, or none for a person.
using Seats = std::vector<std::optional<Strength>>;

struct Setup {
    std::uint64_t seed = 0; ///< Shuffles the tiles and draws the lot.
    /// Teams are the first and third against the second and fourth.
    Seats seats{std::nullopt, Strength::easy};
    std::optional<Seat> first{}; ///< Who moves first, and so takes the last home. None leaves that to the lot.
    Format format{};
    core::Viewpoint viewpoint{};

    bool operator==(const Setup&) const = default;
};

std::size_t count_of_people(const Setup& setup);
/// The seat of the one person at the table, who can be called "you".
std::optional<Seat> only_person(const Setup& setup);
std::optional<Seat> first_person(const Setup& setup);
/// None if only people play.
std::optional<Strength> strongest_computer(const Setup& setup);

struct TakeHome {
    Home home{};
    bool operator==(const TakeHome&) const = default;
};

struct PlaceFly {
    Area area{};
    bool operator==(const PlaceFly&) const = default;
};

/// Every animal that is still ready waits.
struct EndTurn {
    bool operator==(const EndTurn&) const = default;
};

struct Resign {
    bool operator==(const Resign&) const = default;
};

using Move = std::variant<TakeHome, PlaceFly, Action, EndTurn, Resign>;

enum class Phase : std::uint8_t { home, flies, play, over };

/// A game between two moves. In every phase but the last, `state.to_move` has a move to make.
struct Position {
    State state;
    Phase phase = Phase::home;
    std::array<std::optional<Home>, max_players> homes{};
    /// The spent flies that were pushed or are asleep, which only a display tells from those that have acted.
    AreaSet stunned;

    bool operator==(const Position&) const = default;
};

/// Whether a fly sleeps through the first round of a fair start, in which none can have been pushed.
inline bool is_asleep(const Position& position, Area area) {
    return position.stunned.contains(area) && position.state.round == 1 && position.state.format.start == Start::fair;
}

/// A game: its setup and its moves.
class Match {
public:
    /// Throws core::InputError unless the format suits the seats, and whoever is to be first has one.
    explicit Match(Setup setup);
    /// Play from a set position, between people whose seats are in the order of play.
    Match(Board board, const State& state);

    const Setup& setup() const { return setup_; }
    const Board& board() const { return board_; }
    const std::vector<Move>& moves() const { return history_.moves(); }
    const Position& position() const { return history_.state(); }
    const Position& position_at(std::size_t move_count) const { return history_.state_at(move_count); }
    const State& state() const { return position().state; }

    Seat seat_of(Player player) const { return seats_.at(index_of(player)); }
    Player player_at(Seat seat) const;
    /// None for a person.
    std::optional<Strength> level_of(Player player) const { return setup_.seats.at(index_of(seat_of(player))); }
    /// Whether a person at this screen makes the player's moves.
    bool is_played_here(Player player) const {
        return !level_of(player) && setup_.viewpoint.reaches(index_of(seat_of(player)));
    }

    /// What the player to move may take; empty outside that phase.
    std::vector<Home> free_homes() const;
    AreaSet free_places() const;
    /// The home that the player to move must take, when no other is left.
    std::optional<Home> last_home() const;

    /// The one way in. The turn ends once no animal is ready, and so does one in which none is.
    /// Throws core::InputError, naming the cause, on an illegal move, which changes nothing.
    void play(const Move& move);
    void rewind(std::size_t move_count) { history_.rewind(move_count); }

private:
    Setup setup_;
    Board board_;
    std::vector<Seat> seats_; ///< In the order of play.
    core::History<Position, Move> history_;
};

} // namespace swamp
