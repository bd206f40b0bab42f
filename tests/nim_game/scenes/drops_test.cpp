#include "support/catch.hpp"
#include "xray_rig.hpp"

TEST_CASE("A poisoned board is obvious, however crowded") {
    const std::string board = GENERATE("3,5,7", "31,31,31,31,31,31,31");
    const bool is_poisoned = GENERATE(false, true);
    NimRig rig("--piles " + board + (is_poisoned ? " --misere" : ""));
    for (const ui::Size window : {ui::Size{1280, 720}, ui::Size{390, 844}, ui::Size{844, 390}}) {
        rig.resize(window.w, window.h);
        rig.key("X");
        CHECK((rig.sprites("drop/poison") > 0) == is_poisoned);
    }
}

TEST_CASE("The drop that must be the last is drawn as the poison") {
    NimRig rig("--piles 2,3 --misere");
    CHECK(rig.shows("Poison!"));
    const long skulls = rig.sprites("drop/poison");
    rig.key("1", 2);
    CHECK(rig.sprites("drop/poison") == skulls + 1);
    CHECK(rig.sprites("drop/full") == 2);
}

TEST_CASE("One or two organs fill the room with big drops") {
    NimRig rig(GENERATE("--piles 5", "--piles 3,6"));
    CHECK(drop(rig, 1, 1).w >= 100);
    CHECK(rig.rect_of("organ-1").h * static_cast<float>(rig.piles().size()) > 400);
}
