#include "swamp/ranking.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace swamp {
namespace {

std::tuple<bool, std::pair<int, int>, int> merit_of(const State& state, Player player) {
    if (state.shares_win(player)) {
        return {true, {}, 0};
    }
    return {false, state.standing_of(player), state.captures_of_side(player)};
}

} // namespace

int rounds_until_stop(const State& state) {
    // A round in which an animal has come or gone is not one of the quiet ones.
    const int until_stalemate = state.round_changed ? stalemate_rounds + 1 : stalemate_rounds - state.quiet_rounds;
    return std::min(until_stalemate, last_round + 1 - state.round);
}

bool is_tie_broken(const State& state) {
    const int score = state.standing_of(state.winners().front()).first;
    for (std::size_t index = 0; index < state.players; ++index) {
        if (const auto player = static_cast<Player>(index);
            !state.has_won(player) && !state.side_of(player).empty() && state.standing_of(player).first == score) {
            return true;
        }
    }
    return false;
}

std::vector<Rank> ranking_of(const State& state) {
    std::vector<Rank> ranking;
    for (std::size_t index = 0; index < state.players; ++index) {
        ranking.push_back({.player = static_cast<Player>(index)});
    }
    for (Rank& rank : ranking) {
        for (const Rank& rival : ranking) {
            rank.place += merit_of(state, rival.player) > merit_of(state, rank.player) ? 1 : 0;
        }
    }
    std::ranges::stable_sort(ranking, {}, &Rank::place);
    return ranking;
}

} // namespace swamp
