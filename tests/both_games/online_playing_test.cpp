#include "both_games/online_rig.hpp"

IN_BOTH_GAMES("The aids are off unless the game was set up with them") {
    const bool aids = GENERATE(false, true);
    Sitting<TestType> sitting(aids);
    Online<TestType>& ann = sitting.ann;
    ann.wait(10);
    check_layout(ann);
    for (const char* key : {"H", ann.is_nim ? "X" : "T"}) {
        ann.key(key);
        CHECK(ann.shows("with the aids off") == !aids);
    }
    const auto before = ann.match().moves();
    REQUIRE(ann.play_turn());
    ann.wait(10);
    check_layout(ann);
    const std::size_t made = ann.match().moves().size();
    ann.key("U");
    ann.wait(1);
    CHECK((ann.match().moves().size() < made) == aids);
    CHECK(sitting.bo.game().at("take_back").is_null() == aids);
}

IN_BOTH_GAMES("A take-back is asked for, and refused or granted") {
    Sitting<TestType> sitting;
    Online<TestType>& ann = sitting.ann;
    const auto before = ann.match().moves();
    REQUIRE(ann.play_turn());
    ann.choose("undo");
    CHECK(ann.shows("You have asked"));
    const bool agrees = GENERATE(false, true);
    // The board below is drawn meanwhile, with moves that are gone.
    ann.pad(ui::PadButton::start);
    REQUIRE(sitting.bo.act("/consent", {{"agree", agrees}}) == 200);
    ann.wait(5);
    CHECK(ann.shows(agrees ? "was taken back" : "The answer is no"));
    ann.key("Esc");
    CHECK((ann.match().moves() == before) == agrees);
    CHECK(ann.play_turn() == agrees);
}

IN_BOTH_GAMES("A friend's wish to take a move back is a question, asked once") {
    Sitting<TestType> sitting;
    Online<TestType>& ann = sitting.ann;
    if (sitting.bo.act("/take-back") != 200) {
        ann.play_turn();
        sitting.bo.play_turn();
        ann.catch_up();
        REQUIRE(sitting.bo.act("/take-back") == 200);
    }
    const std::size_t made = ann.match().moves().size();
    ann.wait(0.2);
    CHECK_FALSE(ann.shows("has a question"));
    REQUIRE(ann.scene() == "consent");
    ann.key("Enter");
    REQUIRE(ann.scene() == "consent");
    check_layout(ann);
    const bool agrees = GENERATE(false, true);
    ann.choose(agrees ? "yes" : "no");
    CHECK(ann.scene() == "play");
    CHECK((ann.match().moves().size() < made) == agrees);
    CHECK(sitting.bo.is_to_move() == agrees);
}

IN_BOTH_GAMES("Whoever is in the menu hears that a question waits") {
    Sitting<TestType> sitting;
    Online<TestType>& ann = sitting.ann;
    ann.play_turn();
    sitting.bo.play_turn();
    ann.catch_up();
    ann.wait(10);
    ann.pad(ui::PadButton::start);
    REQUIRE(sitting.bo.act("/take-back") == 200);
    ann.wait(0.5);
    CHECK(ann.shows("Bo has a question"));
    ann.choose("resume");
    CHECK(ann.scene() == "consent");
}

IN_BOTH_GAMES("Reactions go both ways, by keys and by pad") {
    Sitting<TestType> sitting;
    Online<TestType>& ann = sitting.ann;
    ann.wait(10);
    ann.key("C");
    check_layout(ann);
    ann.key("Right");
    ann.key("Enter");
    CHECK(ann.shows("You: Nice move!"));
    ann.pad(ui::PadButton::lt);
    ann.pad(ui::PadButton::a);
    ann.wait(10);
    CHECK(sitting.bo.game().at("reactions").back().at("reaction") == "hello");
    sitting.bo.act("/reactions", {{"reaction", "wow"}});
    CHECK(ann.shows("Bo: Wow!"));
    CHECK(ann.sprites("reaction/wow") == 1);
}

IN_BOTH_GAMES("Either can resign, also while the other is to move") {
    Sitting<TestType> sitting;
    Online<TestType>& ann = sitting.ann;
    const bool is_ann = GENERATE(true, false);
    if (is_ann) {
        ann.play_turn();
        ann.from_menu("resign");
        ann.choose("resign");
    } else {
        sitting.bo.act("/resign");
    }
    CHECK(ann.shows(is_ann ? "You resigned. Bo wins!" : "Bo resigned. You win!"));
    check_layout(ann);
    ann.choose("title");
    CHECK_FALSE(ann.has("continue"));
    ann.choose("my-games");
    CHECK(ann.shows(is_ann ? "You resigned." : "Bo resigned."));
}

IN_BOTH_GAMES("The seat of someone who has left goes to a computer, and comes back") {
    Sitting<TestType> sitting;
    Online<TestType>& ann = sitting.ann;
    ann.play_turn();
    ann.from_menu("seats");
    CHECK_FALSE(ann.has("seat-1"));
    for (int step = 0; step < 8; ++step) {
        sitting.server.pass(std::chrono::seconds(20));
        ann.wait(2);
    }
    REQUIRE(ann.shows("Away"));
    check_layout(ann);
    ann.choose("seat-1");
    check_layout(ann);
    ann.choose("hand-over");
    ann.choose("done");
    ann.catch_up();
    CHECK(ann.is_to_move());
    REQUIRE(sitting.bo.act("/come-back") == 200);
    ann.wait(3);
    CHECK(ann.member().sheet.count(online::Holder::person) == 2);
}

IN_BOTH_GAMES("A lost link is shown, play goes on, and it mends itself") {
    Sitting<TestType> sitting;
    Online<TestType>& ann = sitting.ann;
    ann.wire.kill_connections();
    ann.wire.fate = always(TestNetwork::Fate::request_lost);
    REQUIRE(ann.play_turn());
    ann.wait(10);
    CHECK(ann.shows("No connection"));
    CHECK(ann.shows("not sent yet"));
    CHECK_FALSE(ann.shows("Waiting for Bo"));
    ann.wire.fate = always(TestNetwork::Fate::arrives);
    ann.wait(6);
    CHECK_FALSE(ann.shows("No connection"));
    CHECK(ann.shows("Waiting for Bo"));
    CHECK(sitting.bo.is_to_move());
}

IN_BOTH_GAMES("A win that the server will not take is withdrawn") {
    Sitting<TestType> sitting(true);
    Online<TestType>& ann = sitting.ann;
    const auto play_unheard = [&ann] {
        ann.wire.fate = only("/moves", TestNetwork::Fate::request_lost);
        REQUIRE(ann.play_turn());
        ann.wait(8);
    };
    const auto reconnect = [&ann] {
        ann.wire.fate = always(TestNetwork::Fate::arrives);
        ann.wait(10);
    };
    for (play_unheard(); ann.scene() != "result"; play_unheard()) {
        reconnect();
        REQUIRE(sitting.bo.play_turn());
    }
    const bool resigns = GENERATE(false, true);
    if (resigns) {
        ann.choose("review");
    }
    REQUIRE(sitting.bo.act(resigns ? "/resign" : "/take-back") == 200);
    reconnect();
    if (resigns) {
        ann.key("Esc");
        ann.wait(1);
    }
    CHECK(ann.scene() == (resigns ? "conceded" : "play"));
    CHECK(ann.match().moves() == sitting.bo.match().moves());
}

IN_BOTH_GAMES("My games finds out where it is the player's turn") {
    Sitting<TestType> sitting;
    Online<TestType>& ann = sitting.ann;
    ann.play_turn();
    ann.launch();
    CHECK(ann.shows("Any news?"));
    check_layout(ann);
    ann.choose("my-games");
    CHECK(ann.shows("Waiting for Bo"));
    check_layout(ann);
    REQUIRE(sitting.bo.play_turn());
    ann.wait(21);
    CHECK(ann.shows("Your turn!"));
    check_layout(ann);
    ann.key("Esc");
    CHECK(ann.shows("Your turn!"));
    ann.choose("my-games");
    ann.choose("game-1");
    ann.choose("resume");
    CHECK(ann.play_turn());
}

TEST_CASE("A reply that comes while the player's move is being shown is there to be answered") {
    Sitting<NimPlayer> sitting;
    Online<NimPlayer>& ann = sitting.ann;
    ann.key("3");
    ann.key("Enter");
    ann.wait(0.2);
    REQUIRE(ann.has("skip"));
    REQUIRE(sitting.bo.act("/moves", {{"ply", 4}, {"move", {{"pile", 1}, {"take", 2}}}}) == 200);
    ann.settle();
    ann.key("2", 3);
    ann.key("Enter");
    CHECK(ann.match().moves().size() == 6);
    CHECK(ann.match().moves().back() == nim::Move{.pile = 1, .take = 1});
}

TEST_CASE("Whoever resigns out of turn among three is told so until the end") {
    TestServer server;
    Online<SwampPlayer> ann(server);
    const online::Ticket invitation = server.host("swamp", {{"seed", 3}, {"seats", {"human", "human", "human"}}});
    server.sit(invitation, "Bo");
    server.sit(invitation, "Cy");
    ann.sit(invitation, "Ann");
    ann.catch_up();
    CHECK(ann.shows("Bo's turn"));
    ann.from_menu("resign");
    ann.choose("resign");
    ann.wait(10);
    CHECK(ann.shows("You resigned. The others play on."));
    ann.launch();
    ann.choose("my-games");
    CHECK(ann.shows("You resigned."));
}

TEST_CASE("Swamp says that it is your turn on an upright phone, which has no banner") {
    Sitting<SwampPlayer> sitting;
    sitting.ann.resize(390, 844);
    sitting.ann.wait(10);
    CHECK(sitting.ann.shows("Your turn!"));
    sitting.ann.play_turn();
    CHECK_FALSE(sitting.ann.shows("Your turn"));
}

TEST_CASE("Four seats of Swamp: two screens, a computer, and a seat that is filled with another") {
    TestServer server;
    Online<SwampPlayer> ann(server);
    Online<SwampPlayer> bo(server);
    const online::Ticket invitation = server.host(
        "swamp", {{"seed", 3}, {"seats", {"human", "easy", "human", "human"}}, {"start", "fair"}, {"ending", "feast"}});
    ann.sit(invitation, "Ann");
    bo.sit(invitation, "Bo");
    ann.wait(6);
    check_layout(ann);
    CHECK(ann.shows("Yellow, Here"));
    ann.choose("seat-4");
    ann.choose("hand-over");
    CHECK(ann.shows("Computer"));
    for (int round = 0; round < 300 && (ann.scene() != "result" || bo.scene() != "result"); ++round) {
        ann.play_turn();
        bo.play_turn();
    }
    REQUIRE((ann.scene() == "result" && bo.scene() == "result"));
    CHECK(ann.match().moves() == bo.match().moves());
    CHECK(ann.match().state().round > 3);
    CHECK(core::Json(swamp::Game::winners(bo.match())) == server.game(invitation).at("winners"));
}
