#include "support/blind_player.hpp"
#include "support/catch.hpp"
#include "swamp_game/scenes/swamp_rig.hpp"
#include "swamp_game/words/names.hpp"

TEST_CASE("a player who knows only what is spoken doubles three flies, ends the turn, and hears the reply") {
    SwampRig rig("--seats human,easy --seed 3 --speak");
    BlindPlayer player(rig);
    player.press("D");
    CHECK(player.has_heard("Your colour: Red."));
    REQUIRE(player.has_heard("You have 5 animals. Your turn"));
    int doubled = 0;
    for (player.press("Tab"); doubled < 3; ++doubled) {
        player.find("\\w+, dirt, Red's fly, ready, Double");
        player.press("A");
        const std::vector<std::string> option = player.caught(R"(Actions from (\w+)\..* Double: (\w+))");
        REQUIRE(option.size() == 2);
        CHECK(player.has_heard(option[1] + ", dirt, empty"));
        player.press("Enter");
        player.choose(option[1] + ", dirt, empty, Double");
        CHECK(player.has_heard("Red's fly doubled. From " + option[0] + " to " + option[1] + "."));
        CHECK(rig.match().state().at(rig.area(option[1])).has_value());
    }
    player.press("E");
    CHECK(player.has_heard("You have 8 animals. Your turn"));
    const std::vector<std::string> reply = player.caught(R"((Blue's fly \w+\. [^\n]*))");
    REQUIRE(reply.size() == 1);
    CHECK(player.press("V").find(reply[0]) != std::string::npos);
    CHECK(rig.match().state().round == 2);
}

TEST_CASE("the board, an area with its neighbours, and an animal's options are read as the engine has them") {
    SwampRig rig("--speak");
    const swamp::Action action = rig.open_position(swamp::Kind::frog, swamp::Verb::evolve);
    const swamp::Board& board = rig.match().board();
    BlindPlayer player(rig);
    player.press("D");
    for (const swamp::Area area : rig.match().state().occupied()) {
        CHECK(player.caught("(: |, |and )" + board.name_of(area) + "\\b").size() == 1);
    }
    player.find(board.name_of(action.from) + ", ");
    player.press("A");
    const std::string neighbours = player.caught(R"(Next to it: ([^.]*)\.)").at(0);
    CHECK(std::ranges::count(neighbours, ';') + 1 == board.neighbours(action.from).size());
    for (const swamp::Area area : board.neighbours(action.from)) {
        CHECK(neighbours.find(board.name_of(area) + ", ") != std::string::npos);
    }
    for (const swamp::Action& option : swamp::simple_actions(board, rig.match().state(), action.from)) {
        const std::string verb = swamp_game::name_of(option.verb).english();
        CHECK(player.caught(verb + ": [^.]*\\b(" + board.name_of(option.to()) + ")\\b").size() == 1);
    }
}

TEST_CASE("the first lesson is done by ear") {
    SwampRig rig("--speak");
    BlindPlayer player(rig);
    player.choose("(Learn|Tutorial|How to play)");
    REQUIRE(player.has_heard("Move it one step"));
    player.choose("\\w+, \\w+, Red's fly");
    player.press("Enter");
    CHECK(player.has_heard("Red's fly moved."));
    CHECK(player.has_heard("Next"));
}

TEST_CASE("threats say when they go on and off, and a puzzle names the animals in danger") {
    SwampRig rig("--seats human,easy --seed 3 --speak");
    BlindPlayer player(rig);
    const bool is_on = player.press("T").find("On, switch") != std::string::npos;
    CHECK(player.has_heard(is_on ? "threats" : "Threats, Off"));
    CHECK(player.press("T").find(is_on ? "Threats, Off" : "On, switch") != std::string::npos);
    CHECK(player.press("D").ends_with("from the top: A to C, D to G, H to L, M to P, Q to S.\n"));
    rig.shell().open(swamp_game::lesson_scene(rig.app(), swamp_game::Course::strategy, 2));
    player.listen();
    CHECK(player.caught(R"(In danger: (\w+) and (\w+)\.)").size() == 2);
    CHECK(player.press("T").starts_with("In danger: "));
}
