#include "swamp/lessons.hpp"

#include "swamp/raid.hpp"
#include "swamp/turns.hpp"

#include <algorithm>
#include <array>

namespace swamp {
namespace {

/// In a set position. Whoever takes the first home plays second.
constexpr Player learner{0};
/// With more ready animals, the ways to play a turn are too many to try after every move.
constexpr int most_animals_to_foresee = 2;

bool meets(const Goal& goal, const Board& board, const State& state, const Action& action) {
    return goal.aim == Aim::action && state.kind_at(action.from) == goal.kind && action.verb == goal.verb &&
           victims_of(board, state, action).size() >= goal.captures;
}

bool has_won(const Goal& goal, const State& state) {
    return goal.aim != Aim::action && state.winner_bits == bit_of(learner) &&
           (goal.ending == Ending::none || state.ending == goal.ending);
}

/// Tries every way to play the rest of the turn.
bool can_be_met(const Goal& goal, const Board& board, State state) {
    if (state.is_over() || state.ready().empty()) {
        end_turn(state);
        return has_won(goal, state);
    }
    for (const Area from : state.ready()) {
        for (const Action& action : distinct_actions(board, state, from)) {
            State after = state;
            apply(board, after, action);
            if (meets(goal, board, state, action) || can_be_met(goal, board, after)) {
                return true;
            }
        }
    }
    return false;
}

/// Whether a move meets the goal. Ending the turn does so if an animal's way of waiting does.
bool solves(const Goal& goal, const Board& board, State state, const Move& move) {
    if (const auto* action = std::get_if<Action>(&move)) {
        return meets(goal, board, state, *action);
    }
    for (const Area from : std::holds_alternative<EndTurn>(move) ? state.ready() : AreaSet()) {
        const Action waiting = waiting_action(state, from);
        if (meets(goal, board, state, waiting)) {
            return true;
        }
        apply(board, state, waiting);
    }
    return false;
}

bool gives_up_animal(const Goal& goal, const Move& move) {
    const auto* action = std::get_if<Action>(&move);
    return goal.aim == Aim::save && !goal.may_exchange && action != nullptr && action->verb == Verb::exchange;
}

bool has_turn_ended(const Lesson& lesson, const State& state) {
    return state.is_over() || state.to_move != learner || state.round != lesson.state.round;
}

/// The learner is to move again if every enemy animal was stunned.
std::vector<Action> enemy_raid(const Board& board, const State& state) {
    return state.to_move == learner ? std::vector<Action>() : find_raid(board, state).actions;
}

Verdict judge_home(const Goal& goal, const Match& match) {
    if (match.moves().empty()) {
        return Verdict::open;
    }
    const auto* choice = std::get_if<TakeHome>(&match.moves().front());
    return choice != nullptr && std::ranges::count(goal.homes, choice->home) > 0 ? Verdict::solved : Verdict::missed;
}

/// A puzzle never says so early, which would let its answer be found one action at a time.
bool is_hopeless(const Lesson& lesson, const State& state) {
    return lesson.grade == 0 && lesson.goal.aim != Aim::save && state.ready().size() <= most_animals_to_foresee &&
           !can_be_met(lesson.goal, lesson.board, state);
}

} // namespace

Match match_of(const Lesson& lesson) {
    return lesson.goal.aim == Aim::home ? Match(lesson.source.value().setup) : Match(lesson.board, lesson.state);
}

Verdict judge(const Lesson& lesson, const Match& match) {
    const Goal& goal = lesson.goal;
    if (goal.aim == Aim::home) {
        return judge_home(goal, match);
    }
    for (std::size_t count = 0; count < match.moves().size(); ++count) {
        const Move& move = match.moves()[count];
        const State& after = match.position_at(count + 1).state;
        if (gives_up_animal(goal, move)) {
            return Verdict::missed;
        }
        if (has_won(goal, after) || solves(goal, lesson.board, match.position_at(count).state, move)) {
            return Verdict::solved;
        }
        if (has_turn_ended(lesson, after)) {
            const bool is_saved = goal.aim == Aim::save && !after.is_over() && enemy_raid(lesson.board, after).empty();
            return is_saved ? Verdict::solved : Verdict::missed;
        }
    }
    return is_hopeless(lesson, match.state()) ? Verdict::missed : Verdict::open;
}

std::vector<Action> refutation(const Lesson& lesson, const Match& match) {
    if (lesson.goal.aim != Aim::save || judge(lesson, match) != Verdict::missed) {
        return {};
    }
    return enemy_raid(lesson.board, match.state());
}

bool is_won_on_areas(const Lesson& lesson) {
    return branch_of(match_of(lesson), 0, lesson.solution).state().ending == Ending::areas;
}

std::size_t moves_on_track(const Lesson& lesson, std::span<const Move> made) {
    const std::span<const Move> so_far = made.first(std::min(made.size(), lesson.solution.size() - 1));
    return static_cast<std::size_t>(std::ranges::mismatch(so_far, lesson.solution).in1 - so_far.begin());
}

Advice advice_on(const Lesson& lesson, const Match& match) {
    constexpr std::array of_safety{Reason::escapes, Reason::shields, Reason::makes_way, Reason::rests};
    Advice advice = advice_from(match, std::span(lesson.solution).subspan(match.moves().size()));
    if (lesson.goal.aim == Aim::save && std::ranges::count(of_safety, advice.reason) == 0) {
        advice.reason = Reason::towards_safety;
    }
    return advice;
}

} // namespace swamp
