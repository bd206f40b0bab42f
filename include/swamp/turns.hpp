#pragma once

#include "swamp/match.hpp"

namespace swamp {

/// What one player does before play passes on: a home and its flies, or a round's actions.
struct Turn {
    Player player{};
    int round = 0;         ///< 0 while setting up.
    std::size_t first = 0; ///< The index of its first move.
    std::size_t end = 0;   ///< One past its last, or past the last so far.
};

/// Those that the first `move_count` moves belong to.
std::vector<Turn> turns_of(const Match& match, std::size_t move_count);
inline std::vector<Turn> turns_of(const Match& match) {
    return turns_of(match, match.moves().size());
}

/// A player's latest turn of play among the first `shown` moves.
std::optional<Turn> last_turn_of(const Match& match, std::size_t shown, Player player);
/// Where the turns began that have been played since the player to move last had one.
std::size_t start_of_news(const Match& match, std::size_t shown);
bool has_turn_just_begun(const Match& match);
/// Whether a move changes more than which animals are ready.
bool is_eventful(const Match& match, std::size_t move);

struct Loss {
    Area area{};
    Kind kind = Kind::fly;
};

/// What the others have captured of the player to move since that player's last move.
std::vector<Loss> losses_in(const Match& match);

/// The same game as it was after `move_count` moves, and then after `moves`, which must be legal.
Match branch_of(Match match, std::size_t move_count, std::span<const Move> moves = {});
/// The same board and seats, where whoever moved second now moves first.
Setup rematch_of(const Match& match);

} // namespace swamp
