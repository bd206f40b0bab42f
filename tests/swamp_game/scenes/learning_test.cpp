#include "support/catch.hpp"
#include "swamp/threats.hpp"
#include "swamp_game/scenes.hpp"
#include "swamp_game/scenes/swamp_rig.hpp"

#include <set>

using namespace swamp;

TEST_CASE("the tutorial is finished by clicks, and leads to a game") {
    SwampRig rig;
    rig.click("tutorial");
    for (const Lesson& lesson : rig.app().content.lessons) {
        INFO(lesson.id);
        CHECK(rig.shows(lesson.task));
        for (const Move& move : lesson.solution) {
            CHECK_FALSE(rig.has("go-on"));
            rig.click_move(lesson.board, move);
        }
        rig.wait(1);
        REQUIRE(rig.shows(lesson.praise));
        rig.double_click("go-on");
    }
    CHECK(rig.scene() == "new-game");
    CHECK(rig.game() == nullptr);
    rig.launch();
    CHECK(rig.shows("All done"));
}

TEST_CASE("a lesson's hand points at the card just where the board would give another action") {
    SwampRig rig;
    rig.click("tutorial");
    int pointed = 0;
    for (const Lesson& lesson : rig.app().content.lessons) {
        INFO(lesson.id);
        const Action action = std::get<Action>(lesson.solution.front());
        rig.click_at(rig.point_of(lesson.board, action.from));
        const bool needs_card = !rig.is_likeliest(lesson.board, action.to(), action.verb);
        CHECK(rig.sprites("icon/hand") == (needs_card ? 1 : 0));
        pointed += needs_card ? 1 : 0;
        rig.click("skip");
    }
    CHECK(pointed == 5);
}

TEST_CASE("after a lesson the card shows the animal as it is") {
    SwampRig rig;
    rig.shell().open(swamp_game::lesson_scene(rig.app(), swamp_game::Course::tutorial, 10));
    const Lesson& lesson = rig.app().content.lessons[10];
    rig.click_move(lesson.board, lesson.solution.front());
    rig.wait(2);
    CHECK(rig.sprites("token/red-snake-ready") == 0);
    CHECK(rig.shows("Jump two steps"));
}

TEST_CASE("every strategy lesson and puzzle is solved on the screen, and is remembered") {
    SwampRig rig;
    const bool puzzles = GENERATE(false, true);
    rig.click("practice");
    rig.click(puzzles ? "puzzle-1" : "strategy-1");
    const std::vector<Lesson> lessons = puzzles ? rig.app().content.puzzles : rig.app().content.strategy;
    CHECK(rig.title() == (puzzles ? "Swamp: puzzle 1 of 64" : "Swamp: strategy 1 of 8"));
    for (const Lesson& lesson : lessons) {
        INFO(lesson.id);
        for (const Move& move : lesson.solution) {
            rig.click_move(lesson.board, move);
        }
        REQUIRE(rig.shows("Well done"));
        rig.click("go-on");
    }
    CHECK(rig.scene() == "practice");
    rig.launch();
    rig.click("practice");
    CHECK(rig.shows(puzzles ? "16 of 16 done" : "8 of 8 done"));
    CHECK(rig.focus() == (puzzles ? "strategy-1" : "puzzle-1"));
}

TEST_CASE("a puzzle is solved by keys or by gamepad from its hints, which take a wrong move back") {
    SwampRig rig;
    const bool pad = GENERATE(false, true);
    const auto& puzzles = rig.app().content.puzzles;
    const auto hardest = static_cast<std::size_t>(GENERATE(62, 63));
    rig.shell().open(swamp_game::lesson_scene(rig.app(), swamp_game::Course::puzzles, hardest));
    rig.click_move(puzzles[hardest].board, EndTurn{});
    REQUIRE(rig.shows("Not quite"));
    for (int step = 0; !rig.app().progress.get().lessons_solved.contains(puzzles[hardest].id); ++step) {
        REQUIRE(step < 12);
        pad ? rig.pad(ui::PadButton::y) : rig.key("H");
        do {
            pad ? rig.pad(ui::PadButton::a) : rig.key("Enter");
        } while (rig.has("cancel"));
    }
}

TEST_CASE("a failed rescue is shown being punished, and can be taken back") {
    SwampRig rig;
    rig.shell().open(swamp_game::lesson_scene(rig.app(), swamp_game::Course::strategy, 2));
    const std::string opening = rig.pictured();
    CHECK(rig.sprites("fx/danger") == 2);
    rig.key("E");
    rig.wait(3);
    CHECK(rig.shows("see what Blue can do"));
    CHECK(rig.ear.has_heard("gulp"));
    CHECK(rig.pictured() != opening);
    rig.key("U");
    CHECK(rig.pictured() == opening);
    CHECK(rig.has("end-turn"));
}

TEST_CASE("a lesson that is missed is tried again, and its hint points the way") {
    SwampRig rig;
    rig.click("tutorial");
    rig.key("E");
    CHECK(rig.shows("Not quite"));
    rig.key("Enter");
    CHECK(rig.title() == "Swamp: lesson 1 of 14");
    rig.key("H");
    rig.key("Enter");
    CHECK(rig.shows("Well done"));
    rig.key("Enter");
    rig.launch();
    CHECK(rig.shows("1 of 14 done"));
    rig.click("tutorial");
    CHECK(rig.title() == "Swamp: lesson 2 of 14");
}

TEST_CASE("the rule book opens by one key at the picked animal's page, and shows all twelve actions") {
    SwampRig rig("--seats human,human");
    rig.key("N");
    rig.key("R");
    CHECK(rig.shows("The fly"));
    for (const Kind kind : all_kinds) {
        for (const Verb verb : verbs_of(kind)) {
            const auto& pages = rig.app().content.rule_book;
            const auto& rules = std::ranges::find(pages, kind, &swamp_game::RulePage::kind)->rules;
            CHECK(std::ranges::count(rules, "verb/" + std::string(key_of(verb)), &swamp_game::Rule::icon) == 1);
        }
    }
    rig.key("Right");
    CHECK(rig.shows("The frog"));
    rig.key("R");
    CHECK(rig.scene() == "play");
}

TEST_CASE("the overlay marks each threatened animal") {
    SwampRig rig("--seats human,medium --seed 1");
    const auto victims = [&] {
        return endangered(rig.match().board(), rig.match().state(), rig.match().player_at(Seat{})).size();
    };
    rig.settle();
    while (victims() == 0) {
        rig.key("E");
        rig.settle();
    }
    REQUIRE(rig.scene() == "play");
    const long on_button = rig.sprites("fx/danger");
    rig.key("T");
    CHECK(rig.sprites("fx/danger") == on_button + victims());
}

TEST_CASE("a hint makes no move by itself") {
    SwampRig rig("--seats human,easy --seed 1");
    rig.settle();
    const std::size_t made = rig.match().moves().size();
    rig.key("H");
    CHECK(rig.shows("Try this fly"));
    CHECK(rig.match().moves().size() == made);
}

TEST_CASE("a finished game is replayed both ways") {
    SwampRig rig("--seats medium,easy --seed 5");
    rig.play_out();
    rig.click("replay");
    const std::string opening = rig.text();
    CHECK(rig.shows("5/35"));
    rig.key("Right", 3);
    rig.wait(1);
    CHECK(rig.shows("3 of"));
    CHECK(rig.text() != opening);
    rig.key("Left", 4);
    CHECK(rig.text() == opening);
    rig.key("Y", 2);
    CHECK(rig.shows("Round 2"));
    rig.key("U", 2);
    CHECK(rig.text() == opening);
    rig.key("E");
    rig.wait(600);
    const State& end = rig.match().state();
    CHECK(rig.shows(std::to_string(end.of(end.winners().front()).size()) + "/35"));
    CHECK_FALSE(rig.shows("Pause"));
    rig.key("Esc");
    CHECK(rig.scene() == "result");
}

TEST_CASE("a fact is found by evolving on its tile, and is kept") {
    SwampRig rig;
    rig.open_animals("J0:0f A0:0f S0:1f");
    rig.click_area(rig.area("J0"));
    rig.click_area(rig.area("J4"));
    CHECK(rig.shows("Hunting by heat"));
    rig.launch();
    CHECK(rig.app().progress.get().facts == std::set{19});
    rig.click("facts");
    CHECK(rig.shows("1 of 19 found"));
    rig.wait(2);
    CHECK(rig.sprites("tile/back") == 1);
}

TEST_CASE("every tile has its own fact on its back") {
    SwampRig rig;
    for (int tile = 1; tile <= 19; ++tile) {
        rig.app().progress.change([tile](swamp_game::Progress& progress) { progress.facts.insert(tile); });
    }
    rig.click("facts");
    const Board board = Board::shuffled(rig.app().setup.seed);
    std::set<std::string> texts;
    for (std::size_t cell = 0; cell < tiles_in_a_set; ++cell) {
        rig.click("tile-" + std::string(1, static_cast<char>('A' + cell)));
        const swamp_game::Fact& fact = rig.app().content.fact_of(board.tiles()[cell]);
        CHECK(rig.shows(fact.text.english()));
        texts.insert(fact.text.english());
    }
    CHECK(texts.size() == tiles_in_a_set);
    CHECK(rig.sprites("tile/back") == 19);
}
