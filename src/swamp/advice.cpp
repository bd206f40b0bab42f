#include "swamp/advice.hpp"

#include "swamp/computer/geography.hpp"
#include "swamp/reach.hpp"
#include "swamp/routine.hpp"
#include "swamp/threats.hpp"
#include "swamp/turns.hpp"

#include <algorithm>

namespace swamp {
namespace {

bool is_no_choice(const Match& match, const Move& move) {
    const Action* action = std::get_if<Action>(&move);
    if (action == nullptr) {
        return std::holds_alternative<TakeHome>(move) && match.last_home();
    }
    return is_idle(match.board(), match.state(), *action);
}

bool enters(const Move& move, Area area) {
    const Action* action = std::get_if<Action>(&move);
    return action != nullptr && action->entered().contains(area);
}

/// What the animal on an area could do from there, other than eat.
std::optional<Reason> prospect_of(const Board& board, const State& state, Area animal) {
    if (!destinations(board, state, animal, Verb::double_up).empty()) {
        return Reason::finds_room;
    }
    if (!destinations(board, state, animal, Verb::evolve).empty()) {
        return state.kind_at(animal) == Kind::fly ? Reason::finds_lily : Reason::finds_water;
    }
    return std::nullopt;
}

/// For an action that only takes an animal elsewhere, and saves none.
Reason reason_to_go(const Board& board, const State& before, const State& after, const Action& action,
                    std::span<const Move> plan) {
    const Area to = action.to();
    if (opportunity_of(board, after, to) == Verb::eat && opportunity_of(board, before, action.from) != Verb::eat) {
        return Reason::stalks;
    }
    if (std::ranges::any_of(plan, [&action](const Move& move) { return enters(move, action.from); })) {
        return Reason::makes_way;
    }
    if (const std::optional<Reason> prospect = prospect_of(board, after, to)) {
        return *prospect;
    }
    const computer::Distances to_enemies = computer::Geography(board).distances_to(before.enemies_of(before.to_move));
    if (to_enemies[to] < to_enemies[action.from]) {
        return Reason::closes_in;
    }
    return after.kind_at(to) == Kind::snake ? Reason::stays_snake : Reason::plays_well;
}

Advice advice_to_act(const Board& board, const State& before, const Action& action, std::span<const Move> plan) {
    const Player player = before.to_move;
    State after = before;
    apply(board, after, action);
    const AreaSet at_risk = endangered(board, before, player);
    const AreaSet still_at_risk = endangered(board, after, player);
    // An animal that takes another's place in danger has saved nobody.
    const int saved = std::min((at_risk - still_at_risk - AreaSet(action.from)).size(),
                               std::max(0, at_risk.size() - still_at_risk.size()));
    const int captures = victims_of(board, before, action).size();
    if (action.verb == Verb::exchange) {
        return saved > 0 ? Advice{action, Reason::shields, saved}
                         : Advice{action, Reason::trades, (after.of(Kind::snake) - after.side_of(player)).size()};
    }
    if (captures > 0) {
        return {action, Reason::captures, captures};
    }
    if (action.verb == Verb::displace) {
        return {action, Reason::stuns};
    }
    if (action.verb != Verb::double_up && at_risk.contains(action.from) && !still_at_risk.contains(action.to())) {
        return {action, Reason::escapes};
    }
    if (saved > 0) {
        return {action, Reason::shields, saved};
    }
    if (action.verb == Verb::double_up) {
        return {action, Reason::grows, after.side_of(player).size()};
    }
    if (action.verb == Verb::evolve) {
        const Kind kind = before.kind_at(action.from);
        return {action, kind == Kind::fly ? Reason::makes_frog : Reason::makes_snake,
                (after.of(kind) - after.side_of(player)).size()};
    }
    return {action, reason_to_go(board, before, after, action, plan)};
}

} // namespace

Advice advice_from(const Match& match, std::span<const Move> plan) {
    const Board& board = match.board();
    const State& state = match.state();
    const auto next = std::ranges::find_if_not(plan, [&match](const Move& move) { return is_no_choice(match, move); });
    const Move move = next == plan.end() ? EndTurn{} : *next;
    const State end = branch_of(match, match.moves().size(), plan).state();
    if (end.has_won(state.to_move)) {
        return {move, Reason::wins};
    }
    if (const Action* action = std::get_if<Action>(&move)) {
        Advice advice = advice_to_act(board, state, *action, {next + 1, plan.end()});
        advice.is_risky =
            action->verb != Verb::exchange && endangered(board, end, state.to_move).contains(action->to());
        return advice;
    }
    if (const TakeHome* take = std::get_if<TakeHome>(&move)) {
        const AreaSet home = board.areas_of(take->home);
        return {move, Reason::good_home, (home & board.areas_of(Terrain::dirt)).size(),
                (home & board.areas_of(Terrain::lily)).size()};
    }
    if (const PlaceFly* place = std::get_if<PlaceFly>(&move)) {
        State after = state;
        after.put(place->area, {.owner = state.to_move});
        return {move, prospect_of(board, after, place->area).value_or(Reason::plays_well)};
    }
    return {move, Reason::rests};
}

} // namespace swamp
