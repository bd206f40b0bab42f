#include "examples.hpp"
#include "support/catch.hpp"
#include "swamp/lessons.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

using namespace swamp;
using namespace test;

namespace {

core::Json tutorial_json() {
    return core::read_json("assets/swamp/text/lessons.json");
}

Verdict verdict_after(const Lesson& lesson, const std::vector<Move>& moves) {
    Match match = match_of(lesson);
    for (const Move& move : moves) {
        match.play(move);
    }
    return judge(lesson, match);
}

Verdict verdict_after(const std::string& id, const std::vector<Move>& moves) {
    const auto lessons = read_lessons(tutorial_json());
    return verdict_after(lessons.at(std::ranges::find(lessons, id, &Lesson::id) - lessons.begin()), moves);
}

} // namespace

TEST_CASE("The lessons cover all twelve actions and both wins, in few words") {
    std::set<std::pair<Kind, Verb>> actions;
    std::set<Ending> wins;
    std::set<std::string> ids;
    for (const Lesson& lesson : read_lessons(tutorial_json())) {
        INFO(lesson.id);
        CHECK(ids.insert(lesson.id).second);
        CHECK(lesson.title.size() <= 24);
        CHECK(lesson.text.size() <= 150);
        CHECK(lesson.task.size() <= 70);
        CHECK(lesson.praise.size() <= 90);
        if (lesson.goal.aim == Aim::action) {
            actions.emplace(lesson.goal.kind, lesson.goal.verb);
            CHECK(lesson.state.ready().size() == 1);
        } else {
            wins.insert(lesson.goal.ending);
            CHECK(lesson.state.ready().size() <= 2);
        }
    }
    CHECK(actions.size() == 12);
    CHECK(wins == std::set{Ending::elimination, Ending::areas});
}

TEST_CASE("Each solution solves its lesson with its last move") {
    for (const Lesson& lesson : read_lessons(tutorial_json())) {
        INFO(lesson.id);
        Match match = match_of(lesson);
        for (const Move& move : lesson.solution) {
            CHECK(judge(lesson, match) == Verdict::open);
            match.play(move);
        }
        CHECK(judge(lesson, match) == Verdict::solved);
        CHECK(match.state().ending == lesson.goal.ending);
    }
}

TEST_CASE("Any other action misses a lesson on an action, and none ends its game") {
    for (const Lesson& lesson : read_lessons(tutorial_json())) {
        if (lesson.goal.aim != Aim::action) {
            continue;
        }
        INFO(lesson.id);
        int misses = 0;
        for (const Action& choice : distinct_actions(lesson.board, lesson.state, lesson.state.ready().first())) {
            Match match = match_of(lesson);
            match.play(choice);
            const bool right = choice.verb == lesson.goal.verb && match.state().captures[0] >= lesson.goal.captures;
            CHECK(judge(lesson, match) == (right ? Verdict::solved : Verdict::missed));
            CHECK_FALSE(match.state().is_over());
            misses += right ? 0 : 1;
        }
        CHECK(misses > 0);
    }
}

TEST_CASE("A win is missed as soon as it is out of reach, and solved in any order") {
    CHECK(verdict_after("win-areas", {action("J0 move N1")}) == Verdict::missed);
    CHECK(verdict_after("win-areas", {action("F1 double B1"), action("J0 double N1")}) == Verdict::solved);
    CHECK(verdict_after("win-elimination", {action("J4 devolve J1")}) == Verdict::missed);
    CHECK(verdict_after("win-elimination", {action("O1 move O0 K1 K2")}) == Verdict::open);
    CHECK(verdict_after("win-elimination", {action("O1 move O0 K1 K2"), EndTurn{}}) == Verdict::solved);
}

TEST_CASE("Ending the turn counts as each animal's way of waiting, and a later turn counts for nothing") {
    CHECK(verdict_after("fly-wait", {EndTurn{}}) == Verdict::solved);
    CHECK(verdict_after("frog-eat", {EndTurn{}}) == Verdict::solved);
    CHECK(verdict_after("snake-devolve", {EndTurn{}}) == Verdict::missed);
    CHECK(verdict_after("fly-move", {EndTurn{}, EndTurn{}, action("K2 move J2")}) == Verdict::missed);
}

TEST_CASE("A damaged lesson is named with its fault") {
    core::Json json = tutorial_json();
    json["lessons"][1].erase("task");
    CHECK(refusal([&] { read_lessons(json); }) == "lesson 2: a lesson has no \"task\"");
    json["lessons"].clear();
    CHECK(refusal([&] { read_lessons(json); }) == "the tutorial has no lessons");
}
