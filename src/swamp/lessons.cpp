#include "swamp/lessons.hpp"

#include "core/error.hpp"
#include "core/fields.hpp"
#include "swamp/names.hpp"
#include "swamp/notation.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace swamp {
namespace {

using core::Json;

constexpr Player learner{0};

Goal read_goal(const Json& json) {
    const Phrase what = verbatim("a goal");
    if (const Json* ending = core::find_field(json, "win", what)) {
        return {.ending = core::read_choice(*ending, verbatim("win"), std::array{Ending::elimination, Ending::areas})};
    }
    const Json* captures = core::find_field(json, "captures", what);
    return {.kind = core::read_choice(core::field(json, "kind", what), verbatim("kind"), all_kinds),
            .verb = core::read_choice(core::field(json, "action", what), verbatim("action"), all_verbs),
            .captures = captures == nullptr
                            ? 0
                            : core::read_number(*captures, core::quoted_key("captures"), 0, int{area_count})};
}

Lesson read_lesson(const Board& board, const Json& json) {
    const Phrase a_lesson = verbatim("a lesson");
    const auto text = [&](std::string_view key) {
        return core::read_text(core::field(json, key, a_lesson), core::quoted_key(key));
    };
    const Json position{{"players", min_players}, {"to_move", 0}, {"animals", core::field(json, "animals", a_lesson)}};
    Lesson lesson{.id = text("id"),
                  .title = text("title"),
                  .text = text("text"),
                  .task = text("task"),
                  .praise = text("praise"),
                  .board = board,
                  .state = read_state(board, position),
                  .goal = read_goal(core::field(json, "goal", a_lesson))};
    for (const Json& move : core::read_list(core::field(json, "solution", a_lesson), core::quoted_key("solution"))) {
        lesson.solution.push_back(read_move(board, move));
    }
    return lesson;
}

bool meets(const Goal& goal, const Board& board, const State& state, const Action& action) {
    return goal.ending == Ending::none && state.kind_at(action.from) == goal.kind && action.verb == goal.verb &&
           victims_of(board, state, action).size() >= goal.captures;
}

bool has_won(const Goal& goal, const State& state) {
    return state.is_over() && state.ending == goal.ending && state.winner_bits == bit_of(learner);
}

/// Tries every way to play the rest of the turn, which is why a lesson has few ready animals.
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
    for (const Area from : state.ready()) {
        const Action waiting = waiting_action(state, from);
        if (meets(goal, board, state, waiting)) {
            return true;
        }
        apply(board, state, waiting);
    }
    return false;
}

} // namespace

std::vector<Lesson> read_lessons(const Json& json) {
    const Board board = read_board(json);
    std::vector<Lesson> lessons;
    for (const Json& lesson :
         core::read_list(core::field(json, "lessons", verbatim("the tutorial")), core::quoted_key("lessons"))) {
        try {
            lessons.push_back(read_lesson(board, lesson));
        } catch (const core::InputError& error) {
            throw core::InputError(verbatim(fmt::format("lesson {}: {}", lessons.size() + 1, error.what())));
        }
    }
    if (lessons.empty()) {
        throw core::InputError(verbatim("the tutorial has no lessons"));
    }
    return lessons;
}

Verdict judge(const Lesson& lesson, const Match& match) {
    for (std::size_t count = 0; count < match.moves().size(); ++count) {
        const State& after = match.position_at(count + 1).state;
        if (has_won(lesson.goal, after) ||
            solves(lesson.goal, lesson.board, match.position_at(count).state, match.moves()[count])) {
            return Verdict::solved;
        }
        if (after.to_move != learner || after.round != lesson.state.round) {
            return Verdict::missed;
        }
    }
    return can_be_met(lesson.goal, lesson.board, match.state()) ? Verdict::open : Verdict::missed;
}

} // namespace swamp
