#include "core/files.hpp"
#include "rigs.hpp"

IN_BOTH_GAMES("Restart asks nothing, and Undo brings the game back") {
    TestType rig;
    rig.launch(TestType::long_game);
    rig.move();
    rig.move();
    const auto moves = rig.match().moves();
    const std::string title = rig.title();
    rig.key("Esc");
    rig.click("restart");
    REQUIRE(rig.scene() == "play");
    CHECK(rig.shows("Undo brings the game back"));
    rig.settle();
    REQUIRE(rig.match().moves().size() < moves.size());
    if (GENERATE(false, true)) {
        rig.launch("--continue");
    }
    rig.key("U");
    CHECK(rig.match().moves() == moves);
    CHECK(rig.title() == title);
    rig.key("Y");
    CHECK(rig.match().moves().size() < moves.size());
}

IN_BOTH_GAMES("starting a game replaces none, and each is resumed from My games") {
    TestType rig;
    rig.launch(TestType::long_game);
    rig.move();
    const auto first = rig.match().moves();
    rig.launch(TestType::other_game);
    rig.settle();
    rig.launch("--continue");
    CHECK(rig.match().moves() == first);
    rig.launch(TestType::other_game);
    rig.settle();
    rig.move();
    const auto second = rig.match().moves();
    rig.launch();
    rig.click("my-games");
    CHECK(rig.shows("Unfinished: 3"));
    const bool older = GENERATE(true, false);
    rig.click(older ? "game-2" : "game-1");
    rig.key("Enter");
    REQUIRE(rig.scene() == "play");
    CHECK(rig.match().moves() == (older ? first : second));
}

IN_BOTH_GAMES("a copy that waits at its title continues from where another has got to") {
    TestType waiting;
    TestType playing;
    playing.storage = waiting.storage;
    playing.launch(TestType::long_game);
    playing.move();
    REQUIRE_FALSE(waiting.has("continue"));
    waiting.shell().attend(false);
    waiting.shell().attend(true);
    playing.move();
    SECTION("in mid-game") {
        waiting.click("continue");
        CHECK(waiting.title() == playing.title());
        CHECK(waiting.match().moves() == playing.match().moves());
    }
    SECTION("or hears that it is over") {
        playing.finish();
        waiting.click("continue");
        CHECK(waiting.shows("no unfinished game"));
        CHECK_FALSE(waiting.has("continue"));
    }
}

IN_BOTH_GAMES("a finished game is looked at again, played again, and reopened") {
    TestType rig;
    rig.launch(TestType::short_game);
    rig.finish();
    const std::string ending = rig.title();
    const auto moves = rig.match().moves();
    rig.launch();
    rig.click("my-games");
    rig.key("Enter");
    SECTION("looked at") {
        rig.key("Enter");
        CHECK(rig.scene() == TestType::review);
        rig.key("Esc");
        CHECK(rig.scene() == "saved-game");
        CHECK(rig.ear.track == "title");
    }
    SECTION("played again") {
        rig.click("again");
        CHECK(rig.scene() == "play");
        CHECK(rig.app().table.library().list().finished.size() == 1);
        CHECK(rig.app().table.library().list().unfinished.size() == 1);
    }
    SECTION("reopened") {
        rig.click("result");
        CHECK(rig.title() == ending);
        rig.click("undo");
        CHECK(rig.match().moves().size() < moves.size());
    }
}

IN_BOTH_GAMES("a game is copied, pasted by a friend, and deleted only after a question") {
    TestType rig;
    rig.launch(TestType::long_game);
    rig.move();
    const std::string title = rig.title();
    rig.launch();
    rig.click("my-games");
    rig.click("game-1");
    rig.click("copy");
    rig.click("delete");
    rig.key("Enter");
    CHECK(rig.scene() == "saved-game");
    rig.click("delete");
    rig.click("delete");
    CHECK(rig.shows("Unfinished: 0"));
    rig.key("Enter");
    CHECK((rig.scene() == "title" && !rig.has("continue")));

    TestType receiver;
    receiver.click("my-games");
    receiver.clipboard.content = "good morning";
    receiver.click("paste");
    CHECK(receiver.shows("The clipboard holds no game"));
    receiver.key("Tab");
    CHECK_FALSE(receiver.shows("The clipboard holds no game"));
    receiver.clipboard.content = rig.clipboard.content + "\r\n";
    chord(receiver, "V");
    receiver.click("resume");
    CHECK(receiver.title() == title);
}

IN_BOTH_GAMES("the damage to a saved game is told before the lack of one") {
    TestType rig;
    core::write_file(rig.file(TestType::Game::key, "game.json"), "{");
    rig.launch("--continue");
    CHECK(rig.scene() == "title");
    CHECK(rig.shows("game.json is damaged"));
    rig.wait(13);
    CHECK(rig.shows("no unfinished game"));
}

IN_BOTH_GAMES("My games fits every window, empty or full, and a gamepad turns its pages") {
    TestType rig;
    rig.click("my-games");
    check_layout(rig);
    const bool is_nim = TestType::Game::key == "drnim";
    const std::vector<std::string> starts =
        is_nim ? std::vector<std::string>{"--piles 31,31,31,31,31,31,31 --misere --max-take 20 --opponent resident",
                                          "--piles 1", "--piles 9,0,31 --rule kayles --opponent human",
                                          "--piles 4,9 --rule staircase"}
               : std::vector<std::string>{"--seats medium,medium,medium,medium --seed 18446744073709551615",
                                          "--seats human,human,human,human"};
    for (std::size_t game = 0; game < 8; ++game) {
        rig.launch(starts[game % starts.size()]);
    }
    rig.launch(TestType::short_game);
    rig.finish();
    rig.launch();
    check_layout(rig);
    rig.click("my-games");
    check_layout(rig);
    rig.click("game-1");
    check_layout(rig);
    rig.key("Esc");
    rig.click("shelf", 0.2F);
    check_layout(rig);
    for (const char* card : {"game-4", "game-6"}) {
        rig.click(card);
        check_layout(rig);
        rig.click("delete");
        check_layout(rig);
        rig.key("Esc", 2);
    }
    rig.pad(ui::PadButton::rb);
    CHECK(rig.shows("2 of 2"));
    CHECK(rig.focus() == "game-2");
    check_layout(rig);
}

TEST_CASE("a game that is played on from its review is a game of its own") {
    NimRig rig("--piles 1,2");
    rig.take(2, 2);
    const std::string lost = rig.app().table.id();
    rig.click("review");
    rig.click("try-again");
    rig.take(2, 1);
    rig.click("play-on");
    rig.play_well();
    CHECK(rig.title() == "Dr. NIM: you win");
    CHECK(rig.app().table.peek(lost).value().match.winner() == nim::Side::opponent);
    CHECK(rig.app().progress.get().results.at(nim::Opponent::nim) == nim_game::Tally{.losses = 1});
}

// The titles are those that release 1.0.0 shows.
TEST_CASE("a seed gives the title's games that it always has") {
    NimRig rig("--seed 7 --opponent nurse");
    rig.key("Enter");
    CHECK(rig.title() == "Dr. NIM: your turn (1 4 6)");
    rig.key("R");
    rig.take(1, 1);
    CHECK(rig.title() == "Dr. NIM: your turn (0 4 2)");
    rig.key("Esc");
    rig.click("title");
    rig.key("Enter");
    CHECK(rig.title() == "Dr. NIM: your turn (7 4 5)");
}

TEST_CASE("arrows stop at the ends of Swamp's bottom row, and reach the title's corners from above") {
    SwampPlayer rig;
    rig.launch();
    rig.click("settings");
    rig.key("Esc");
    rig.key("Right", 8);
    CHECK(rig.focus() == "quit");
    rig.key("Left", 8);
    CHECK(rig.rect_of(rig.focus()).y == rig.rect_of("quit").y);
    for (int press = 0; press < 6 && rig.focus() != "players"; ++press) {
        rig.key("Up");
    }
    rig.key("Right", 3);
    CHECK(rig.focus() == "my-games");
}
