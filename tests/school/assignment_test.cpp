#include "core/error.hpp"
#include "school/query.hpp"
#include "school/slide_show.hpp"
#include "school/tasks.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>
#include <regex>
#include <set>

using namespace school;

namespace {

const nim::Campaign& campaign() {
    static const nim::Campaign levels = nim::read_campaign(core::read_json("assets/nim/text/levels.json"));
    return levels;
}

Assignment fitted_from(std::string_view text) {
    static const std::vector<nim::Lesson> lessons = nim::read_lessons(core::read_json("assets/nim/text/lessons.json"));
    return fitted(parse_assignment(text), campaign(), lessons);
}

std::string refusal_of(std::string_view text) {
    try {
        fitted_from(text);
        return "accepted";
    } catch (const core::InputError& error) {
        return error.what();
    }
}

} // namespace

TEST_CASE("an assignment comes back whole from its line and from its link") {
    const std::string line = "title Année 4: 1+1=2 & assignment=x; lab one-two-three; level two-lungs; "
                             "board 3-5-7 misere nurse; puzzle 5-11 subtract:1,3,4; aids bags; theme classroom";
    const Assignment assignment = fitted_from(line);
    CHECK(assignment.title == "Année 4: 1+1=2 & assignment=x");
    CHECK(assignment.tasks.size() == 4);
    CHECK(assignment.tasks[2].setup.opponent == nim::Opponent::nurse);
    CHECK(assignment.aids == Aids::bags);
    CHECK(assignment.has_classroom_theme);
    CHECK(line_of(assignment) == line);

    const std::string link = link_to("https://example.org/games", assignment);
    CHECK(link.starts_with("https://example.org/games/drnim/#assignment=title+Ann%C3%A9e+4%3A"));
    CHECK(fitted_from("For Monday: " + link + " Good luck!") == assignment);
}

TEST_CASE("an assignment as a teacher types it reads like a clean one") {
    const Assignment clean = fitted_from("lab one-two-three; level two-lungs; board 3-5-7; aids none");
    for (const char* typed : {"\"Lab One Two Three;Level 3 ;  BOARD 3, 5, 7; Aids: None.\"",
                              "lab one-two-three\r\nlevel: 3\r\n\r\nboard 3–5–7 second human\r\naids none\r\ntheme own",
                              "\xEF\xBB\xBFlab\tone-two-three；level two lungs;;board ３ ５ ７; aids none;"}) {
        CAPTURE(typed);
        CHECK(fitted_from(typed) == clean);
        CHECK(looks_like_assignment(typed));
    }
}

TEST_CASE("a class's code or link is never taken for an assignment") {
    CHECK_FALSE(
        looks_like_assignment(GENERATE("K7M 2XP 49C", "https://assignments.example.org/drnim/#class=K7M2XP49C",
                                       "lab-pc:8643/drnim/#class=K7M2XP49C", "lab:8643/drnim/#class=K7M2XP49C")));
}

TEST_CASE("a board's perfect opponent stays perfect") {
    const std::string line =
        GENERATE("board 3-5 wythoff nurse perfect; aids all", "board 3-5-7 nurse perfect; aids all");
    CHECK(line_of(parse_assignment(line)) == line);
}

TEST_CASE("a bad assignment is refused with its cause") {
    using Catch::Matchers::StartsWith;
    CHECK(refusal_of("title Twins") == "an assignment needs a lab, a level, a board or a puzzle");
    CHECK(refusal_of("lab triplets") == "there is no lab \"triplets\"");
    CHECK(refusal_of("lab last-drop") == "there is no lab \"last-drop\"");
    CHECK(refusal_of("level 32") == "there is no level \"32\"");
    CHECK(refusal_of("board 99") == "a game allows at most 31 drops a pile, not 99");
    CHECK(refusal_of("lab twins; title " + std::string(33, 'x')) == "a title has at most 32 letters");
    CHECK_THAT(refusal_of("lab twins; homework"), StartsWith("\"homework\" is not a part of an assignment"));
    CHECK_THAT(refusal_of("lab twins; theme dark"), StartsWith("\"theme dark\" is not a part"));
    CHECK_THAT(refusal_of("lab twins; aids some"), StartsWith("aids"));
    CHECK(refusal_of(std::string(1'000'000, ';')) == "an assignment's line has at most 4000 bytes");

    std::string many;
    for (std::size_t count = 0; count < max_tasks; ++count) {
        many += "level 1;";
    }
    CHECK(refusal_of(many) == "accepted");
    CHECK(refusal_of(many + "level 1") == "an assignment has at most 16 tasks");
}

TEST_CASE("a title cannot add a task") {
    const Assignment assignment{.title = tidy_title(" : x;\nlevel 1 "), .tasks = {Task()}};
    CHECK(parse_assignment(line_of(assignment)) == assignment);
}

TEST_CASE("each task turns on an idea") {
    std::vector<nim::Skill> ideas;
    for (const Task& task : fitted_from("lab bags; level 7; puzzle 4-9; puzzle 6-6; board 6-9-12").tasks) {
        ideas.push_back(idea_of(task, campaign()));
    }
    using nim::Skill;
    CHECK(ideas == std::vector{Skill::bags, Skill::one_two_three, Skill::twins, Skill::twins, Skill::rebuild});
}

TEST_CASE("the ready lessons ask only for what their own labs have taught") {
    const std::vector<ReadyLesson> lessons = read_ready_lessons(core::read_json("assets/nim/text/classroom.json"));
    REQUIRE(lessons.size() == nim::all_topics.size());
    for (const ReadyLesson& lesson : lessons) {
        CAPTURE(lesson.name);
        CHECK(fitted_from(line_of(lesson.assignment)) == lesson.assignment);
        CHECK(lesson.assignment.title == lesson.name);
        // The first two levels need no lab.
        std::set taught{nim::Skill::last_drop, nim::Skill::one_each};
        for (const Task& task : lesson.assignment.tasks) {
            if (task.kind == TaskKind::lab) {
                taught.insert(task.lab);
            }
            CAPTURE(line_of({.tasks = {task}}));
            CHECK(taught.contains(idea_of(task, campaign())));
        }
    }
}

TEST_CASE("a slide that names the amount to take names that of the move on show") {
    const std::regex amount("(?:[Tt]ake|bag:) (?:those |all )?([0-9]+)");
    int claims = 0;
    for (const ReadyLesson& lesson : read_ready_lessons(core::read_json("assets/nim/text/classroom.json"))) {
        Demonstration shown(lesson.picture, lesson.method);
        for (SlideShow show(lesson, 0, shown); show.can_turn(1);
             show.can_step(1, shown) ? show.step(1, shown) : show.turn(1, shown)) {
            const SlideStep& step = *show.scripted_step();
            CAPTURE(step.text);
            CHECK(shown.reveal() == step.reveal);
            const std::optional<nim::Move> move = step.move ? step.move : shown.shown_win();
            if (std::smatch found; move && std::regex_search(step.text, found, amount)) {
                CHECK(move->take == std::stoul(found[1]));
                ++claims;
            }
        }
    }
    CHECK(claims >= 8);
}

TEST_CASE("a class's link is not a game's") {
    const online::Ticket ticket{"http://192.168.1.7:8643", "K7M2XP49C", std::string(32, 'a')};
    CHECK(class_link(ticket) == "http://192.168.1.7:8643/drnim/#class=K7M2XP49C." + ticket.token);
    CHECK(read_class_link(class_link(ticket)) == ticket);
    CHECK(read_class_link("k7m 2xp 49c").code == ticket.code);
    CHECK_THROWS_AS(read_class_link(online::invitation_link("drnim", ticket)), core::InputError);
}
