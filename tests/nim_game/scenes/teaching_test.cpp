#include "nim_rig.hpp"
#include "support/catch.hpp"

#include <set>

using nim::Counts;

TEST_CASE("The X-ray keeps now and what would be left apart, and the game plays under it") {
    NimRig rig("--piles 15,10,3");
    rig.key("X");
    CHECK(rig.shows("twins 2 lonely 1 1 lonely 3 twins 2 Now Not safe to leave"));
    CHECK(rig.shows("One move can make it safe to leave."));
    CHECK(rig.sprites("drop/full") == 28);
    // The bag of 4, and then the bag of 2, which the tenth drop is in by then.
    rig.click("drop-1-10");
    rig.click("drop-1-10");
    CHECK(rig.shows("twins 2 0 twins 2 twins 2 Now Not safe to leave After Safe to leave"));
    rig.click("end-turn");
    rig.settle();
    CHECK(rig.match().position_at(1) == nim::position_of({9, 10, 3}));
    rig.play_well();
    CHECK(rig.title() == "Dr. NIM: you win");
}

TEST_CASE("The X-ray's verdict follows the rule in force") {
    const auto [arguments, verdict] =
        GENERATE(Catch::Generators::table<std::string, std::string>({{"1,1", "Now Safe"},
                                                                     {"1,1 --misere", "Now Not safe"},
                                                                     {"1,1,1 --misere", "Now Safe"},
                                                                     {"8 --max-take 3", "Now Safe"},
                                                                     {"3,5 --rule wythoff", "Now Safe"},
                                                                     {"4,4 --rule wythoff", "Now Not safe"},
                                                                     {"2,9,2 --rule staircase", "Now Safe"},
                                                                     {"1,4 --rule kayles", "Now Safe"},
                                                                     {"7 --rule subtract:1,3,4", "Now Safe"},
                                                                     {"2,3 --rule dawson", "Now Safe"},
                                                                     {"8 --rule grundy", "Now Not safe"},
                                                                     {"13 --rule fibonacci", "Now Safe"},
                                                                     {"5 --rule capillaries:12212", "Now Not safe"}}));
    NimRig rig("--piles " + arguments);
    rig.click("xray");
    CAPTURE(arguments);
    CHECK(rig.shows(verdict));
}

TEST_CASE("Hints come in steps, and the last marks a winning move") {
    NimRig rig("--piles 6,9,12");
    rig.key("H");
    CHECK_FALSE(rig.app().xray.on);
    rig.key("H");
    CHECK(rig.app().xray.on);
    CHECK_FALSE(rig.shows("Brain"));
    rig.key("H");
    CHECK(rig.shows("Brain"));
    CHECK(rig.shows("Mark some drops"));
    rig.key("H");
    CHECK(rig.shows("4 1 2 1 1 0"));
    rig.wait(2);
    CHECK(rig.shows("4 1 2 0 1 1"));
    rig.key("Enter");
    CHECK(rig.match().position_at(1) == nim::position_of({5, 9, 12}));
}

TEST_CASE("Hints alone win under every rule") {
    NimRig rig(GENERATE("--piles 3,5,7", "--piles 1,1,5 --misere", "--piles 5,6,9 --max-take 3 --misere",
                        "--piles 2,4,5,3 --rule staircase", "--piles 9,12 --rule wythoff", "--piles 5,7 --rule kayles",
                        "--piles 5,9 --rule subtract:1,3,4", "--piles 6,7 --rule dawson", "--piles 9,11 --rule grundy",
                        "--piles 30 --rule fibonacci", "--piles 11 --rule capillaries:12334212332"));
    for (int turn = 0; turn < 60 && rig.scene() == "play"; ++turn) {
        rig.key("H", 4);
        rig.key("Enter");
        rig.settle();
    }
    CHECK(rig.title() == "Dr. NIM: you win");
}

TEST_CASE("From a lost position the hint offers the way back") {
    SECTION("to the move that lost") {
        NimRig rig("--piles 5,7");
        rig.take(1, 1);
        rig.take(1, 1);
        rig.key("H");
        CHECK(rig.shows("Go back to where"));
        rig.key("H");
        CHECK(rig.title() == "Dr. NIM: your turn (5 7)");
    }
    SECTION("to the choice of who starts") {
        NimRig rig("--piles 5,5");
        rig.key("H");
        CHECK(rig.shows("change who starts"));
        rig.click("hint");
        rig.play_well();
        CHECK(rig.title() == "Dr. NIM: you win");
    }
}

TEST_CASE("The review finds the mistake and lets the player mend it") {
    NimRig rig("--piles 3,5,7");
    rig.take(3, 7);
    rig.take(1, 3);
    REQUIRE(rig.title() == "Dr. NIM: you lose");
    rig.click("review");
    CHECK(rig.shows("You took 7 from the Liver. That threw the win away!"));
    rig.key("Right");
    CHECK(rig.shows("MOVE 2 OF 4"));
    rig.key("Left", 5);
    CHECK(rig.shows("You hold the win"));
    rig.click("try-again");
    rig.click("try-again");
    REQUIRE(rig.shows("FIND THE WIN"));
    CHECK(rig.sprites("drop/marked") + rig.sprites("drop/ghost") == 0);

    rig.take(2, 5);
    CHECK(rig.shows("Dr. NIM takes 4 from the Liver"));
    rig.key("Enter");
    rig.take(GENERATE(1, 2, 3), 1);
    CHECK(rig.shows("CORRECT"));
    rig.click("play-on");
    rig.play_well();
    CHECK(rig.title() == "Dr. NIM: you win");
}

TEST_CASE("The review says when the choice of starter lost the game") {
    NimRig rig("--piles 2,2");
    rig.play_well();
    rig.click("review");
    CHECK(rig.shows("The choice of who starts lost this game"));
    CHECK_FALSE(rig.has("try-again"));
}

TEST_CASE("The easier opponents play on varied boards, and the choice is remembered") {
    NimRig rig;
    rig.click("opponent", 0.1F);
    rig.launch();
    CHECK(rig.shows("Surgeon"));
    CHECK(rig.sprites("surgeon/head") == 1);
    rig.click("play");
    std::set<Counts> boards;
    for (int game = 0; game < 5; ++game) {
        boards.insert(rig.match().setup().piles);
        rig.play_well();
        REQUIRE(rig.title() == "Dr. NIM: you win");
        rig.click("new-board");
    }
    CHECK(boards.size() >= 4);
    CHECK(rig.app().progress.get().results.at(nim::Opponent::surgeon).wins == 5);
}

TEST_CASE("A custom setup is remembered, copied and pasted") {
    NimRig teacher;
    teacher.click("custom");
    teacher.click("marienbad");
    teacher.click("cap", 0.95F);
    teacher.click("cap", 0.95F);
    teacher.click("starter", 0.8F);
    teacher.click("drops-2");
    teacher.key("Right", 31);
    teacher.launch();
    teacher.click("custom");
    teacher.click("copy");
    CHECK(teacher.clipboard.content == "1-31-5-7 misere max2 second");

    NimRig pupil;
    pupil.click("custom");
    pupil.clipboard.content = "3 -4 5";
    pupil.click("paste");
    CHECK(pupil.shows("negative"));
    pupil.clipboard.content = teacher.clipboard.content + "\r\n";
    pupil.shell().handle(ui::KeyPress{"V", true});
    pupil.click("start");
    CHECK(pupil.title() == "Dr. NIM: his turn (1 31 5 7)");
    CHECK(pupil.match().setup().variant == nim::Variant{.misere = true, .max_take = 2});
}

TEST_CASE("The custom form refuses what cannot be played, by name") {
    NimRig rig;
    rig.click("custom");
    rig.click("rule", 0.95F);
    rig.click("misere");
    CHECK(rig.shows("cannot be combined"));
    rig.click("rule", 0.95F);
    rig.click("start");
    CHECK(rig.match().setup().variant == nim::Variant{nim::RuleKind::wythoff});
    CHECK(rig.piles().size() == 2);
}

TEST_CASE("The new rules are played by keys") {
    SECTION("Bypass") {
        NimRig rig("--piles 4,4 --rule wythoff");
        rig.key("B");
        rig.take(1, 3);
        CHECK(rig.title() == "Dr. NIM: you win");
    }
    SECTION("Clot") {
        NimRig rig("--piles 5 --rule kayles");
        rig.key("Left", 5);
        rig.key("Enter");
        CHECK(rig.title() == "Dr. NIM: his turn (2 2)");
    }
    SECTION("Circulation") {
        NimRig rig("--piles 1,4 --rule staircase");
        rig.key("2", 3);
        rig.key("Enter");
        CHECK(rig.title() == "Dr. NIM: his turn (4 1)");
    }
}

TEST_CASE("The whole campaign is played through its scenes to the ending") {
    NimRig rig;
    rig.click("campaign");
    rig.click("skip");
    REQUIRE(rig.scene() == "map");
    rig.click("level-2");
    REQUIRE(rig.scene() == "map");
    rig.click("level-1");
    const std::vector<nim::Level> levels = rig.app().content.campaign.levels;
    for (const nim::Level& level : levels) {
        CAPTURE(level.id);
        rig.skip_labs();
        REQUIRE(rig.shows(level.intro));
        CHECK(rig.has("second") == level.choose_starter);
        rig.click(level.setup.starter == nim::Side::player ? "first" : "second");
        CHECK(rig.has("xray") == (level.xray.strongest != nim::XrayStrength::none));
        rig.play_well();
        REQUIRE(rig.title() == "Dr. NIM: you win");
        CHECK(rig.shows(level.idea));
        rig.click("bonus");
        rig.click("first");
        if (rig.match().rule().is_safe(rig.match().position())) {
            rig.play_well();
            rig.click("go-back");
            rig.click("second");
        }
        rig.play_well();
        rig.click("next");
        if (rig.scene() == "chapter-end") {
            rig.click("skip");
        }
        if (rig.scene() == "exam") {
            rig.click("go-on");
        }
    }
    REQUIRE(rig.scene() == "ending");
    rig.key("Enter", 2);
    CHECK(rig.shows("The end?"));
    rig.launch();
    rig.click("records");
    // The X-ray's own level begins with the verdict showing, which is help.
    CHECK_FALSE(rig.app().progress.get().hearts_of("x-ray").unaided);
    CHECK(rig.shows("92 / 93"));
}

TEST_CASE("A lost level goes back to the move that lost, for one heart") {
    NimRig rig;
    rig.open_level(3);
    rig.click("first");
    const Counts held = rig.piles();
    rig.take(2, 5);
    rig.take(1, 1);
    REQUIRE(rig.title() == "Dr. NIM: you lose");
    rig.click("go-back");
    CHECK(rig.piles() == held);
    rig.launch("--continue");
    rig.play_well();
    CHECK(rig.app().progress.get().hearts_of("two-lungs").count() == 1);
}

TEST_CASE("A hint puts the marks back, since it speaks of the board as it is") {
    NimRig rig("--piles 10,10,10");
    rig.key("2", 4);
    REQUIRE(rig.shows("take 4"));
    rig.key("H");
    CHECK_FALSE(rig.shows("take 4"));
}
