#include "nim/setup_line.hpp"
#include "school_rig.hpp"

namespace {

void project(SchoolRig& rig, const std::string& line) {
    rig.launch();
    rig.choose({"classroom", "projector", "board"});
    rig.write("line", line);
    rig.choose("start");
    REQUIRE(rig.scene() == "projector");
}

std::string rows_of(SchoolRig& rig) {
    std::string rows;
    for (int organ = 1; rig.has(fmt::format("organ-{}", organ)); ++organ) {
        rows += std::to_string(std::stoi(rig.value_of(fmt::format("organ-{}", organ)))) + " ";
    }
    return rows;
}

} // namespace

TEST_CASE("A clicker uncovers the projector's board a step at a time") {
    const auto [forward, backward] = GENERATE(std::pair("PgDn", "PgUp"), std::pair("Right", "Left"));
    SchoolRig rig;
    rig.choose({"classroom", "projector"});
    // A mouse that rests on a row must not make the clicker change it.
    rig.shell().handle(ui::PointerMove{{1, 1}});
    rig.shell().handle(ui::PointerMove{rig.rect_of("organ-1").centre()});
    CHECK_FALSE(rig.shows("safe"));
    for (const char* words : {"Pack each row into bags", "One bag is lonely", "One column has an odd number of ones",
                              "Not safe to leave", "A winning move (1 of 3): 1 from the Brain"}) {
        rig.key(forward);
        CHECK(rig.shows(words));
    }
    rig.key(backward);
    CHECK(rig.shows("Not safe to leave"));
    CHECK(rows_of(rig) == "3 5 7 ");

    rig.key("B");
    CHECK_FALSE(rig.shows("Not safe"));
    check_layout(rig);
    rig.key(forward);
    CHECK(rig.shows("Not safe to leave"));
    for (const char* key : {"F5", "Esc", forward, "F5", "Esc", "F5"}) {
        rig.key(key);
    }
    CHECK(rig.scene() == "projector");
    rig.key("Esc");
    CHECK(rig.scene() == "classroom");
}

TEST_CASE("The verdict follows the projector's board as it is edited by any device") {
    SchoolRig rig;
    rig.choose({"classroom", "projector", "step-5"});
    SECTION("mouse") {
        rig.click("organ-3", 0.01F);
    }
    SECTION("finger") {
        rig.tap("organ-3", 0.01F);
    }
    SECTION("keys") {
        rig.key("Up");
        rig.key("Left");
    }
    SECTION("pad") {
        rig.pad(ui::PadButton::up);
        rig.pad(ui::PadButton::left);
    }
    CHECK(rig.shows("Safe to leave: whoever moves now will lose"));
    rig.launch();
    rig.choose({"classroom", "projector"});
    CHECK(rows_of(rig) == "3 5 6 ");
}

TEST_CASE("The projector tells the truth and fits under every rule") {
    SchoolRig rig;
    for (const char* line : {"3-5-7", "1-1-5 misere", "10 max3", "5-6-11 max3", "2-4-5-3 staircase", "9-12 wythoff",
                             "5-8 kayles", "6-10-14 subtract:1,3,4", "4-6-7 dawson", "6-7-8 grundy", "20 fibonacci",
                             "11 capillaries", "31-30-29-28-27-26-25", "12-6-8-5 max3/dawson/grundy/capillaries"}) {
        CAPTURE(line);
        project(rig, line);
        const nim::Match match(nim::parse_setup_line(line));
        for (; !rig.shows("to leave: whoever"); rig.key("PgDn")) {
            REQUIRE(rig.control("next").name == tr("Next"));
            CHECK(faults_of(rig, NimRig::board_parts()) == std::vector<std::string>{});
        }
        CHECK(rig.shows("Not safe") != match.rule().is_safe(match.position()));
        rig.key("PgDn");
        CHECK(rig.shows("No move wins") == match.rule().is_safe(match.position()));
        check_layout(rig);
    }
}

TEST_CASE("The projector can be read from the back of a room") {
    SchoolRig rig;
    rig.choose({"classroom", "projector", "step-4"});
    const ui::Rect board = rig.rect_of("organ-2");
    int labels = 0;
    for (const ui::Item& item : rig.shell().frame().drawing.items) {
        const auto* label = std::get_if<ui::Label>(&item.shape);
        if (label != nullptr && label->rect.y > rig.rect_of("leave").bottom() &&
            label->rect.bottom() < rig.rect_of("next").y) {
            CAPTURE(label->text);
            CHECK(label->size >= rig.view.h / 22);
            ++labels;
        }
    }
    CHECK(labels >= 16);
    CHECK(board.w > 0.9F * rig.view.w);
}

TEST_CASE("The class plays Dr. NIM") {
    SchoolRig rig;
    project(rig, "2-4");
    rig.choose("play");
    check_layout(rig);
    rig.choose("next");
    SECTION("and wins with a clicker alone") {
        rig.key("B");
        CHECK(rig.shows("Choose the class's move"));
        rig.key("PgDn", 4);
        CHECK(rig.shows("The class's move: 2 from the Lungs?"));
        check_layout(rig);
        for (rig.key("B"); rig.shows("What will Dr. NIM do?"); rig.key("B")) {
            rig.key("PgDn");
            const std::string rows = rows_of(rig);
            // The first row's moves come first, the smallest first.
            rig.key("PgDn", rows[0] > rows[2] ? rows[0] - rows[2] : rows[2] - '0');
        }
        CHECK(rig.shows("The class wins"));
    }
    SECTION("and loses by mouse") {
        rig.click("organ-2", 0.99F);
        rig.click("organ-1", 0.22F);
        CHECK(rig.shows("2 from the Brain?"));
        rig.choose({"next", "undo"});
        CHECK(rows_of(rig) == "2 4 ");
        rig.key("1", 2);
        rig.choose({"next", "next"});
        CHECK(rig.shows("Dr. NIM took 4 from the Lungs. Dr. NIM wins!"));
        check_layout(rig);
        rig.choose("next");
        CHECK(rows_of(rig) == "2 4 ");
    }
}

TEST_CASE("A clicker alone goes through each ready lesson's boards") {
    const std::string forward = GENERATE("PgDn", "Right");
    SchoolRig rig;
    for (std::size_t index = 0; index < nim::all_topics.size(); ++index) {
        rig.launch();
        const school::ReadyLesson& lesson = rig.app().content.ready_lessons.at(index);
        rig.choose("classroom");
        rig.choose(fmt::format("lesson-{}", nim::key_of(lesson.topic)));
        check_layout(rig);
        rig.choose("show");
        CHECK(rig.app().has_classroom_theme());
        check_layout(rig);
        for (const school::Slide& slide : lesson.slides) {
            for (const school::SlideStep& step : slide.steps) {
                CHECK(rig.shows(step.text));
                if (step.text.size() > 90) {
                    check_layout(rig);
                }
                rig.key(forward);
            }
            if (slide.is_game) {
                CHECK(rig.shows(forward == "PgDn" ? "forward for the class" : "Who should start?"));
                rig.key(forward);
                REQUIRE(rig.shows("Your move, class"));
                while (!rig.shows("wins!")) {
                    rig.key(forward);
                    if (rig.shows(forward == "PgDn" ? "To make it" : "The class's move")) {
                        rig.key("B");
                    }
                }
                rig.key(forward);
            }
        }
        CHECK(rig.scene() == "lesson-plan");
        rig.choose({"back", "back"});
        CHECK_FALSE(rig.app().has_classroom_theme());
    }
}

TEST_CASE("A button that is held takes the projector one step") {
    SchoolRig rig;
    rig.choose({"classroom", "projector"});
    rig.key("PgDn");
    rig.shell().handle(ui::KeyPress{.key = "PgDn", .repeat = true});
    rig.key("PgDn");
    CHECK(rig.shows("One bag is lonely"));
}

TEST_CASE("The arrows of a keyboard reach both ways to start a class's game") {
    SchoolRig rig;
    rig.choose({"classroom", "lesson-twins", "show"});
    rig.key("Right");
    rig.key("Left");
    SECTION("Dr. NIM") {
        rig.key("Enter");
        CHECK(rig.shows("What will Dr. NIM do?"));
    }
    SECTION("the class") {
        rig.key("Right");
        CHECK(rig.shows("Who should start?"));
        rig.key("Enter");
        CHECK(rig.shows("Your move, class"));
    }
}

TEST_CASE("Back on a clicker goes to the step that was just left and a change leaves the script") {
    SchoolRig rig;
    rig.choose({"classroom", "lesson-twins", "show"});
    rig.click("slide", 0.9F);
    rig.key("PgDn", 2);
    CHECK(rig.shows("One drop in each row"));
    rig.key("PgUp");
    CHECK(rig.shows("Take them all"));
    rig.click("organ-1", 0.99F);
    CHECK(rows_of(rig) == "1 ");
    CHECK(rig.shows("Would you go first"));
    rig.key("PgDn", 4);
    CHECK(rig.shows("One drop in each row"));
}

TEST_CASE("A clicker can back out of a lesson's game or skip it") {
    SchoolRig rig;
    rig.choose({"classroom", "lesson-twins", "show"});
    rig.key("PgDn");
    rig.key("PgUp");
    CHECK(rig.shows("Can the class beat"));
    rig.key("PgDn");
    rig.key("B");
    CHECK(rig.shows("What will Dr. NIM do?"));
    rig.key("PgUp");
    CHECK(rig.shows("Who should start?"));
    rig.key("PgDn");
    rig.key("Esc");
    CHECK(rig.shows("Your move, class"));
    rig.key("Esc");
    CHECK(rig.shows("Only one row is left"));
}
