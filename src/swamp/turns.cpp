#include "swamp/turns.hpp"

#include <algorithm>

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

std::vector<Loss> losses_in(const Match& match) {
    const Player player = match.state().to_move;
    std::vector<Loss> losses;
    for (std::size_t move = match.moves().size(); move-- > 0 && match.position_at(move).state.to_move != player;) {
        const State& before = match.position_at(move).state;
        const Action* action = std::get_if<Action>(&match.moves()[move]);
        const AreaSet gone = action != nullptr ? victims_of(match.board(), before, *action)
                                               : before.of(player) - match.position_at(move + 1).state.of(player);
        for (const Area area : gone& before.of(player)) {
            losses.push_back({.area = area, .kind = before.kind_at(area)});
        }
    }
    return losses;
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

std::optional<Turn> last_turn_of(const Match& match, std::size_t shown, Player player) {
    const std::vector<Turn> turns = turns_of(match, shown);
    const auto last = std::find_if(turns.rbegin(), turns.rend(),
                                   [player](const Turn& turn) { return turn.player == player && turn.round > 0; });
    return last == turns.rend() ? std::nullopt : std::optional(*last);
}

std::size_t start_of_news(const Match& match, std::size_t shown) {
    const Player mover = match.position_at(shown).state.to_move;
    std::vector<Turn> turns = turns_of(match, shown);
    if (!turns.empty() && turns.back().player == mover && !match.level_of(mover)) {
        turns.pop_back();
    }
    std::size_t start = shown;
    for (std::size_t count = 1; count < match.state().players && !turns.empty(); ++count, turns.pop_back()) {
        // Players who are out have no turns, so the mover's last may come sooner.
        if (count > 1 && turns.back().player == mover) {
            break;
        }
        start = turns.back().player == mover ? start : turns.back().first;
    }
    return start;
}

bool has_turn_just_begun(const Match& match) {
    return match.moves().empty() || match.position_at(match.moves().size() - 1).state.to_move != match.state().to_move;
}

bool is_eventful(const Match& match, std::size_t move) {
    const Position& before = match.position_at(move);
    const Position& after = match.position_at(move + 1);
    return before.state.kinds != after.state.kinds || before.state.owned != after.state.owned ||
           before.homes != after.homes;
}

} // namespace swamp
