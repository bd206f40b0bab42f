#include "nim/reasons.hpp"
#include "nim_game/game_card.hpp"
#include "school_rig.hpp"
#include "ui/saving.hpp"

#include <nlohmann/json.hpp>

using school::Mark;
using school::Marks;
using school::Stage;

namespace {

/// From the list of who is next.
void sit_down(SchoolRig& rig, const std::string& name) {
    rig.choose("new-pupil");
    rig.write("name", name);
    rig.choose("save");
    rig.know_the_words();
}

void hand_in(SchoolRig& rig) {
    ui::export_current_player(rig.app(), rig.shell().top());
    rig.choose("save");
}

} // namespace

TEST_CASE("Each ready assignment can be done from start to end and earns nothing in Story mode") {
    SchoolRig rig;
    for (const nim::Topic topic : nim::all_topics) {
        rig.launch(fmt::format("--assignment {}", nim::key_of(topic)));
        REQUIRE(rig.scene() == "tasks");
        const std::size_t tasks = rig.marks().size();
        for (std::size_t task = 0; task < tasks; ++task) {
            rig.do_task(task);
        }
        CHECK(rig.marks() == Marks(tasks, {Stage::unaided}));
        CHECK(rig.shows("All done"));
    }
    check_layout(rig);
    CHECK(rig.app().progress.get().levels.empty());
    rig.choose("leave");
    rig.choose("classroom");
    check_layout(rig);
}

TEST_CASE("Help and misses are marked and a task is kept over a restart") {
    SchoolRig rig;
    rig.follow("level 3; puzzle 4-9; board 2-2; lab twins");
    check_layout(rig);
    rig.do_task(0, true);
    rig.miss_task(1);
    rig.do_task(1);
    rig.open_task(2);
    check_layout(rig);
    rig.choose("first");
    rig.take(1, 2);
    CHECK(rig.shows("go second"));
    check_layout(rig);
    rig.choose({"again", "second"});
    rig.settle();

    rig.launch("--continue");
    rig.play_well();
    CHECK(rig.shows("Done alone"));
    check_layout(rig);
    rig.choose("tasks");
    rig.open_task(3);
    CHECK_FALSE(rig.has("skip-lab"));
    LabHand{rig, nullptr}.wait_for_turn();
    const nim::LabStep& step = rig.app().content.lesson(nim::Skill::twins).lab.front();
    rig.click(nim_game::id_of(test::wrong_tries_of(nim::make_toy(step.toy)).front()));
    rig.choose("leave");
    CHECK(rig.marks() == Marks{{Stage::helped}, {Stage::helped, 1}, {Stage::unaided, 1}, {Stage::begun, 1}});
}

TEST_CASE("After help a star needs a new board with the same idea") {
    SchoolRig rig;
    rig.follow("board 4-7-7; level 3");
    for (std::size_t task = 0; task < 2; ++task) {
        rig.open_task(task);
        rig.choose({"first", "hint"});
        const nim::Counts helped = rig.piles();
        rig.pad(ui::PadButton::start);
        rig.choose("title");
        CHECK_FALSE(rig.marks()[task].is_done());

        rig.open_task(task);
        CHECK(rig.shows("A new board"));
        rig.choose("first");
        const nim::Match fresh(rig.match().setup());
        CHECK(fresh.setup().piles != helped);
        CHECK(nim::deciding_skill(fresh.rule(), fresh.position()) == nim::Skill::twins);
        rig.play_well();
        CHECK(rig.marks()[task].stage == Stage::unaided);
        rig.choose(task == 0 ? "next" : "tasks");
        if (task == 0) {
            CHECK(rig.shows("Task 2"));
            rig.choose("map");
        }
    }
}

TEST_CASE("An assignment has the aids and the theme that its teacher chose") {
    const std::string aids = GENERATE("all", "bags", "none");
    SchoolRig rig;
    rig.follow("level 10; puzzle 4-9; theme classroom; aids " + aids);
    rig.open_task(0);
    rig.start_well();
    rig.settle();
    CHECK(rig.shell().frame().drawing.art_theme == "classroom");
    CHECK(rig.has("hint") == (aids == "all"));
    CHECK(rig.has("undo") == (aids == "all"));
    CHECK(rig.has("xray") == (aids != "none"));
    CHECK(rig.app().xray_terms(rig.game()->origin).strongest == (aids == "all"    ? nim::XrayStrength::full
                                                                 : aids == "bags" ? nim::XrayStrength::bags
                                                                                  : nim::XrayStrength::none));
    CHECK_FALSE(rig.game()->helped);
    rig.key("U");
    CHECK(rig.shows("with the aids off") == (aids != "all"));

    // The list of tasks stands in for the title.
    rig.pad(ui::PadButton::start);
    rig.choose("title");
    rig.open_task(1);
    rig.choose("pass");
    rig.settle();
    CHECK(rig.has("answer") == (aids == "all"));
    rig.choose({"leave", "leave"});
    CHECK(rig.scene() == "title");
    CHECK(rig.shell().frame().drawing.art_theme.empty());
}

TEST_CASE("A teacher puts an assignment together and shares it as a line") {
    SchoolRig rig;
    rig.choose("more");
    check_layout(rig);
    rig.choose("classroom");
    check_layout(rig);
    rig.choose({"own-tasks", "hand-out"});
    CHECK(rig.shows("Add a task first"));
    check_layout(rig);
    rig.write("title", "Année 4; b");
    rig.choose("add-lab");
    check_layout(rig);
    rig.choose({"choice-1", "add-level"});
    check_layout(rig);
    rig.choose({"choice-3", "add-puzzle"});
    rig.write("line", "5 11 subtract:1,3,4");
    check_layout(rig);
    rig.choose({"start", "add-board", "marienbad", "start", "up-4", "remove-1"});
    check_layout(rig);
    CHECK(rig.app().progress.get().custom == nim_game::Progress().custom);

    rig.launch();
    rig.choose({"classroom", "own-tasks", "hand-out"});
    rig.click("aids", 0.9F);
    check_layout(rig);
    rig.choose("copy");
    const std::string line = "title Année 4, b; level two-lungs; board 1-3-5-7 misere; puzzle 5-11 subtract:1,3,4; "
                             "aids bags; theme classroom";
    CHECK(rig.clipboard.content == line);

    SchoolRig pupil;
    pupil.follow(line);
    CHECK(pupil.shows("Année 4, b"));
    CHECK(pupil.control("task-2").name.english() == "2. Game: 1-3-5-7, Poisoned Drop");

    rig.choose({"back", "back", "lesson-twins", "hand-out", "change"});
    check_layout(rig);
    rig.choose("replace");
    CHECK(rig.has("remove-10"));
    rig.choose("paste-line");
    CHECK(rig.app().progress.get().school.draft == line);
}

TEST_CASE("A bad line or code is refused with its cause") {
    SchoolRig rig;
    const auto [text, cause] = GENERATE(std::pair("level 99", "there is no level"), std::pair("", "Write the code"),
                                        std::pair("K7M 2XP", "a code has 9 letters"));
    rig.follow(text);
    CHECK(rig.scene() == "classroom");
    CHECK(rig.shows(cause));
    CHECK(rig.app().progress.get().school.works.empty());
}

TEST_CASE("The same table comes from the players of one computer and from their files") {
    const std::string line = "title Twins; puzzle 4-9; puzzle 6-6";
    SchoolRig shared;
    shared.choose({"classroom", "results"});
    check_layout(shared);
    shared.launch();
    shared.clipboard.content = line;
    shared.choose({"classroom", "own-tasks", "paste-line", "hand-out", "here"});
    check_layout(shared);
    sit_down(shared, "Zoë");
    CHECK_FALSE(shared.has("hand-in"));
    shared.do_task(0);
    hand_in(shared);
    shared.do_task(1);
    hand_in(shared);
    shared.choose("who");
    sit_down(shared, "=1+1");
    CHECK(shared.marks() == Marks(2));
    shared.miss_task(0);
    shared.miss_task(0);
    hand_in(shared);
    shared.choose({"leave", "results"});
    CHECK(shared.app().players.current() == table::Player());
    CHECK(shared.shows("Most stuck on: Twins (1 pupil). See task 1."));
    check_layout(shared);
    shared.choose({"csv", "save"});
    const std::string csv = core::read_file(shared.saved(".csv"));
    CHECK(csv == "\xEF\xBB\xBF"
                 R"csv("Pupil","Done","Done alone","Misses","Stuck on","Game","Task 1 (Puzzle: 4-9)",)csv"
                 R"csv("Task 2 (Puzzle: 6-6)")csv"
                 "\r\n"
                 R"("'=1+1",0,0,2,"Twins","","Stuck","Not begun")"
                 "\r\n"
                 R"("Zoë",2,2,0,"","","Done alone","Done alone")"
                 "\r\n");

    SchoolRig teacher;
    teacher.own_words += " Zoë";
    for (const core::FolderEntry& entry : core::list_folder(shared.documents.path())) {
        if (entry.path.extension() == ".json") {
            std::filesystem::copy(entry.path, teacher.documents.path());
        }
    }
    core::write_file(teacher.documents.path() / "notes.json", "{}");
    teacher.choose({"classroom", "results", "add", "save"});
    CHECK(teacher.shows("3 files are added"));
    teacher.choose({"csv", "save"});
    CHECK(core::read_file(teacher.saved(".csv")) == csv);
    CHECK(teacher.app().players.all().size() == 1);
    teacher.wait(20);
    teacher.shell().handle(ui::FileDrop{(teacher.documents.path() / "notes.json").string()});
    CHECK(teacher.shows("it is not a player's file"));
    teacher.choose(teacher.shell().controls().front().id);
    CHECK(teacher.shows("Remind them: Twins are two organs"));
    check_layout(teacher);
}

TEST_CASE("A pupil's and a teacher's progress of version 1 opens whole") {
    const core::Json sample = core::read_json("tests/samples/school/progress.json");
    const nim_game::Progress progress = nim_game::read_progress(sample);
    REQUIRE(progress.school.works.size() == 2);
    CHECK(progress.school.works[0].enrolment.value().name == "Zoë");
    CHECK(progress.school.works[0].marks == Marks{{Stage::unaided}, {Stage::begun, 2}});
    CHECK(progress.school.classes.at(0).ticket.token == std::string(32, 'b'));
    core::Json written = core::Json::object();
    nim_game::write_progress(progress, written);
    CHECK(written["school"] == sample["school"]);
    CHECK(written["duel"] == sample["duel"]);
}

TEST_CASE("A board that help gave away earns no star when it is played again") {
    SchoolRig rig;
    rig.follow("board 4-7-7");
    rig.open_task(0);
    rig.choose({"first", "hint"});
    rig.play_well();
    REQUIRE(rig.marks()[0].stage == Stage::helped);
    SECTION("by the Restart key") {
        rig.key("R");
        CHECK(rig.shows("A new board"));
    }
    SECTION("from My games") {
        rig.shell().open(nim_game::game_card(rig.app(), rig.app().table.id()).value().openings.at(1).make());
        rig.play_well();
        REQUIRE(rig.title() == "Dr. NIM: you win");
    }
    CHECK(rig.marks()[0].stage == Stage::helped);
}

TEST_CASE("A new pupil has their own sound at once") {
    SchoolRig rig;
    rig.key("M");
    REQUIRE(rig.ear.effects == 0);
    rig.choose({"classroom", "lesson-twins", "hand-out", "here", "new-pupil"});
    rig.write("name", "Zoë");
    rig.choose("save");
    REQUIRE_FALSE(rig.app().context.settings().mute);
    CHECK(rig.ear.effects > 0);
}
