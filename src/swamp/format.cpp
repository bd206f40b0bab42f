#include "swamp/format.hpp"

#include "core/error.hpp"

#include <algorithm>

namespace swamp {

BoardSize smallest_board_for(std::size_t players) {
    return *std::ranges::lower_bound(all_board_sizes, players, {}, most_players_on);
}

// These two were found by experiment: see docs/swamp-formats.md.

int feast_target(const Format& format, std::size_t players) {
    constexpr std::array<int, all_board_sizes.size()> for_teams{30, 50, 70};
    constexpr std::array<std::array<int, max_players - min_players + 1>, all_board_sizes.size()> by_players{{
        {25, 25, 18},
        {45, 40, 35, 30, 25},
        {60, 55, 50, 45, 40, 35, 30},
    }};
    const auto board = static_cast<std::size_t>(format.board);
    return format.teams ? for_teams[board] : by_players[board].at(players - min_players);
}

int sleepers_of(const Format& format, std::size_t players, std::size_t place) {
    constexpr std::array<std::array<int, max_players>, max_players - min_players + 1> by_players{{
        {3, 0},
        {3, 1, 0},
        {4, 3, 2, 0},
        {4, 3, 2, 1, 0},
        {4, 4, 3, 2, 1, 0},
        {4, 4, 3, 3, 2, 1, 0},
        {4, 4, 4, 3, 3, 2, 2, 0},
    }};
    return format.start == Start::fair ? by_players.at(players - min_players).at(place) : 0;
}

void check_format(const Format& format, std::size_t players) {
    if (players < min_players || players > max_players) {
        throw core::InputError(trn("a game has {least} to {count} player, not {number}",
                                   "a game has {least} to {count} players, not {number}", max_players)
                                   .with("least", min_players)
                                   .with("number", players));
    }
    if (format.teams && players != players_in_teams) {
        throw core::InputError(trn("teams are two against two, so they need 4 players, not {count}",
                                   "teams are two against two, so they need 4 players, not {count}", players));
    }
    if (players > most_players_on(format.board)) {
        throw core::InputError(trn("board {board} seats at most {most}; {count} player needs board {larger}",
                                   "board {board} seats at most {most}; {count} players need board {larger}", players)
                                   .with("board", tiles_of(format.board))
                                   .with("most", most_players_on(format.board))
                                   .with("larger", tiles_of(smallest_board_for(players))));
    }
}

std::string_view key_of(BoardSize size) {
    constexpr std::array<std::string_view, all_board_sizes.size()> keys{"19", "37", "61"};
    return keys.at(static_cast<std::size_t>(size));
}

std::string_view key_of(Finish ending) {
    return ending == Finish::feast ? "feast" : "classic";
}

std::string_view key_of(Start start) {
    return start == Start::fair ? "fair" : "classic";
}

} // namespace swamp
