#include "nim_game/puzzles/scenes.hpp"
#include "nim_rig.hpp"
#include "support/catch.hpp"

namespace {

using Texts = std::vector<std::string>;
using ui::Topic;

Texts said(NimRig& rig, Topic topic) {
    Texts texts;
    for (const ui::Announcement& announcement : rig.announced()) {
        if (announcement.topic == topic) {
            texts.push_back(announcement.text);
        }
    }
    return texts;
}

ui::Description::Part part(NimRig& rig, std::string_view id) {
    const std::vector<ui::Description::Part> parts = rig.shell().describe().controls;
    const auto found = std::ranges::find(parts, id, &ui::Description::Part::id);
    REQUIRE(found != parts.end());
    return *found;
}

} // namespace

TEST_CASE("Both moves are announced as they are shown, with the counts and whose turn it is") {
    NimRig rig("--piles 5,2");
    CHECK(said(rig, Topic::move) == Texts{"On the board: Brain: 5 drops, Lungs: 2 drops. Your turn."});
    rig.key("2");
    CHECK(said(rig, Topic::notice) == Texts{"Marked: 1 drop from the Lungs."});
    rig.key("Enter");
    CHECK(said(rig, Topic::move) ==
          Texts{"You took 1 from the Lungs. On the board: Brain: 5 drops, Lungs: 1 drop. Dr. NIM's turn."});
    rig.settle();
    CHECK(said(rig, Topic::move) ==
          Texts{"Dr. NIM took 4 from the Brain. On the board: Brain: 1 drop, Lungs: 1 drop. Your turn."});
    rig.key("U");
    CHECK(said(rig, Topic::move) == Texts{"On the board: Brain: 5 drops, Lungs: 2 drops. Your turn."});
}

TEST_CASE("A split vein is announced by its runs") {
    NimRig rig("--piles 6 --rule kayles --opponent human");
    rig.click("drop-1-3");
    rig.click("end-turn");
    CHECK(said(rig, Topic::move).back() == "Player 1 took 1 from Vein 1. That makes runs of 2 and 3. On the board: "
                                           "Vein 1: 5 drops in runs of 2 and 3. Player 2's turn.");
}

TEST_CASE("The same refusal twice is announced twice") {
    NimRig rig("--piles 3,4");
    rig.key("Enter", 2);
    CHECK(said(rig, Topic::refusal) == Texts(2, "Mark at least one drop first."));
}

TEST_CASE("A locked level says why it does not open") {
    NimRig rig;
    rig.click("campaign");
    rig.click("skip");
    CHECK(part(rig, "level-1").value == "0 hearts of 3");
    CHECK(part(rig, "level-3").state.disabled);
    rig.click("level-3");
    CHECK(said(rig, Topic::refusal) == Texts{part(rig, "level-3").name + ": win level 2 first"});
}

TEST_CASE("Each step of a hint is announced") {
    NimRig rig("--piles 15,10,3");
    rig.key("H", 4);
    const Texts steps = said(rig, Topic::notice);
    REQUIRE(steps.size() == 4);
    CHECK(steps.back() == "Take 6 from the Brain, leaving 9.");
}

TEST_CASE("Banter is chatter") {
    NimRig rig("--piles 3,4");
    CHECK(said(rig, Topic::chatter) == Texts{rig.app().banter.line().english()});
}

TEST_CASE("The result is announced with the winner's own sentence") {
    NimRig rig("--piles 1 --opponent nurse --second");
    rig.settle();
    const Texts results = said(rig, Topic::result);
    REQUIRE(results.size() == 1);
    CHECK(results.front().starts_with("The Nurse wins! The Nurse took the last drop."));
}

TEST_CASE("A puzzle's verdict is announced once") {
    NimRig rig;

    rig.shell().open(nim_game::puzzle_scene(
        rig.app(), {.puzzle = {}, .placard = [] { return nim_game::Placard{}; }, .on_answer = [](bool) {}}));
    rig.click("pass");
    rig.settle();
    const Texts verdicts = said(rig, Topic::result);
    REQUIRE(verdicts.size() == 1);
    CHECK(verdicts.front().starts_with("NOT THAT ONE"));
}

TEST_CASE("Organs and drops know their role, name, value and state") {
    const int drops = GENERATE(2, 5, 12, 21);
    NimRig rig("--piles 1," + std::to_string(drops));
    CHECK(part(rig, "organ-1").value == "1 drop");
    rig.key("2");
    const ui::Description::Part lungs = part(rig, "organ-2");
    CHECK(lungs.role == ui::Role::place);
    CHECK(lungs.name == "Lungs");
    CHECK(lungs.value == std::to_string(drops) + " drops, 1 marked");
    CHECK(lungs.state.selected);
    CHECK(part(rig, "organ-1").state.disabled);
    CHECK(part(rig, "drop-1-1").state.disabled);
    CHECK(part(rig, "drop-2-1").name == "Lungs, drop 1");
    CHECK_FALSE(part(rig, "drop-2-1").state.selected);
    CHECK(part(rig, "drop-2-" + std::to_string(drops)).state.selected);
}

TEST_CASE("A finger is told to tap, and never to click or press") {
    NimRig rig("--piles 5,3 --rule kayles");
    const auto check_for_finger = [&] {
        rig.app().context.device = ui::Device::touch;
        const std::string text = core::lower_case(rig.text());
        CAPTURE(text);
        CHECK(text.find("tap ") != std::string::npos);
        CHECK(text.find("click") == std::string::npos);
        CHECK(text.find("press ") == std::string::npos);
    };
    check_for_finger();
    rig.key("1");
    check_for_finger();
    rig.app().progress.change([](nim_game::Progress& progress) { progress.knows_controls = true; });
    check_for_finger();
    rig.launch();
    rig.click("how-to-play");
    check_for_finger();
}
