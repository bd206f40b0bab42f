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
    CHECK(rig.shows("All lessons done"));
}

TEST_CASE("where a lesson asks, it offers what it teaches first") {
    SwampRig rig;
    rig.click("tutorial");
    for (const Lesson& lesson : rig.app().content.lessons) {
        const Action action = std::get<Action>(lesson.solution.front());
        rig.click_at(rig.point_of(lesson.board, action.from));
        if (action.steps > 0) {
            rig.click_at(rig.point_of(lesson.board, action.verb == Verb::displace ? action.path[0] : action.to()));
        }
        CHECK((!rig.focus().starts_with("option-") || rig.focus() == "option-" + std::string(key_of(action.verb))));
        rig.click("skip");
    }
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
        std::set<Area> areas;
        for (const Threat threat :
             threats_to(rig.match().board(), rig.match().state(), rig.match().player_at(Seat{}))) {
            areas.insert(threat.victim);
        }
        return static_cast<long>(areas.size());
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
    rig.key("Y");
    CHECK(rig.shows("Round 2"));
    rig.key("U");
    CHECK(rig.text() == opening);
    rig.key("E");
    rig.wait(600);
    const State& end = rig.match().state();
    CHECK(rig.shows(std::to_string(end.of(end.winners().front()).size()) + "/35"));
    CHECK_FALSE(rig.shows("Pause"));
    rig.key("Esc");
    CHECK(rig.scene() == "result");
}

TEST_CASE("every tile has its own fact on its back") {
    SwampRig rig;
    rig.click("facts");
    const Board board = Board::shuffled(rig.app().setup.seed);
    std::set<std::string> texts;
    for (std::size_t cell = 0; cell < cell_count; ++cell) {
        rig.click("tile-" + std::string(1, static_cast<char>('A' + cell)));
        const swamp_game::Fact& fact = rig.app().content.fact_of(board.tiles()[cell]);
        CHECK(rig.shows(fact.text.english()));
        texts.insert(fact.text.english());
    }
    CHECK(texts.size() == cell_count);
    CHECK(rig.sprites("tile/back") == 19);
}
