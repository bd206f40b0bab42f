#include "server/openings.hpp"

using namespace test;

TEST_CASE("without aids a take-back needs the other's consent") {
    ServerRig rig;
    const Party party = rig.host(nim_game());
    CHECK(rig.act(party, 0, "take-back").refusal() == "409 you have made no move yet");
    CHECK(rig.act(party, 1, "consent", {{"agree", true}}).refusal() == "409 no take-back awaits your answer");
    rig.play(party, take(0, 1));
    const Json asked = rig.must(party, 0, "take-back");
    CHECK(asked["take_back"] == Json::parse(R"({"number":4,"seat":0,"to":0,"awaited":[1],"declined":false})"));
    CHECK(asked["moves"].size() == 1);
    CHECK(rig.must(party, 0, "take-back") == asked);
    CHECK(rig.act(party, 0, "consent", {{"agree", true}}).status == 409);
    CHECK(rig.act(party, 1, "consent").status == 400);
    CHECK(rig.act(party, 1, "consent", {{"agree", true}, {"number", 3}}).status == 409);

    SECTION("which is given") {
        rig.restart();
        const Json game = rig.must(party, 1, "consent", {{"agree", true}, {"number", 4}});
        CHECK(game["moves"].empty());
        CHECK(game["take_backs"] == 1);
        CHECK(game["take_back"].is_null());
        rig.play(party, take(0, 3));
        rig.restart();
        CHECK(rig.game(party)["moves"] == Json::array({take(0, 3)}));
    }
    SECTION("which is declined, and cannot be begged for") {
        const Json game = rig.must(party, 1, "consent", {{"agree", false}});
        CHECK(game["take_back"]["declined"] == true);
        CHECK(game["moves"].size() == 1);
        CHECK(rig.act(party, 0, "take-back").refusal() == "409 a take-back has been asked for already; play on first");
        CHECK(rig.act(party, 1, "consent", {{"agree", true}}).status == 409);
    }
    SECTION("which a move answers") {
        CHECK(rig.play(party, take(1, 1))["take_back"].is_null());
        CHECK(rig.act(party, 1, "consent", {{"agree", true}}).status == 409);
    }
    SECTION("which a resignation ends") {
        CHECK(rig.must(party, 1, "resign")["take_back"].is_null());
        CHECK(rig.act(party, 0, "take-back").refusal() == "409 the game is over");
    }
}

TEST_CASE("with aids only someone who would lose a move is asked") {
    ServerRig rig;
    const Party party = rig.host(nim_game(Json::object(), true));
    rig.play(party, take(0, 1));
    CHECK(rig.must(party, 0, "take-back")["moves"].empty());

    rig.play(party, take(0, 2));
    rig.play(party, take(1, 1));
    CHECK(rig.must(party, 0, "take-back")["take_back"]["awaited"] == Json::array({1}));
    CHECK(rig.act(party, 1, "take-back").status == 409);
    CHECK(rig.must(party, 1, "consent", {{"agree", true}})["moves"].empty());
}

TEST_CASE("against a computer only aids allow a take-back, and its reply goes too") {
    ServerRig rig;
    const Party strict = rig.host(nim_game({{"opponent", "nim"}}), 1);
    rig.play(strict, take(0, 1));
    CHECK(rig.act(strict, 0, "take-back").refusal() == "409 this game has no undo, and there is nobody to ask");

    const Party aided = rig.host(nim_game({{"opponent", "nim"}}, true), 1);
    rig.play(aided, take(0, 1));
    rig.play(aided, take(1, 1));
    const Json request{{"ply", 4}, {"take_backs", 0}};
    CHECK(rig.must(aided, 0, "take-back", request)["moves"].size() == 2);
    CHECK(rig.act(aided, 0, "take-back", request).status == 409);
    CHECK(rig.act(aided, 0, "take-back", {{"ply", 4}}).refusal() == "409 the game has moved on: its ply is 2");
    CHECK(rig.game(aided)["moves"].size() == 2);
}

TEST_CASE("a move that was delayed is not played after a take-back") {
    ServerRig rig;
    const Party party = rig.host(nim_game(Json::object(), true));
    Json move = at_ply(0, take(0, 1));
    move["take_backs"] = 0;
    rig.must(party, 0, "moves", move);
    rig.must(party, 0, "take-back");
    CHECK(rig.act(party, 0, "moves", move).refusal() == "409 the game has moved on: its take_backs is 1");
    CHECK(rig.game(party)["moves"].empty());
    move["take_backs"] = 1;
    CHECK(rig.must(party, 0, "moves", move)["moves"].size() == 1);
}

TEST_CASE("part of a Swamp turn can be taken back, but nothing before that turn") {
    ServerRig rig;
    const Party party = rig.host(swamp_game(humans(2), Json::object(), true));
    rig.play(party, swamp_turn(rig.game(party)));
    rig.play(party, swamp_turn(rig.game(party)));
    CHECK(rig.act(party, 0, "take-back", {{"to", 5}}).status == 422);
    CHECK(rig.act(party, 0, "take-back", {{"to", 12}}).status == 422);
    CHECK(rig.act(party, 1, "take-back", {{"to", 6}}).status == 422);
    CHECK(rig.must(party, 0, "take-back", {{"to", 10}})["moves"].size() == 10);
    CHECK(rig.must(party, 0, "take-back")["moves"].size() == 6);
}

TEST_CASE("at a table of three, both others must agree") {
    ServerRig rig;
    const Party party = rig.host(swamp_game(humans(3)), 3);
    const std::size_t asker = rig.game(party)["to_move"];
    rig.play(party, swamp_turn(rig.game(party)));
    rig.must(party, asker, "take-back");
    CHECK(rig.must(party, (asker + 1) % 3, "consent", {{"agree", true}})["moves"].size() == 6);
    CHECK(rig.must(party, (asker + 2) % 3, "consent", {{"agree", true}})["moves"].empty());
}

TEST_CASE("a computer does not play what it thought out before a take-back") {
    ServerRig rig;
    const Party party = rig.host(swamp_game({"medium", "human"}, Json::object(), true), 1);
    const Json start = rig.game(party);
    rig.jobs.held = true;
    rig.play(party, swamp_turn(start));
    const Json meant = swamp_turn(rig.game(party));
    rig.must(party, 1, "take-back");
    // As many moves as before, but in the home that the computer was about to take.
    rig.play(party, meant);
    rig.jobs.held = false;
    CHECK(play_swamp_until(rig, party, swamp::Phase::play)["moves"][6] != meant[0]);
    CHECK(rig.log.empty());
}
