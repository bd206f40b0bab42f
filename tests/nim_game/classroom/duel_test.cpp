#include "school_rig.hpp"

TEST_CASE("Two at one screen have names and a score that outlast a restart") {
    SchoolRig rig;
    rig.choose("custom");
    rig.write("line", "2 human");
    rig.choose("start");
    rig.write("name-1", "Zoë");
    rig.write("name-2", "WWWWWWWWWWWWW");
    check_layout(rig);
    const std::string long_name(12, 'W');
    rig.choose("start");
    CHECK(rig.shows("Zoë's turn"));
    CHECK(rig.title() == "Dr. NIM: player 1's turn (2)");
    rig.take(1, 1);
    CHECK(rig.shows("Zoë took 1"));
    check_layout(rig);
    rig.take(1, 1);
    CHECK(rig.shows(long_name + " wins!"));
    CHECK(rig.shows("Zoë: 0 · " + long_name + ": 1"));
    check_layout(rig);

    // A game that is ended anew counts once.
    rig.choose({"undo", "undo"});
    rig.take(1, 2);
    CHECK(rig.shows("Zoë: 1 · " + long_name + ": 0"));
    rig.choose("swap");
    rig.take(1, 1);
    check_layout(rig);
    rig.launch("--continue");
    rig.take(1, 1);
    CHECK(rig.shows("Zoë: 2 · " + long_name + ": 0"));
    rig.choose({"title", "my-games"});
    CHECK(rig.shows("Zoë and W"));
}

TEST_CASE("Two at one screen can switch the aids off for their whole match") {
    SchoolRig rig;
    rig.launch("--opponent human");
    rig.choose({"play", "aids", "name-2"});
    // As a phone's own keyboard gives it.
    rig.shell().handle(ui::TextReplacement{"Bo"});
    rig.choose("start");
    CHECK(rig.match().setup().names == std::array<std::string, 2>{"", "Bo"});
    rig.play_well();
    CHECK_FALSE(rig.has("undo"));
    CHECK(rig.focus() == "swap");
    rig.choose("rematch");
    CHECK((!rig.has("hint") && !rig.has("undo") && !rig.has("xray")));
    CHECK(rig.shows("Player 1: 1 · Bo: 0"));

    rig.launch("--opponent human");
    rig.choose("play");
    CHECK(rig.value_of("aids") == "Off");
    rig.launch("--opponent human --piles 3");
    CHECK(rig.has("hint"));
}
