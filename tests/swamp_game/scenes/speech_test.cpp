#include "support/blind_player.hpp"
#include "support/catch.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/scenes/swamp_rig.hpp"

#include <algorithm>
#include <string>
#include <vector>

using namespace swamp;
using ui::Topic;

namespace {

using Lines = std::vector<std::string>;

Lines heard(SwampRig& rig, Topic topic) {
    Lines lines;
    for (const ui::Announcement& announcement : rig.announced()) {
        if (announcement.topic == topic) {
            lines.push_back(announcement.text);
        }
    }
    return lines;
}

ui::Description::Part part_of(SwampRig& rig, const std::string& id) {
    const std::vector<ui::Description::Part> parts = rig.shell().describe().controls;
    const auto found = std::ranges::find(parts, id, &ui::Description::Part::id);
    REQUIRE(found != parts.end());
    return *found;
}

/// Opens a lesson's position as a game between two people, and gives the lesson's action.
Action open_lesson(SwampRig& rig, const std::string& id) {
    const Lesson& lesson = *std::ranges::find(rig.app().content.lessons, id, &Lesson::id);
    rig.shell().open(swamp_game::started_game(rig.app(), Match(lesson.board, lesson.state)));
    rig.announced();
    return std::get<Action>(lesson.solution.front());
}

} // namespace

TEST_CASE("an action is announced with its areas, its toll, the counts and whose turn it is") {
    SwampRig rig;
    const Action action = open_lesson(rig, "frog-move");
    rig.click_action(rig.match().board(), action);
    CHECK(heard(rig, Topic::move) == Lines{"Red's frog moved. 1 animal was captured. From J0 to J2.",
                                           "Red has 1 animal. Blue has 1 animal. Blue's turn"});
    rig.wait(2);
    CHECK(heard(rig, Topic::move).empty());
    rig.key("U");
    CHECK(heard(rig, Topic::move) ==
          Lines{"The move was taken back.", "Red has 1 animal. Blue has 2 animals. Red's turn"});
}

TEST_CASE("each of a computer's actions is announced once, as it is shown or skipped") {
    SwampRig rig("--seats human,medium --seed 1");
    rig.settle();
    rig.announced();
    rig.key("E");
    const std::size_t made = rig.match().moves().size();
    rig.wait(0.2);
    Lines lines = heard(rig, Topic::move);
    REQUIRE(rig.match().moves().size() == made + starting_flies);
    REQUIRE(lines.size() >= 2);
    CHECK(lines[0] == "Red let the rest wait.");
    CHECK(lines[1].ends_with("Blue's turn"));
    lines.erase(lines.begin(), lines.begin() + 2);
    CHECK(lines.size() < starting_flies);
    GENERATE(false, true) ? rig.settle() : rig.wait(6);
    std::ranges::copy(heard(rig, Topic::move), std::back_inserter(lines));
    REQUIRE(lines.size() == starting_flies + 1);
    CHECK(std::ranges::count_if(lines, [](const std::string& line) { return line.starts_with("Blue's fly "); }) ==
          starting_flies);
    CHECK(lines.back().find("You have 5 animals.") != std::string::npos);
    CHECK(lines.back().ends_with("Your turn"));
}

TEST_CASE("the same refusal is announced each time") {
    SwampRig rig;
    open_lesson(rig, "frog-move");
    rig.click_area(rig.area("A0"));
    rig.click_area(rig.area("A0"));
    CHECK(heard(rig, Topic::refusal) == Lines(2, "Click one of your own animals."));
    rig.key("Y", 2);
    CHECK(heard(rig, Topic::refusal) == Lines(2, "There is nothing to redo."));
}

TEST_CASE("a lesson's task, hint, correction and praise are announced") {
    SwampRig rig;
    const Lesson& lesson = rig.app().content.lessons.front();
    rig.click("tutorial");
    const Lines opening{lesson.title + "\n" + lesson.text + "\nRed's fly: K2. Blue's fly: I1.\n" + lesson.task};
    CHECK(heard(rig, Topic::notice) == opening);
    rig.key("E");
    rig.wait(1);
    CHECK(heard(rig, Topic::result) == Lines{"Not quite: that ended the turn."});
    rig.key("Enter");
    CHECK(heard(rig, Topic::notice) == opening);
    rig.key("H");
    CHECK(heard(rig, Topic::notice) == Lines{"Try this fly: Move. There it is next to a lily pad. From K2 to J2."});
    rig.key("Enter");
    rig.wait(1);
    CHECK(heard(rig, Topic::result) == Lines{lesson.praise});
}

TEST_CASE("a result is announced with its reason") {
    SwampRig rig("--seats human,human --seed 1");
    rig.key("E", 2 * stalemate_rounds);
    rig.wait(3);
    CHECK(heard(rig, Topic::result) ==
          Lines{"A draw\nNo animal came or went for 10 rounds. Animals and captures are level."});
}

TEST_CASE("an area tells its ground, who stands there and what can be done on it") {
    SwampRig rig;
    const Action action = open_lesson(rig, "fly-evolve");
    CHECK(part_of(rig, "area-J0").role == ui::Role::place);
    CHECK(part_of(rig, "area-J0").name == "J0, dirt, Red's fly");
    CHECK(part_of(rig, "area-J0").value == "ready, Double");
    CHECK(rig.pictured().find("Red's fly: J0.") != std::string::npos);
    rig.click_area(action.from);
    CHECK(part_of(rig, "area-J4").name == "J4, lily pad, empty");
    CHECK(part_of(rig, "area-J4").value == "Evolve. For Move, choose that first.");
    rig.key("2");
    CHECK(part_of(rig, "verb-evolve").state.selected);
    CHECK_FALSE(part_of(rig, "verb-move").state.selected);
}

TEST_CASE("prompts and the rule book follow the device") {
    SwampRig rig("--seats human,human --seed 1");
    const auto shows_on = [&rig](ui::Device device, std::string_view words) {
        rig.shell().context().device = device;
        return rig.shows(words);
    };
    CHECK(shows_on(ui::Device::keyboard, "Pick an animal"));
    CHECK(shows_on(ui::Device::pointer, "Click or drag"));
    CHECK(shows_on(ui::Device::touch, "Tap or drag"));
    rig.key("R");
    rig.key("Left");
    CHECK(shows_on(ui::Device::keyboard, "press Enter. N picks"));
    CHECK(shows_on(ui::Device::pad, "press A. RB picks"));
    CHECK(shows_on(ui::Device::pointer, "right click"));
    CHECK(shows_on(ui::Device::touch, "Pinch"));
    CHECK_FALSE(shows_on(ui::Device::touch, "lick"));
}

TEST_CASE("the keys that have no button are read too") {
    SwampRig rig("--seats human,human --seed 1");
    rig.set([](ui::Settings& settings) { settings.speak = true; });
    rig.resize(844, 390);
    BlindPlayer player(rig);
    player.press("F4");
    CHECK(player.has_heard("Nature facts"));
    CHECK(player.has_heard("Rule book"));

    const std::vector<Lesson>& lessons = rig.app().content.of(swamp_game::Course::strategy);
    const auto saving = std::ranges::find(lessons, Aim::save, [](const Lesson& lesson) { return lesson.goal.aim; });
    rig.shell().open(swamp_game::lesson_scene(rig.app(), swamp_game::Course::strategy,
                                              static_cast<std::size_t>(saving - lessons.begin())));
    player.listen();
    player.press("F4");
    CHECK(player.has_heard("Show threats"));
}
