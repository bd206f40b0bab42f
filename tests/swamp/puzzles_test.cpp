#include "brute_force.hpp"
#include "difficulty.hpp"
#include "examples.hpp"
#include "real_games.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <map>

using namespace swamp;
using namespace test;

namespace {

core::Json puzzles_json() {
    return core::read_json("assets/swamp/text/puzzles.json");
}

std::string refusal_with(const std::string& key, const core::Json& value) {
    core::Json json = puzzles_json();
    json["puzzles"][1][key] = value;
    return refusal([&] { read_puzzles(json); });
}

bool has_exchanged(const Match& match) {
    return std::ranges::any_of(match.moves(), [](const Move& move) {
        return std::holds_alternative<Action>(move) && std::get<Action>(move).verb == Verb::exchange;
    });
}

/// Compares the verdict on a whole turn with its outcome, and tells whether it is right.
bool check_answer(const Lesson& puzzle, const Match& match) {
    const Verdict verdict = judge(puzzle, match);
    const std::vector<Action> raid = refutation(puzzle, match);
    const bool is_right = puzzle.goal.aim == Aim::win ? match.state().winner_bits == bit_of(Player{0})
                                                      : raid.empty() && !has_exchanged(match);
    REQUIRE(verdict == (is_right ? Verdict::solved : Verdict::missed));
    REQUIRE((raid.empty() || is_raid(puzzle.board, match.state(), raid)));
    return is_right;
}

} // namespace

TEST_CASE("Each grade has as many puzzles on winning as on saving, and the easiest come first") {
    const std::vector<Lesson> puzzles = read_puzzles(puzzles_json());
    std::map<std::pair<int, Ending>, int> counts;
    for (const Lesson& puzzle : puzzles) {
        ++counts[{puzzle.grade, puzzle.goal.ending}];
        CHECK((puzzle.title + puzzle.text + puzzle.task + puzzle.praise).empty());
    }
    CHECK(std::ranges::is_sorted(puzzles, {}, &Lesson::grade));
    for (int grade = 1; grade <= hardest_grade; ++grade) {
        CHECK(counts[{grade, Ending::elimination}] == 4);
        CHECK(counts[{grade, Ending::areas}] == 4);
        CHECK(counts[{grade, Ending::none}] == 8);
    }
}

TEST_CASE("Each puzzle is a position of the game that it names") {
    for (const Lesson& puzzle : read_puzzles(puzzles_json())) {
        INFO(puzzle.id);
        const Source& source = puzzle.source.value();
        const Match game = real_game(source.setup, source.move_count);
        CHECK(game.board().tiles() == puzzle.board.tiles());
        CHECK(as_puzzle(game.position_at(source.move_count).state) == puzzle.state);
    }
}

TEST_CASE("A search of every answer gives each puzzle's solution and grade") {
    for (const Lesson& puzzle : read_puzzles(puzzles_json())) {
        INFO(puzzle.id);
        const std::optional<Difficulty> difficulty = difficulty_of(puzzle);
        REQUIRE(difficulty);
        CHECK(difficulty->solution == puzzle.solution);
        CHECK(difficulty->grade() == puzzle.grade);
    }
}

TEST_CASE("A puzzle is solved by the last move of its solution, and missed by ending the turn too soon") {
    for (const Lesson& puzzle : read_puzzles(puzzles_json())) {
        INFO(puzzle.id);
        Match match = match_of(puzzle);
        for (const Move& move : puzzle.solution) {
            CHECK(judge(puzzle, match) == Verdict::open);
            if (const auto* step = std::get_if<Action>(&move)) {
                CHECK_FALSE(is_idle(puzzle.board, match.state(), *step));
                // Ending the turn makes the frogs eat, which a solution spells out last.
                if (match.moves().empty() || step->verb != Verb::eat) {
                    Match hasty = match;
                    hasty.play(EndTurn{});
                    CHECK_FALSE(check_answer(puzzle, hasty));
                }
            }
            match.play(move);
        }
        CHECK(check_answer(puzzle, match));
        CHECK(match.state().ending == puzzle.goal.ending);
    }
}

TEST_CASE("Every right answer to a puzzle with few ready animals is accepted, and no other") {
    std::map<Aim, int> with_several_answers;
    for (const Lesson& puzzle : read_puzzles(puzzles_json())) {
        if (puzzle.state.ready().size() > 4) {
            continue;
        }
        INFO(puzzle.id);
        int right = 0;
        for_each_turn(match_of(puzzle), [&](const Match& match) { right += check_answer(puzzle, match) ? 1 : 0; });
        CHECK(right > 0);
        with_several_answers[puzzle.goal.aim] += right > 1 ? 1 : 0;
    }
    CHECK(with_several_answers[Aim::win] > 0);
    CHECK(with_several_answers[Aim::save] > 0);
}

TEST_CASE("Brute force finds no capture after the solution of a save against few enemies") {
    int checked = 0;
    for (const Lesson& puzzle : read_puzzles(puzzles_json())) {
        Match match = match_of(puzzle);
        std::ranges::for_each(puzzle.solution, [&](const Move& move) { match.play(move); });
        if (puzzle.goal.aim == Aim::save && match.state().ready().size() <= 6) {
            INFO(puzzle.id);
            CHECK_FALSE(actions_to_capture(puzzle.board, match.state()));
            ++checked;
        }
    }
    CHECK(checked >= 4);
}

TEST_CASE("A damaged puzzle is named with its fault") {
    CHECK(refusal_with("red", "toad A0") == "puzzle 2: \"toad\" is neither a kind of animal nor an area");
    CHECK(refusal_with("red", "A0 fly") == "puzzle 2: no kind of animal comes before A0");
    CHECK(refusal_with("red", "fly A0 FROG a0*") == "puzzle 2: two animals are on area A0");
    CHECK(refusal_with("red", "") == "puzzle 2: the learner has no ready animal");
    CHECK(refusal_with("solution", {"end_turn"}) == "puzzle 2: the solution does not meet the goal");
    CHECK(refusal_with("solution", {"home ABC"}) == "puzzle 2: an animal must act now");
    CHECK(refusal_with("id", puzzles_json()["puzzles"][0]["id"]) == "puzzle 2: its id is taken");
    CHECK(refusal_with("seed", nullptr) == "puzzle 2: a puzzle has no \"seed\"");
    CHECK(refusal_with("grade", 5).starts_with("puzzle 2: \"grade\""));
    CHECK(refusal([] { read_puzzles({{"puzzles", core::Json::array()}}); }) == "the collection has no puzzles");
}

TEST_CASE("The slowest verdict", "[.timing]") {
    using Microseconds = std::chrono::duration<double, std::micro>;
    std::vector<Lesson> lessons = read_puzzles(puzzles_json());
    std::ranges::copy(read_lessons(core::read_json("assets/swamp/text/strategy.json")), std::back_inserter(lessons));
    Microseconds slowest{};
    for (const Lesson& lesson : lessons) {
        const auto time = [&](const Match& match) {
            // The best of three, since other programs interrupt.
            Microseconds best = Microseconds::max();
            for (int trial = 0; trial < 3; ++trial) {
                const auto start = std::chrono::steady_clock::now();
                judge(lesson, match);
                best = std::min<Microseconds>(best, std::chrono::steady_clock::now() - start);
            }
            slowest = std::max(slowest, best);
        };
        time(match_of(lesson));
        if (lesson.goal.aim == Aim::save) {
            for_each_turn(match_of(lesson), time);
        }
    }
    fmt::print("The slowest verdict took {:.0f} microseconds\n", slowest.count());
}
