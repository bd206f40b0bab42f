#include "swamp/turns.hpp"

namespace swamp {

std::vector<Turn> turns_of(const Match& match, std::size_t move_count) {
    std::vector<Turn> turns;
    for (std::size_t move = 0; move < move_count; ++move) {
        const Position& before = match.position_at(move);
        const int round = before.phase < Phase::play ? 0 : before.state.round;
        if (turns.empty() || turns.back().player != before.state.to_move || turns.back().round != round) {
            turns.push_back({.player = before.state.to_move, .round = round, .first = move});
        }
        turns.back().end = move + 1;
    }
    return turns;
}

Match branch_of(Match match, std::size_t move_count, std::span<const Move> moves) {
    match.rewind(move_count);
    for (const Move& move : moves) {
        match.play(move);
    }
    return match;
}

Setup rematch_of(const Match& match) {
    Setup setup = match.setup();
    setup.first = match.seat_of(Player{1});
    return setup;
}

} // namespace swamp
