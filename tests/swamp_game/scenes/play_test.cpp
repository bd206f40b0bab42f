#include "support/catch.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/scenes/swamp_rig.hpp"

#include <set>

using namespace swamp;
using ui::PadButton;

TEST_CASE("a whole game is set up and played by clicks, with two, three and four seats") {
    const int players = GENERATE(2, 3, 4);
    SwampRig rig;
    CHECK(rig.title() == "Swamp");
    CHECK(rig.ear.track == "title");
    rig.click("new-game");
    for (int added = 2; added < players; ++added) {
        rig.click("players", 0.95F);
    }
    CHECK(rig.shows("captures wins") == (players > 2));
    rig.click("start");
    rig.play_out();

    REQUIRE(rig.scene() == "result");
    CHECK(rig.match().state().players == players);
    const std::vector<Player> winners = rig.match().state().winners();
    const std::array<std::string, 4> names{"Red", "Blue", "Yellow", "Purple"};
    CHECK(rig.title() == (winners.size() > 1 ? "Swamp: draw"
                                             : "Swamp: " + names[index_of(rig.match().seat_of(winners[0]))] + " wins"));
    rig.click("title");
    CHECK_FALSE(rig.has("continue"));
}

TEST_CASE("a whole game is played by keys alone, and by gamepad alone, following the hints") {
    const bool pad = GENERATE(false, true);
    SwampRig rig("--seed 4");
    const auto press = [&](const std::string& key, PadButton button) { pad ? rig.pad(button) : rig.key(key); };
    press("Enter", PadButton::a);
    press("Enter", PadButton::a);
    for (int step = 0; rig.scene() != "result"; ++step) {
        REQUIRE(step < 20000);
        const std::size_t before = rig.match().moves().size();
        if (rig.scene() == "snake-warning") {
            press("E", PadButton::x);
        } else if (rig.focus() == "skip") {
            press("Enter", PadButton::a);
            rig.wait(0.1);
        } else {
            press("H", PadButton::y);
            rig.wait(0.02);
            for (int choice = 0; rig.match().moves().size() == before && rig.scene() == "play"; ++choice) {
                REQUIRE(choice < 8);
                rig.focus() == "end-turn" ? press("E", PadButton::x) : press("Enter", PadButton::a);
            }
        }
    }
    CHECK(rig.title() == "Swamp: Red wins");
    CHECK(rig.ear.has_heard("win"));
}

TEST_CASE("arrows reach every area that can be picked") {
    SwampRig rig("--seats human,human --seed " + std::to_string(GENERATE(1, 2, 3)));
    const auto check_reach = [&] {
        const std::vector<ui::Control> controls = rig.shell().controls();
        std::set<std::string> seen{rig.focus()};
        for (std::size_t known = 0; known != seen.size();) {
            known = seen.size();
            for (const std::string& id : std::set(seen)) {
                for (const auto way :
                     {ui::Direction::up, ui::Direction::down, ui::Direction::left, ui::Direction::right}) {
                    const ui::Control* next = ui::neighbour(controls, id, way);
                    seen.insert(next == nullptr ? id : next->id);
                }
            }
        }
        for (const ui::Control& control : controls) {
            CHECK((control.id == "board" || control.id == "card" || seen.contains(control.id)));
        }
    };
    while (rig.scene() == "play") {
        check_reach();
        rig.key("N");
        check_reach();
        rig.key("Esc");
        rig.click_turn();
    }
}

TEST_CASE("a pick that is not allowed says why") {
    SwampRig rig("--seats human,human --seed 1");
    const State state = rig.match().state();
    rig.click_area((rig.match().board().areas() - state.occupied()).first());
    CHECK(rig.shows("your own"));
    rig.click_area(state.ready().first());
    rig.click_verb(Verb::no_action);
    rig.click_area(state.ready().first());
    CHECK(rig.shows("has acted"));
    CHECK(rig.ear.has_heard("refuse"));
}

TEST_CASE("the next-animal key goes round all the ready animals") {
    SwampRig rig("--seats human,human --seed 2");
    const Player first = rig.match().state().to_move;
    for (int skipped = 4; skipped >= 0; --skipped) {
        CHECK(rig.match().state().to_move == first);
        rig.key("N", 1 + skipped);
        rig.key("4");
    }
    CHECK(rig.match().state().to_move != first);
}

TEST_CASE("a pushed fly is shown stunned") {
    SwampRig rig;
    const Action displace = rig.open_position(Kind::snake, Verb::displace);
    rig.click_action(rig.match().board(), displace);
    rig.wait(1);
    REQUIRE(rig.match().moves().size() == 1);
    CHECK(rig.sprites("token/blue-fly-stunned") > 0);
}

TEST_CASE("End turn warns before a snake becomes a frog") {
    SwampRig rig;
    const Area snake = rig.open_position(Kind::snake, Verb::move).from;
    SECTION("going back picks the snake") {
        rig.key("E");
        REQUIRE(rig.scene() == "snake-warning");
        rig.key("Enter");
        CHECK(rig.match().moves().empty());
        CHECK(rig.has("verb-exchange"));
    }
    SECTION("it can be ended all the same") {
        rig.key("E", 2);
        CHECK(rig.match().state().at(snake)->kind == Kind::frog);
    }
    SECTION("a setting turns the warning off") {
        rig.set([](ui::Settings& settings) { settings.switches["snake_warning"] = false; });
        rig.key("E");
        CHECK(rig.scene() == "play");
        CHECK(rig.match().state().at(snake)->kind == Kind::frog);
    }
}

TEST_CASE("undo takes back the computer's turn with the person's move, and redo puts both back") {
    SwampRig rig("--seats human,easy --seed 1");
    rig.settle();
    const std::vector<Move> before = rig.match().moves();
    rig.key("E");
    rig.settle();
    const std::vector<Move> after = rig.match().moves();
    REQUIRE(after.size() > before.size() + 1);
    CHECK(rig.title() == "Swamp: round 2, Red to move");
    rig.key("U");
    CHECK(rig.match().moves() == before);
    CHECK(rig.title() == "Swamp: round 1, Red to move");
    rig.key("Y");
    CHECK(rig.match().moves() == after);
    rig.key("U");
    rig.key("N");
    rig.key("4");
    rig.key("Y");
    CHECK(rig.match().moves().size() == before.size() + 1);
}

TEST_CASE("the computer's actions are shown one by one, and no input is taken meanwhile") {
    SwampRig rig("--seats human,medium --seed 1");
    rig.settle();
    rig.key("E");
    rig.wait(0.5);
    const std::size_t made = rig.match().moves().size();
    CHECK(rig.title().ends_with("Blue to move"));
    rig.key("E");
    rig.key("N");
    CHECK(rig.match().moves().size() == made);
    rig.wait(6);
    CHECK(rig.title() == "Swamp: round 2, Red to move");
    CHECK(rig.ear.has_heard("turn"));
    CHECK(rig.shows("oubled"));
}

TEST_CASE("undoing or quitting while the computer thinks drops its answer") {
    SwampRig rig("--seats human,hard --seed 1");
    rig.settle();
    const std::vector<Move> before = rig.match().moves();
    rig.jobs.held = true;
    rig.key("E");
    rig.wait(1);
    REQUIRE(rig.shows("Blue thinks"));
    SECTION("undo") {
        rig.key("U");
        rig.jobs.held = false;
        rig.wait(1);
        CHECK(rig.match().moves() == before);
    }
    SECTION("quit, and continue") {
        rig.jobs.held = false;
        rig.launch("--continue");
        CHECK(rig.match().moves().size() == before.size() + 1);
        rig.settle();
        CHECK(rig.title() == "Swamp: round 2, Red to move");
    }
}

TEST_CASE("a game goes on from the middle of a turn, with its undo") {
    SwampRig rig("--seats human,easy --seed 3");
    rig.settle();
    rig.key("N");
    rig.key("4");
    const Match left = rig.match();
    rig.launch();
    CHECK(rig.focus() == "continue");
    rig.key("Enter");
    CHECK(rig.match().moves() == left.moves());
    CHECK(rig.shows("4 are ready"));
    rig.key("U");
    CHECK(rig.shows("5 are ready"));
}

TEST_CASE("flies that were placed for a person are no move of theirs") {
    SwampRig rig("--seats human,easy --seed 3");
    rig.settle();
    rig.key("E");
    rig.launch("--seats human,hard --seed 4");
    rig.settle();
    rig.launch("--seats easy,easy --seed 5");
    rig.play_out();
    rig.launch("--continue");
    CHECK(rig.match().setup().seed == 3);
    rig.launch("--seed 6");
    rig.click("new-game");
    rig.click("seat-1");
    rig.click("player-1");
    rig.click("start");
    rig.settle();
    rig.click("place-for-me");
    rig.launch("--continue");
    CHECK(rig.match().setup().seed == 6);
    CHECK(rig.match().state().of(rig.match().player_at(Seat{})).size() == starting_flies);
}

TEST_CASE("the computer takes its turn behind a menu, but only one") {
    SwampRig rig("--seats easy,easy --seed 1");
    const std::size_t made = rig.match().moves().size();
    rig.key("Esc");
    rig.wait(5);
    CHECK(rig.match().moves().size() == made + starting_flies);
}

TEST_CASE("a double click does one thing") {
    SwampRig rig("--seats human,human --seed 5");
    const std::size_t made = rig.match().moves().size();
    SECTION("End turn ends one turn") {
        rig.double_click("end-turn");
        CHECK(rig.match().moves().size() == made + 1);
    }
    SECTION("an animal stays picked") {
        rig.double_click_at(rig.point_of(rig.match().board(), rig.match().state().ready().first()));
        CHECK(rig.has("verb-move"));
    }
    SECTION("leaving the facts does not end the turn") {
        const ui::Rect end_turn = rig.rect_of("end-turn");
        rig.key("F");
        const ui::Point both = rig.rect_of("done").at(0.1F, 0.5F);
        REQUIRE(end_turn.contains(both));
        rig.double_click_at(both);
        CHECK(rig.scene() == "play");
        CHECK(rig.match().moves().size() == made);
    }
    SECTION("Do it for me does not end the first turn") {
        rig.key("Esc");
        rig.click("restart");
        rig.click("place-for-me");
        rig.double_click("place-for-me");
        CHECK(rig.match().moves().size() == made);
    }
}

TEST_CASE("a board number is typed, copied and pasted") {
    SwampRig rig;
    rig.click("new-game");
    rig.type("427");
    rig.key("Backspace");
    rig.click("copy");
    CHECK(rig.clipboard.content == "42");
    rig.click("shuffle");
    rig.clipboard.content = "frog";
    rig.click("paste");
    CHECK(rig.shows("will not do"));
    rig.clipboard.content = "\u00a0"
                            "0042\r\n";
    rig.click("paste");
    rig.click("start");
    CHECK(rig.match().board().tiles() == Board::shuffled(42).tiles());
    CHECK(rig.sprites("tile/back") == 19);
    rig.wait(2);
    CHECK(rig.sprites("tile/back") == 0);
}

TEST_CASE("the stalemate clock shows once it matters, and a draw is announced") {
    SwampRig rig("--seats human,human --seed 1");
    CHECK_FALSE(rig.shows("Stalemate"));
    rig.key("E", 6);
    CHECK(rig.shows("Stalemate in 7 rounds"));
    rig.key("E", 12);
    CHECK(rig.shows("Stalemate after this round"));
    rig.key("E", 2);
    rig.wait(3);
    CHECK(rig.title() == "Swamp: draw");
    CHECK(rig.shows("10 rounds"));
    rig.key("U");
    CHECK(rig.title().starts_with("Swamp: round 10"));
}

TEST_CASE("Swamp's settings of version 1 still open") {
    SwampRig rig;
    std::filesystem::copy("tests/samples/v1/swamp/settings.json", rig.file("swamp", "settings.json"));
    rig.launch("--seats human,human");
    CHECK(rig.shell().context().settings().music_volume == 30);
    CHECK_FALSE(rig.shell().context().preferences.is_on("snake_warning"));
    rig.key("Q");
    CHECK(rig.has("verb-double"));
}

TEST_CASE("the focus outlives a button that goes while the computer places its flies") {
    SwampRig rig("--seed " + std::to_string(GENERATE(1, 2, 3, 4)));
    rig.click("new-game");
    rig.click("start");
    for (int step = 0; step < 2000 && rig.has("place-for-me"); ++step) {
        rig.shell().top().memory().focus = "place-for-me";
        rig.key("E");
        rig.wait(0.05);
    }
    CHECK(rig.has("end-turn"));
    rig.shell().frame();
    CHECK(rig.has(rig.focus()));
}
