#include "nim_game/words/titles.hpp"
#include "nim_rig.hpp"
#include "support/catch.hpp"

#include <set>

using nim::Counts;
using ui::PadButton;

TEST_CASE("Enter at the title starts the Classic game with the player first") {
    NimRig rig;
    CHECK(rig.title() == "Dr. NIM");
    CHECK(rig.ear.track == "title");
    rig.key("Enter");
    CHECK(rig.title() == "Dr. NIM: your turn (10 10 10)");
    CHECK(rig.ear.track == "play");
}

TEST_CASE("A pointer that rests where the window opens does not take the focus") {
    NimRig rig;
    rig.shell().handle(ui::PointerMove{rig.rect_of("more").centre()});
    CHECK(rig.focus() == "play");
    rig.shell().handle(ui::PointerMove{rig.rect_of("campaign").centre()});
    CHECK(rig.focus() == "campaign");
}

TEST_CASE("Going second, he opens") {
    NimRig rig;
    rig.click("starter", 0.8F);
    rig.click("play");
    CHECK(rig.title() == "Dr. NIM: his turn (10 10 10)");
    rig.settle();
    CHECK(rig.title() == "Dr. NIM: your turn (0 10 10)");
}

TEST_CASE("The title's counts change only when a turn ends") {
    NimRig rig("--piles 10,10,10");
    rig.key("1", 3);
    CHECK(rig.title() == "Dr. NIM: your turn (10 10 10)");
    rig.key("Enter");
    std::vector<std::string> titles{rig.title()};
    for (int tick = 0; tick < 200; ++tick) {
        rig.shell().tick();
        if (rig.title() != titles.back()) {
            titles.push_back(rig.title());
        }
    }
    CHECK(titles == std::vector<std::string>{"Dr. NIM: his turn (7 10 10)", "Dr. NIM: your turn (0 10 10)"});
}

TEST_CASE("Ending the turn with nothing marked is refused with a word of why") {
    NimRig rig("--piles 3,4");
    rig.key("Enter");
    CHECK(rig.shows("Mark at least one drop"));
    CHECK(rig.ear.has_heard("refuse"));
    CHECK(rig.title() == "Dr. NIM: your turn (3 4)");
}

TEST_CASE("Marks lock the other organs until they are put back") {
    NimRig rig("--piles 0,1,2");
    rig.click("organ-1");
    CHECK(rig.shows("no drops left"));
    rig.key("3");
    CHECK(rig.shows("End turn: take 1"));
    rig.key("2");
    CHECK(rig.shows("One organ a turn"));
    rig.key("Esc");
    CHECK(rig.scene() == "play");
    rig.take(2, 1);
    CHECK(rig.match().moves().front() == nim::Move{1, 1});
}

TEST_CASE("Every way of marking gives the same marks") {
    NimRig rig("--piles 4,9");
    SECTION("a click on a drop marks it and all after it") {
        rig.click("drop-2-7");
    }
    SECTION("the wheel and the right button") {
        rig.shell().handle(ui::PointerDown{rig.rect_of("organ-2").at(0.05F, 0.15F)});
        for (const int steps : {1, 1, 1, 1, -1}) {
            rig.shell().handle(ui::Wheel{steps});
        }
        rig.shell().handle(ui::PointerDown{{5, 5}, true});
    }
    SECTION("the same turns of the wheel with natural scrolling") {
        rig.shell().handle(ui::PointerDown{rig.rect_of("organ-2").at(0.05F, 0.15F)});
        for (const int steps : {-1, -1, -1, 1}) {
            rig.shell().handle(ui::Wheel{.steps = steps, .is_flipped = true});
        }
    }
    SECTION("arrows, Home and Backspace") {
        rig.key("Down");
        rig.key("Home");
        rig.key("Backspace", 4);
        rig.key("Right", 3);
        rig.key("Left");
    }
    SECTION("a held key") {
        rig.key("2");
        rig.shell().handle(ui::KeyPress{.key = "2", .repeat = true});
        rig.shell().handle(ui::KeyPress{.key = "2", .repeat = true});
    }
    SECTION("a gamepad") {
        rig.pad(PadButton::down);
        rig.pad(PadButton::left, 4);
        rig.pad(PadButton::right);
    }
    CHECK(rig.shows("Taking 3 of 9"));
    CHECK(rig.sprites("drop/marked") == 3);
}

TEST_CASE("Hovering previews a click, and marking rises in pitch") {
    NimRig rig("--piles 31");
    rig.shell().handle(ui::PointerMove{{1, 1}});
    rig.shell().handle(ui::PointerMove{rig.rect_of("drop-1-28").centre()});
    CHECK(rig.sprites("drop/hover") == 4);
    rig.ear.pitches.clear();
    rig.key("1", 31);
    REQUIRE(rig.ear.pitches.size() == 31);
    CHECK(std::ranges::adjacent_find(rig.ear.pitches, std::greater_equal()) == rig.ear.pitches.end());
}

TEST_CASE("Input during his turn only hurries it") {
    NimRig rig("--piles 5,5,5");
    const ui::Point drop = rig.rect_of("drop-3-1").centre();
    rig.key("1");
    rig.key("Enter");
    rig.click_at(drop);
    rig.key("Enter");
    rig.key("2");
    rig.wait(0.25);
    CHECK(rig.title() == "Dr. NIM: your turn (0 5 5)");
    rig.shell().handle(ui::KeyPress{.key = "2", .repeat = true});
    CHECK(rig.shows("Mark some drops"));
    CHECK(rig.match().moves().size() == 2);
}

TEST_CASE("What he took stays outlined until the player moves") {
    NimRig rig("--piles 0,1,1 --second");
    rig.wait(60);
    CHECK(rig.piles() == Counts{0, 0, 1});
    CHECK(rig.shows("Dr. NIM took 1"));
    CHECK(rig.sprites("drop/ghost") == 1);
}

TEST_CASE("Rescued drops stay in sight while they travel to the heart") {
    NimRig rig("--piles 6,2");
    rig.key("1", 4);
    rig.wait(1);
    rig.key("Enter");
    rig.wait(0.1);
    CHECK(rig.sprites("drop/full") == 8);
    rig.wait(0.55);
    CHECK(rig.sprites("drop/full") == 4);
}

TEST_CASE("Undo takes back his move and the player's, also while it is being shown") {
    NimRig rig("--piles 2,2");
    rig.key("1");
    rig.key("Enter");
    rig.wait(GENERATE(0.0, 0.9, 3.0));
    rig.shell().handle(GENERATE(ui::KeyPress{"U"}, ui::KeyPress{"Z", true}));
    rig.settle();
    CHECK(rig.title() == "Dr. NIM: your turn (2 2)");
    CHECK(rig.match().moves().empty());
}

TEST_CASE("R restarts at once, and no pending reply lands in the new game") {
    NimRig rig("--piles 3,4,5");
    rig.key("2");
    rig.key("Enter");
    rig.key("R");
    CHECK(rig.title() == "Dr. NIM: your turn (3 4 5)");
    rig.settle();
    CHECK(rig.piles() == Counts{3, 4, 5});
}

TEST_CASE("The pause menu resumes, restarts and quits to the title") {
    NimRig rig("--piles 3,4,5");
    rig.take(1, 1);
    const std::string playing = rig.title();
    rig.key("Esc");
    rig.shell().handle(ui::KeyPress{.key = "Esc", .repeat = true});
    REQUIRE(rig.scene() == "pause");
    CHECK(rig.title() == "Dr. NIM");
    rig.key("Enter");
    CHECK(rig.title() == playing);
    rig.click("back");
    rig.click("restart");
    CHECK(rig.title() == "Dr. NIM: your turn (3 4 5)");
    rig.pad(PadButton::start);
    rig.click("title");
    CHECK(rig.scene() == "title");
}

TEST_CASE("The rule on screen and the winner agree") {
    const bool misere = GENERATE(false, true);
    NimRig rig(misere ? "--piles 1 --misere" : "--piles 1");
    CHECK(rig.shows(misere ? "The last drop loses" : "The last drop wins"));
    rig.take(1, 1);
    CHECK(rig.title() == (misere ? "Dr. NIM: you lose" : "Dr. NIM: you win"));
    CHECK(rig.ear.has_heard(misere ? "loss" : "win"));
    CHECK(rig.sprites(misere ? "prop/jar" : "heart/body") == 1);
}

TEST_CASE("Game over offers a rematch, the other side, an undo and the title") {
    NimRig rig("--piles 1,2");
    rig.take(2, 2);
    REQUIRE(rig.title() == "Dr. NIM: you lose");
    rig.shell().handle(ui::KeyPress{.key = "Enter", .repeat = true});
    REQUIRE(rig.scene() == "result");
    SECTION("rematch") {
        rig.key("Enter");
        rig.take(2, 1);
        CHECK(rig.title() == "Dr. NIM: your turn (0 1)");
    }
    SECTION("swap") {
        rig.click("swap");
        rig.settle();
        CHECK(rig.title() == "Dr. NIM: your turn (1 1)");
    }
    SECTION("undo, after which the game counts once") {
        rig.key("U");
        CHECK(rig.title() == "Dr. NIM: your turn (1 2)");
        rig.play_well();
        CHECK(rig.title() == "Dr. NIM: you win");
        const nim_game::Tally tally = rig.app().progress.get().results.at(nim::Opponent::nim);
        CHECK(tally.wins + tally.losses == 1);
    }
    SECTION("title") {
        rig.key("Esc");
        CHECK(rig.scene() == "title");
        CHECK_FALSE(rig.has("continue"));
    }
}

TEST_CASE("A gamepad alone plays from the title to a win") {
    NimRig rig;
    rig.pad(PadButton::a);
    rig.settle();
    while (rig.scene() == "play") {
        const nim::Move move = rig.match().rule().doctor_move(rig.match().position()).value();
        const ui::Rect wanted = rig.rect_of("organ-" + std::to_string(move.pile + 1));
        const auto is_chosen = [&] {
            return std::ranges::any_of(rig.shell().frame().drawing.items, [&](const ui::Item& item) {
                const auto* box = std::get_if<ui::Box>(&item.shape);
                return box != nullptr && box->rect == wanted && box->edge == ui::palette::focus;
            });
        };
        for (int tries = 0; tries < 3 && !is_chosen(); ++tries) {
            rig.pad(PadButton::down);
        }
        REQUIRE(is_chosen());
        rig.pad(PadButton::left, static_cast<int>(move.take));
        rig.pad(PadButton::a);
        rig.settle();
    }
    CHECK(rig.title() == "Dr. NIM: you win");
}

TEST_CASE("Only the first game prompts") {
    NimRig rig("--piles 1,1");
    CHECK(rig.shows("click a drop, or press 1"));
    rig.key("1");
    CHECK(rig.shows("press Enter to end your turn"));
    rig.key("Enter");
    rig.launch("--piles 1,1");
    CHECK_FALSE(rig.shows("click a drop"));
}

TEST_CASE("He does not repeat a line within a game") {
    NimRig rig("--piles 31,31,31,31,31,31,31 --max-take 2");
    std::vector<std::string> said;
    while (rig.scene() == "play") {
        const Counts piles = rig.piles();
        const ui::Seconds before = rig.app().banter.spoken_at();
        rig.take(static_cast<int>(std::ranges::max_element(piles) - piles.begin()) + 1, 1);
        if (rig.app().banter.spoken_at() != before) {
            said.push_back(rig.app().banter.line().english());
        }
    }
    CHECK(said.size() > 25);
    CHECK(std::set(said.begin(), said.end()).size() == said.size());
}

TEST_CASE("With aids off, no face or sound tells who is ahead") {
    // The same move on boards of the same size, of which one is safe to leave.
    const auto witness = [](const std::string& piles) {
        NimRig rig("--opponent human --piles " + piles);
        std::vector<std::string> seen;
        rig.key("1");
        rig.key("Enter");
        for (int tick = 0; tick < 120; ++tick) {
            rig.shell().tick();
            for (const ui::Item& item : rig.shell().frame().drawing.items) {
                const auto* sprite = std::get_if<ui::Sprite>(&item.shape);
                if (sprite != nullptr && sprite->art.find("/face-") != std::string::npos) {
                    seen.push_back(sprite->art);
                }
            }
        }
        seen.insert(seen.end(), rig.ear.heard.begin(), rig.ear.heard.end());
        return seen;
    };
    CHECK(witness("7,6") == witness("8,5"));
}

TEST_CASE("Two people take turns at one screen") {
    NimRig rig("--piles 1,2 --opponent human");
    rig.take(2, 2);
    CHECK(rig.title() == "Dr. NIM: player 2's turn (1 0)");
    CHECK(rig.shows("Player 1 took 2"));
    rig.take(1, 1);
    CHECK(rig.title() == "Dr. NIM: player 2 wins");
    CHECK(rig.app().progress.get().results.empty());
}

TEST_CASE("A game is continued with its moves, so undo still works") {
    NimRig rig("--piles 3,5,7 --misere");
    rig.key("3");
    rig.key("Enter");
    const Counts left = rig.piles();
    SECTION("from the title") {
        rig.launch();
        CHECK(rig.focus() == "play");
        rig.click("continue");
    }
    SECTION("from the command line") {
        rig.launch("--continue");
    }
    CHECK(rig.title() == "Dr. NIM: your turn (" + nim_game::counts_words(nim::position_of(left)) + ")");
    CHECK(rig.shows("The last drop loses"));
    rig.key("U");
    CHECK(rig.title() == "Dr. NIM: your turn (3 5 7)");
}

TEST_CASE("With nothing to continue, the title says so") {
    NimRig rig("--continue");
    CHECK(rig.scene() == "title");
    CHECK(rig.shows("no unfinished game"));
}

TEST_CASE("Play pressed by mistake does not cost the unfinished game") {
    NimRig rig("--piles 3,5,7");
    rig.take(1, 1);
    const std::string unfinished = rig.title();
    rig.launch();
    rig.key("Enter");
    SECTION("back at the title") {
        rig.key("Esc");
        rig.click("title");
    }
    SECTION("after closing the window") {
        rig.launch();
    }
    rig.click("continue");
    CHECK(rig.title() == unfinished);
}

TEST_CASE("The first game offers more marks only while there can be more") {
    NimRig rig(GENERATE("--piles 2,5", "--piles 6,5 --max-take 2"));
    rig.key("1");
    CHECK(rig.shows("Mark more if you like. Click below or press Enter to end your turn."));
    rig.key("1");
    CHECK_FALSE(rig.shows("Mark more if you like"));
    CHECK(rig.shows("press Enter to end your turn"));
}

TEST_CASE("No greeting opens two games running") {
    NimRig rig;
    Phrase last;
    for (int game = 0; game < 100; ++game) {
        rig.app().greeted({});
        const Phrase greeting = rig.app().banter.line();
        REQUIRE_FALSE(greeting.empty());
        REQUIRE(greeting.english() != last.english());
        last = greeting;
    }
}
