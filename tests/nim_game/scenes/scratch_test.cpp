#include "nim_game/scenes.hpp"
#include "support/catch.hpp"
#include "xray_rig.hpp"

#include <algorithm>

using nim_game::ScratchMarks;
using ui::PadButton;

TEST_CASE("The scratch grid is filled by every device, adds up its bags and judges nothing else") {
    NimRig rig("--piles 6,5");
    choose(rig, "scratch");
    SECTION("the mouse") {
        for (const char* cell : {"organ-grid-0-1", "organ-grid-0-4", "organ-grid-1-2", "organ-grid-0-1"}) {
            rig.click(cell);
        }
    }
    SECTION("a finger") {
        rig.resize(390, 844);
        rig.tap("organ-grid-0-4");
        rig.tap("organ-grid-1-2");
    }
    SECTION("keys") {
        for (const char* key : {"G", "Enter", "Down", "Right", "Space", "Esc"}) {
            rig.key(key);
        }
    }
    SECTION("a gamepad") {
        for (const PadButton button :
             {PadButton::ls, PadButton::a, PadButton::down, PadButton::right, PadButton::a, PadButton::b}) {
            rig.pad(button);
        }
    }
    const ScratchMarks packed{{0, 4}, {1, 2}};
    CHECK(rig.app().xray.marks == packed);
    CHECK(rig.shows("Mark some drops"));
    rig.click("organ-grid-0-2");
    CHECK(rig.shows("=6"));
    CHECK(rig.shows("=2"));
    CHECK(twin_lines(rig).empty());
    CHECK_FALSE(rig.shows("afe"));
    rig.click("drop-1-6");
    rig.key("Enter");
    rig.settle();
    CHECK(rig.match().position_at(1) == nim::position_of({5, 5}));
    CHECK(rig.app().xray.marks.count({0, 4}) == 0);
    CHECK_FALSE(rig.game()->helped);
    rig.click("organ-grid-0-1");
    rig.key("S");
    rig.click("rub-out");
    CHECK(rig.app().xray.marks.empty());
}

TEST_CASE("Scratch marks carry from the briefing into the game, and a phone's cells are fingertips") {
    NimRig rig;
    rig.open_level(15);
    rig.resize(390, 844);
    rig.wait(0.4);
    rig.tap("organ-grid-2-16");
    rig.tap("first");
    REQUIRE(rig.scene() == "play");
    const ui::Control cell = rig.control("organ-grid-2-16");
    CHECK(cell.state.selected);
    CHECK(std::min(cell.rect.w, cell.rect.h) * 390 / rig.view.w >= 44);
}

TEST_CASE("The scratch grid says when it is full, and when a row has come to hold too much") {
    NimRig rig("--piles 3,2");
    rig.app().progress.change([](nim_game::Progress& progress) { progress.knows_controls = true; });
    rig.click("strength");
    rig.click("strength-scratch");
    for (const char* cell : {"organ-grid-0-2", "organ-grid-0-1", "organ-grid-1-2"}) {
        CHECK_FALSE(rig.shows("Is any bag lonely?"));
        rig.click(cell);
    }
    CHECK(rig.shows("Is any bag lonely?"));
    rig.key("1");
    CHECK(rig.shows("A crossed-out row holds too much."));
}

TEST_CASE("A rebuilt scratch row says its move, and a move rubs out only the rows that it makes wrong") {
    NimRig rig("--piles 4,1,2 --opponent human");
    rig.app().progress.change([](nim_game::Progress& progress) { progress.knows_controls = true; });
    choose(rig, "scratch");
    for (const char* cell : {"organ-grid-0-4", "organ-grid-1-1", "organ-grid-2-2"}) {
        CHECK_FALSE(rig.shows("Your plan"));
        rig.click(cell);
    }
    for (const char* cell : {"organ-grid-0-4", "organ-grid-0-2", "organ-grid-0-1"}) {
        rig.click(cell);
    }
    CHECK(rig.shows("Your plan takes 1 from"));
    rig.key("1");
    rig.key("Enter");
    rig.settle();
    CHECK(rig.app().xray.marks == ScratchMarks{{0, 1}, {0, 2}, {1, 1}, {2, 2}});
    rig.key("3");
    rig.key("Enter");
    rig.settle();
    CHECK(rig.app().xray.marks == ScratchMarks{{0, 1}, {0, 2}, {1, 1}});
}

TEST_CASE("Play on from here begins with an X-ray of its own") {
    NimRig rig("--piles 3,6");
    const nim_game::Record reviewed = *rig.game();
    rig.launch("--piles 1,2,3,4,5");
    choose(rig, "scratch");
    rig.click("organ-grid-4-4");
    rig.shell().open(nim_game::retry_scene(rig.app(), reviewed, 0));
    rig.take(2, 3);
    rig.click("play-on");
    REQUIRE(rig.scene() == "play");
    CHECK(rig.app().xray.marks.empty());
    CHECK_FALSE(rig.app().xray.on);
}

TEST_CASE("A new board has a clean scratch grid") {
    NimRig rig("--piles 1,1,1,1,1,1,1 --opponent human");
    choose(rig, "scratch");
    for (int organ = 7; organ > 1; --organ) {
        rig.take(organ, 1);
    }
    rig.click("organ-grid-6-1");
    rig.take(1, 1);
    REQUIRE_FALSE(rig.app().xray.marks.empty());
    rig.click("new-board");
    CHECK(rig.app().xray.marks.empty());
}
