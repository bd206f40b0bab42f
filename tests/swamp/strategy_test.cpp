#include "answers.hpp"
#include "brute_force.hpp"
#include "examples.hpp"
#include "real_games.hpp"
#include "support/catch.hpp"
#include "swamp/lessons.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

using namespace swamp;
using namespace test;

namespace {

core::Json strategy_json() {
    return core::read_json("assets/swamp/text/strategy.json");
}

Lesson strategy(const std::string& id) {
    const std::vector<Lesson> lessons = read_lessons(strategy_json());
    return lessons.at(std::ranges::find(lessons, id, &Lesson::id) - lessons.begin());
}

Match strategy_after(const Lesson& lesson, const std::vector<std::string>& actions) {
    Match match = match_of(lesson);
    for (const std::string& text : actions) {
        match.play(action(text));
    }
    return match;
}

int lilies_in(const Board& board, std::size_t home) {
    return (board.areas_of(static_cast<Home>(home % board.home_count())) & board.areas_of(Terrain::lily)).size();
}

void check_homes(const Lesson& lesson, const std::function<bool(std::size_t)>& has_feature) {
    constexpr int games = 40;
    int worst_accepted = games;
    int best_refused = 0;
    for (std::size_t index = 0; index < lesson.board.home_count(); ++index) {
        const auto home = static_cast<Home>(index);
        Match match = match_of(lesson);
        const int wins = wins_from(match, home, games);
        match.play(TakeHome{home});
        if (has_feature(index)) {
            CHECK(judge(lesson, match) == Verdict::solved);
            worst_accepted = std::min(worst_accepted, wins);
        } else {
            CHECK(judge(lesson, match) == Verdict::missed);
            best_refused = std::max(best_refused, wins);
        }
    }
    CHECK(worst_accepted >= best_refused + games / 2);
}

/// That the lesson has wrong answers and right ones, and that `holds` after each right one.
void check_praise(const std::string& id, const std::function<bool(const State&)>& holds) {
    INFO(id);
    const Lesson lesson = strategy(id);
    int right = 0;
    int wrong = 0;
    for_each_turn(match_of(lesson), [&](const Match& match) {
        const bool is_solved = judge(lesson, match) == Verdict::solved;
        ++(is_solved ? right : wrong);
        CHECK((!is_solved || holds(match.state())));
        if (lesson.goal.aim == Aim::save && !match.state().is_over()) {
            CHECK(is_solved == !actions_to_capture(lesson.board, match.state()));
        }
    });
    CHECK(right > 0);
    CHECK(wrong > 0);
}

/// From an area of the pond to the learner's nearest animal.
int steps_to_learner(const State& state, const std::string& from) {
    int steps = 0;
    for (AreaSet reached(area(from)); (reached & state.of(Player{0})).empty(); ++steps) {
        reached = around(pond(), reached);
    }
    return steps;
}

} // namespace

TEST_CASE("The strategy lessons have few words, name no areas, and are solved by their last move") {
    std::vector<Aim> aims;
    for (const Lesson& lesson : read_lessons(strategy_json())) {
        INFO(lesson.id);
        aims.push_back(lesson.goal.aim);
        CHECK(lesson.title.size() <= 24);
        CHECK(lesson.text.size() <= 150);
        CHECK(lesson.task.size() <= 70);
        CHECK(lesson.praise.size() <= 90);
        CHECK((lesson.title + lesson.text + lesson.task + lesson.praise).find_first_of("01234") == std::string::npos);
        Match match = match_of(lesson);
        CHECK(match.seat_of(match.state().to_move) == Seat{0});
        CHECK(match.setup().seats == std::vector<std::optional<Strength>>(2));
        CHECK(match.board().tiles() == lesson.board.tiles());
        for (const Move& move : lesson.solution) {
            CHECK(judge(lesson, match) == Verdict::open);
            match.play(move);
        }
        CHECK(judge(lesson, match) == Verdict::solved);
    }
    CHECK(aims ==
          std::vector{Aim::home, Aim::home, Aim::save, Aim::save, Aim::save, Aim::save, Aim::action, Aim::action});
}

TEST_CASE("The right homes are those that the task describes, and each wins far more often than any other") {
    const Lesson green = strategy("home-lilies");
    check_homes(green, [&](std::size_t home) { return lilies_in(green.board, home) >= 2; });
    const Lesson across = strategy("home-opposite");
    check_homes(across, [&](std::size_t home) {
        return lilies_in(across.board, home) > lilies_in(across.board, home + across.board.home_count() / 2);
    });
}

TEST_CASE("The praise of a strategy lesson is true after every right answer") {
    const auto blue = [](const State& state, Kind kind) { return state.of(Player{1}) & state.of(kind); };
    check_praise("reach-frog", [](const State& state) { return steps_to_learner(state, "J4") == 3; });
    check_praise("reach-snake", [](const State& state) { return steps_to_learner(state, "J1") == 4; });
    check_praise("trade-rescue", [&](const State& state) { return blue(state, Kind::snake).empty(); });
    check_praise("trade-last-snake", [&](const State& state) {
        return names(state.of(Kind::snake)) == "K1" && !blue(state, Kind::frog).empty();
    });
    check_praise("boxed-in", [](const State& state) { return state.captures[0] == 1; });
    check_praise("boxed-in-plug", [](const State& state) { return state.captures[0] == 2; });
}

TEST_CASE("A missed save is refuted once the turn has ended, also by way of a step aside") {
    const Lesson lesson = strategy("reach-snake");
    Match match = strategy_after(lesson, {"N1 move N2 R1"});
    CHECK(refutation(lesson, match).empty());
    match.play(EndTurn{});
    CHECK(judge(lesson, match) == Verdict::missed);
    CHECK(refutation(lesson, match).size() == 2);
    CHECK(is_raid(lesson.board, match.state(), refutation(lesson, match)));
    CHECK(refutation(lesson, strategy_after(lesson, {"N1 move N2 R1", "K1 move P0"})).empty());
}

TEST_CASE("An exchange misses a save at once, unless the lesson is on trading") {
    Lesson lesson = strategy("trade-rescue");
    const Match match = strategy_after(lesson, {"O1 exchange O2 J3 J4"});
    CHECK(judge(lesson, match) == Verdict::open);
    lesson.goal.may_exchange = false;
    CHECK(judge(lesson, match) == Verdict::missed);
    CHECK(refutation(lesson, match).empty());
}

TEST_CASE("Winning, or stunning every enemy, saves them all") {
    Lesson lesson = strategy("reach-frog");
    lesson.state = state_of("I1:0s J1:1f");
    CHECK(judge(lesson, strategy_after(lesson, {"I1 devolve J1"})) == Verdict::solved);
    CHECK(judge(lesson, strategy_after(lesson, {"I1 displace J1>J2"})) == Verdict::solved);
}

TEST_CASE("A lesson on homes is refused if the enemy would choose first") {
    core::Json json = strategy_json();
    json["lessons"][0]["seed"] = 1;
    CHECK(refusal([&] { read_lessons(json); }) == "lesson 1: with this seed the enemy chooses first");
}
