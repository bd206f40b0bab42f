#include "core/error.hpp"
#include "core/fields.hpp"
#include "swamp/army_text.hpp"
#include "swamp/lessons.hpp"
#include "swamp/move_text.hpp"
#include "swamp/names.hpp"
#include "swamp/notation.hpp"
#include "swamp/seats.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace swamp {
namespace {

using core::Json;

/// The faults stay in English, since only a damaged asset has any.
void require_that(bool is_sound, const std::string& fault) {
    if (!is_sound) {
        throw core::InputError(verbatim(fault));
    }
}

Ending read_way_to_win(const core::Fields& goal) {
    if (goal.text("win") == "any") {
        return Ending::none;
    }
    return goal.choice("win", std::array{Ending::elimination, Ending::areas});
}

Goal read_goal(const Board& board, const Json& json) {
    const core::Fields goal{json, verbatim("a goal")};
    if (goal.has("win")) {
        return {.aim = Aim::win, .ending = read_way_to_win(goal)};
    }
    if (goal.has("save")) {
        constexpr std::array<std::string_view, 2> ways{"all", "trading"};
        return {.aim = Aim::save, .may_exchange = core::read_key(goal.at("save"), verbatim("save"), ways) == 1};
    }
    if (goal.has("homes")) {
        Goal choice{.aim = Aim::home};
        for (const Json& home : goal.list("homes")) {
            choice.homes.push_back(parse_home(board, core::read_text(home, core::each_of("homes"))));
        }
        return choice;
    }
    return {.kind = goal.choice("kind", all_kinds),
            .verb = goal.choice("action", all_verbs),
            .captures = goal.has("captures") ? goal.number("captures", 0, int{SmallSet::capacity}) : 0};
}

State read_animals(const Board& board, const core::Fields& entry) {
    State state;
    put_army(board, state, Player{0}, entry.text("red"));
    put_army(board, state, Player{1}, entry.text("blue"));
    require_that(!state.ready().empty(), "the learner has no ready animal");
    return state;
}

/// All that lessons and puzzles have in common.
Lesson read_exercise(const Board& board, const core::Fields& entry) {
    Lesson lesson{.board = board, .goal = read_goal(board, entry.at("goal"))};
    if (lesson.goal.aim == Aim::home) {
        lesson.source = Source{.setup = {.seed = entry.count("seed"), .seats = Seats(min_players)}};
    } else {
        lesson.state = read_animals(board, entry);
    }
    Match match = match_of(lesson);
    lesson.state = match.state();
    require_that(match.seat_of(lesson.state.to_move) == Seat{0}, "with this seed the enemy chooses first");
    for (const Json& move : entry.list("solution")) {
        match.play(parse_move(board, core::read_text(move, core::each_of("solution"))));
    }
    require_that(judge(lesson, match) == Verdict::solved, "the solution does not meet the goal");
    lesson.solution = match.moves();
    return lesson;
}

Lesson read_lesson(const Board& shared_board, const Json& json) {
    const core::Fields entry{json, verbatim("a lesson")};
    Lesson lesson = read_exercise(entry.has("seed") ? Board::shuffled(entry.count("seed")) : shared_board, entry);
    lesson.id = entry.text("id");
    lesson.title = entry.text("title");
    lesson.text = entry.text("text");
    lesson.task = entry.text("task");
    lesson.praise = entry.text("praise");
    return lesson;
}

Lesson read_puzzle(const Json& json) {
    const core::Fields entry{json, verbatim("a puzzle")};
    const Source source{.setup = {.seed = entry.count("seed"), .seats = parse_seats(entry.text("levels"))},
                        .move_count = static_cast<std::size_t>(entry.number("move", 0, INT32_MAX))};
    Lesson puzzle = read_exercise(Board::shuffled(source.setup.seed), entry);
    require_that(puzzle.goal.aim == Aim::win || puzzle.goal.aim == Aim::save, "the goal must be to win or to save");
    puzzle.id = entry.text("id");
    puzzle.grade = entry.number("grade", 1, hardest_grade);
    puzzle.source = source;
    return puzzle;
}

/// The list of a file, whose key is the plural of `noun`.
template <typename Read>
std::vector<Lesson> read_each(const Json& json, const std::string& file, const std::string& noun, const Read& read) {
    std::vector<Lesson> lessons;
    const core::Fields whole{json, verbatim(file)};
    for (const Json& entry : whole.list(noun + "s")) {
        try {
            Lesson lesson = read(entry);
            require_that(std::ranges::count(lessons, lesson.id, &Lesson::id) == 0, "its id is taken");
            lessons.push_back(std::move(lesson));
        } catch (const core::InputError& error) {
            throw core::InputError(verbatim(fmt::format("{} {}: {}", noun, lessons.size() + 1, error.what())));
        }
    }
    require_that(!lessons.empty(), fmt::format("{} has no {}s", file, noun));
    return lessons;
}

} // namespace

std::vector<Lesson> read_lessons(const Json& json) {
    const Board board = read_board(json);
    return read_each(json, "the tutorial", "lesson", [&](const Json& lesson) { return read_lesson(board, lesson); });
}

std::vector<Lesson> read_puzzles(const Json& json) {
    std::vector<Lesson> puzzles = read_each(json, "the collection", "puzzle", read_puzzle);
    std::ranges::stable_sort(puzzles, {}, &Lesson::grade);
    return puzzles;
}

} // namespace swamp
