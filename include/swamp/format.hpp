#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

// What a game may differ in from the original rules. Saved games replay by these numbers, so none of them may change.

namespace swamp {

inline constexpr std::size_t min_players = 2;
inline constexpr std::size_t max_players = 8;
inline constexpr std::size_t players_in_teams = 4;
inline constexpr int starting_flies = 5;

enum class BoardSize : std::uint8_t { small, large, huge };
/// In a Feast, so many captures also win.
enum class Finish : std::uint8_t { classic, feast };
/// In a fair start the homes are dealt, and some flies of those who move early sleep through the first round.
enum class Start : std::uint8_t { classic, fair };

inline constexpr std::array all_board_sizes{BoardSize::small, BoardSize::large, BoardSize::huge};
inline constexpr std::array all_finishes{Finish::classic, Finish::feast};
inline constexpr std::array all_starts{Start::classic, Start::fair};

/// The default is Classic: the original rules.
struct Format {
    BoardSize board = BoardSize::small;
    Finish ending = Finish::classic;
    Start start = Start::classic;
    bool teams = false; ///< The first and third to move play against the second and fourth.

    bool is_feast() const { return ending == Finish::feast; }
    bool operator==(const Format&) const = default;
};

/// The rings of tiles round the middle one.
constexpr int rings_of(BoardSize size) {
    return 2 + static_cast<int>(size);
}

constexpr int tiles_of(BoardSize size) {
    return 1 + 3 * rings_of(size) * (rings_of(size) + 1);
}

/// Each needs three tiles of the rim.
constexpr std::size_t most_players_on(BoardSize size) {
    return 2 * static_cast<std::size_t>(rings_of(size));
}

/// For at most `max_players`.
BoardSize smallest_board_for(std::size_t players);

/// The animals that win: the same share of each board.
constexpr int areas_to_win_on(BoardSize size) {
    constexpr std::array targets{35, 67, 111};
    return targets[static_cast<std::size_t>(size)];
}

/// The captures that win a Feast, for a format that suits the players.
int feast_target(const Format& format, std::size_t players);
/// How many flies of the player with this place in the order of play, from 0, sleep through the first round.
int sleepers_of(const Format& format, std::size_t players, std::size_t place);

/// Throws core::InputError, naming the cause, unless so many can play in this format.
void check_format(const Format& format, std::size_t players);

/// The names in files and on the command line: "37", "feast", "fair".
std::string_view key_of(BoardSize size);
std::string_view key_of(Finish ending);
std::string_view key_of(Start start);

} // namespace swamp
