#include "support/catch.hpp"
#include "support/check_layout.hpp"
#include "swamp_game/scenes/swamp_rig.hpp"

TEST_CASE("Swamp's menus fit every window") {
    SwampRig rig("--seats human,easy");
    rig.launch();
    check_layout(rig);
    for (const std::string link : {"settings", "credits", "new-game"}) {
        rig.click(link);
        check_layout(rig);
        rig.key("Esc");
    }
    rig.click("new-game");
    rig.click("seat-2");
    check_layout(rig);
    rig.click("guest");
    rig.click("players", 0.45F);
    rig.type(std::string(19, '9'));
    check_layout(rig);
    rig.type("9");
    check_layout(rig);
    rig.key("Esc");
    rig.click("settings");
    rig.click("keys");
    check_layout(rig);
}

TEST_CASE("Swamp's title fits every window with some lessons done, and with all") {
    SwampRig rig("--seats human,easy");
    rig.launch();
    for (const swamp::Lesson& lesson : rig.app().content.lessons) {
        rig.app().progress.change(
            [id = lesson.id](swamp_game::Progress& progress) { progress.lessons_solved.insert(id); });
        if (&lesson == &rig.app().content.lessons.front()) {
            check_layout(rig);
        }
    }
    check_layout(rig);
}

TEST_CASE("Swamp's rule book and facts fit every window") {
    SwampRig rig;
    rig.click("rules");
    for (std::size_t page = 0; page <= rig.app().content.rule_book.size(); ++page) {
        check_layout(rig);
        rig.key("Right");
    }
    rig.key("Esc");
    rig.click("facts");
    rig.click("tile-A");
    check_layout(rig);
    rig.app().progress.change([](swamp_game::Progress& progress) {
        for (int tile = 1; tile <= 19; ++tile) {
            progress.facts.insert(tile);
        }
    });
    for (char cell = 'A'; cell <= 'S'; ++cell) {
        check_layout(rig);
        rig.click("tile-" + std::string(1, cell));
    }
    check_layout(rig);
}

TEST_CASE("New game holds still as seats are added") {
    SwampRig rig;
    rig.resize(GENERATE(390, 1280), 844);
    rig.click("new-game");
    const ui::Rect row = rig.rect_of("players");
    rig.click("players", 0.95F);
    CHECK(rig.rect_of("players") == row);
}

TEST_CASE("Swamp's menus are worked by a finger alone on a phone") {
    SwampRig rig;
    const bool is_upright = GENERATE(true, false);
    rig.resize(is_upright ? 390 : 844, is_upright ? 844 : 390);
    rig.tap("rules");
    rig.tap("page", 0.9F);
    CHECK(rig.shows("Page 2"));
    rig.tap("done");
    rig.tap("facts");
    rig.tap("tile-A");
    CHECK(rig.shows("not found this one"));
    for (const char* id : {"done", "new-game", "seed", "key-4", "key-2", "done"}) {
        rig.tap(id);
    }
    rig.tap("players", 0.9F);
    rig.tap("start");
    REQUIRE(rig.scene() == "play");
    CHECK(rig.match().setup().seats.size() == 3);
    CHECK(rig.match().setup().seed == 42);
}
