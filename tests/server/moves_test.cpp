#include "server/openings.hpp"

using namespace test;

TEST_CASE("two people play Nim to its end") {
    const bool misere = GENERATE(false, true);
    ServerRig rig;
    const Party party = rig.host(nim_game({{"misere", misere}}));
    CHECK(rig.play(party, take(0, 3))["to_move"] == 1);
    CHECK(rig.play(party, take(1, 4))["to_move"] == 0);
    const Json end = rig.play(party, take(2, 5));
    CHECK(end["moves"] == Json{take(0, 3), take(1, 4), take(2, 5)});
    CHECK(end["to_move"].is_null());
    CHECK(end["winners"] == Json::array({misere ? 1 : 0}));
    CHECK(rig.act(party, 1, "moves", at_ply(3, take(0, 1))).refusal() == "409 the game is over");
    CHECK(rig.must(party, 0, "moves", at_ply(2, take(2, 5))) == end);
}

TEST_CASE("Dr. NIM waits for someone to join, and then answers with each move") {
    ServerRig rig;
    Party party = rig.host(nim_game({{"opponent", "nim"}, {"starter", "opponent"}}), 0);
    CHECK(rig.game(party)["moves"].empty());
    rig.join(party);
    CHECK(rig.game(party)["moves"] == Json::array({take(0, 2)}));
    CHECK(rig.play(party, take(0, 1))["moves"].back() == take(2, 1));
    CHECK(rig.play(party, take(1, 4))["winners"] == Json::array({1}));
}

TEST_CASE("Swamp is played to the end that the engine finds") {
    const auto [body, people] = GENERATE(table<Json, std::size_t>(
        {{swamp_game(humans(2)), 2},
         {swamp_game({"human", "medium", "human", "human"}, {{"format", {{"ending", "feast"}, {"start", "fair"}}}}),
          3}}));
    ServerRig rig(roomy_limits());
    const Json end = play_swamp_until(rig, rig.host(body, people), swamp::Phase::over);
    const swamp::Match match = swamp_match(end);
    CHECK(swamp::Game::is_over(match));
    CHECK(end["to_move"].is_null());
    CHECK(end["winners"].size() == 1);
    CHECK(end["winners"] == Json(swamp::Game::winners(match)));
    CHECK(rig.log.empty());
}

TEST_CASE("a refused move changes nothing") {
    const auto [seat, body, status] = GENERATE(table<std::size_t, std::string, int>({
        {0, R"({"ply":1,"move":{"pile":1,"take":1}})", 409},
        {1, R"({"ply":2,"move":{"pile":1,"take":1}})", 409},
        {0, R"({"ply":0,"move":{"pile":1,"take":1}})", 409},
        {1, R"({"ply":0,"move":{"pile":0,"take":1}})", 409},
        {1, R"({"ply":18446744073709551615,"move":{"pile":1,"take":1}})", 409},
        {1, R"({"ply":1,"moves":[{"pile":1,"take":1},{"pile":1,"take":1}]})", 409},
        {1, R"({"ply":1,"move":{"pile":0,"take":3}})", 422},
        {1, R"({"ply":1,"move":{"pile":0,"take":0}})", 422},
        {1, R"({"ply":1,"move":{"pile":3,"take":1}})", 422},
        {1, R"({"ply":1,"move":{"pile":1,"take":1,"chat":"hi"}})", 422},
        {1, R"({"ply":1,"move":"end_turn"})", 422},
        {1, R"({"move":{"pile":1,"take":1}})", 400},
        {1, R"({"ply":-1,"move":{"pile":1,"take":1}})", 400},
        {1, R"({"ply":1})", 400},
        {1, R"({"ply":1,"moves":[]})", 400},
        {1, R"({"ply":1,)", 400},
    }));
    CAPTURE(seat, body);
    ServerRig rig;
    const Party party = rig.host(nim_game());
    const Json before = rig.play(party, take(0, 1));
    CHECK(rig.send({"POST", party.path("/moves"), "Bearer " + party.tokens.at(seat), body}).status == status);
    CHECK(rig.game(party) == before);
    CHECK(rig.play(party, take(1, 4))["moves"].size() == 2);
}

TEST_CASE("a repeated move changes nothing, however it is spelt and however late it comes") {
    ServerRig rig;
    const Party party = rig.host(nim_game());
    const Json first = rig.play(party, take(0, 1));
    CHECK(rig.must(party, 0, "moves", Json::parse(R"({"ply":0,"move":{"TAKE":1.0,"pile":0,"after":0}})")) == first);
    const Json second = rig.play(party, take(0, 1));
    CHECK(rig.must(party, 0, "moves", at_ply(0, take(0, 1))) == second);
}

TEST_CASE("batches of moves may repeat and overlap, and are played whole or not at all") {
    ServerRig rig;
    const Party party = rig.host(swamp_game(humans(2)));
    const Json turn = swamp_turn(rig.game(party));
    REQUIRE(turn.size() == 6);
    const auto part = [&turn](int first, int end) {
        return at_ply(static_cast<std::size_t>(first), Json(turn.begin() + first, turn.begin() + end));
    };

    const Json begun = rig.must(party, 1, "moves", part(0, 3));
    CHECK(rig.must(party, 1, "moves", part(0, 3)) == begun);
    CHECK(rig.must(party, 1, "moves", part(1, 2)) == begun);
    CHECK(rig.act(party, 1, "moves", part(4, 6)).refusal() == "409 the game is at ply 3, not 4");
    CHECK(rig.act(party, 1, "moves", at_ply(1, Json::array({turn[1], turn[4], turn[3]}))).status == 409);
    CHECK(rig.act(party, 1, "moves", at_ply(3, Json::array({turn[3], turn[3]}))).status == 422);
    CHECK(rig.game(party) == begun);
    CHECK(rig.must(party, 1, "moves", part(2, 6))["moves"] == turn);
}

TEST_CASE("of two moves that come together for one ply, the first is played") {
    ServerRig rig;
    const Party party = rig.host(nim_game());
    const Call first = rig.begin_act(party, 0, "moves", at_ply(0, take(0, 1)));
    const Call second = rig.begin_act(party, 0, "moves", at_ply(0, take(1, 1)));
    rig.service->settle();
    CHECK(first->status == 200);
    CHECK(second->status == 409);
    CHECK(rig.game(party)["moves"] == Json::array({take(0, 1)}));
}
