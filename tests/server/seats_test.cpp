#include "server/openings.hpp"

using namespace test;

TEST_CASE("people take the free seats in order, past the computers'") {
    ServerRig rig;
    rig.jobs.held = true;
    Party party = rig.host(swamp_game({"easy", "human", "easy", "human"}), 0);
    CHECK(rig.join(party) == 1);
    CHECK(rig.join(party) == 3);
    CHECK(party.tokens[1] != party.tokens[3]);
    CHECK(rig.post(party.path("/seats"), {{"name", "Cy"}}).refusal() == "409 every seat is taken");
}

TEST_CASE("a game that is over cannot be joined") {
    ServerRig rig;
    const Party party = rig.host(nim_game(), 1);
    rig.must(party, 0, "resign");
    CHECK(rig.post(party.path("/seats"), {{"name", "Cy"}}).refusal() == "409 the game is over");
}

TEST_CASE("a name stays text, through the database too") {
    const std::string name = GENERATE("<b>", "'; DROP TABLE games;--", "\"}],\\", "{} %s %n", "Zoë 李 🐸");
    ServerRig rig;
    Party party = rig.host(nim_game(), 0);
    rig.join(party, name);
    rig.restart();
    CHECK(rig.game(party)["seats"][0]["name"] == name);
}

TEST_CASE("a name is one short line, and a picture one of ours") {
    ServerRig rig;
    const Party party = rig.host(nim_game(), 0);
    const std::string seats = party.path("/seats");
    CHECK(rig.post(seats).status == 400);
    CHECK(rig.post(seats, {{"name", 7}}).status == 400);
    CHECK(rig.post(seats, {{"name", " "}}).status == 422);
    CHECK(rig.post(seats, {{"name", std::string(25, 'a')}}).status == 422);
    rig.post(seats, {{"name", std::string(24, 'a')}, {"picture", "owl"}});
    rig.post(seats, {{"name", " Bo\nBo "}, {"picture", "call me"}});
    const Json chairs = rig.game(party)["seats"];
    CHECK(chairs[0]["picture"] == "owl");
    CHECK(chairs[1]["name"] == "Bo Bo");
    CHECK(chairs[1]["picture"] == "star");
}

TEST_CASE("a claim that is made again gives the same seat and token, and takes no other") {
    ServerRig rig;
    Party party = rig.host(nim_game(), 0);
    const Json claim{{"name", "Ann"}, {"claim", "0123456789abcdef"}};
    const Json first = rig.post(party.path("/seats"), claim).json;
    CHECK(rig.post(party.path("/seats"), claim).json == first);
    CHECK(rig.join(party) == 1);
    rig.restart();
    CHECK(rig.post(party.path("/seats"), claim).json == first);
    CHECK(rig.game(party)["revision"] == 2);

    const Party other = rig.host(nim_game(), 0);
    CHECK(rig.post(other.path("/seats"), claim).json.at("token") != first.at("token"));
    CHECK(rig.post(other.path("/seats"), {{"name", "Bo"}, {"claim", "0123456789abcde"}}).status == 400);
}

TEST_CASE("a player is away after two silent minutes, and back with any request that has their token") {
    ServerRig rig;
    const Party party = rig.host(nim_game());
    rig.pass(119s);
    CHECK(rig.get(party.path(), party.tokens.at(0)).json["seats"][1]["away"] == false);
    rig.pass(1s);
    const Json game = rig.game(party);
    CHECK(game["seats"][0]["away"] == false);
    CHECK(game["seats"][1]["away"] == true);

    const Call waiting = rig.wait(party, "wait=50");
    rig.get(party.path("/seat"), party.tokens.at(1));
    REQUIRE(waiting->status == 200);
    CHECK(waiting->json["seats"][1]["away"] == false);
    CHECK(waiting->json["revision"] == game["revision"]);
}

TEST_CASE("a computer stands in for someone who is away, until they come back") {
    ServerRig rig;
    const Party party = rig.host(nim_game());
    rig.play(party, take(0, 1));
    CHECK(rig.act(party, 0, "hand-over", {{"seat", 1}}).refusal() == "409 that seat's player is still there");
    CHECK(rig.act(party, 0, "hand-over", {{"seat", 2}}).status == 400);
    rig.pass(120s);
    CHECK(rig.act(party, 0, "hand-over", {{"seat", 0}}).status == 409);

    const Json handed = rig.must(party, 0, "hand-over", {{"seat", 1}});
    CHECK(handed["seats"][1]["holder"] == "computer");
    CHECK(handed["seats"][1]["name"] == "Ann");
    CHECK(handed["moves"].size() == 2);
    CHECK(rig.must(party, 0, "hand-over", {{"seat", 1}}) == handed);
    CHECK(rig.post(party.path("/seats"), {{"name", "Cy"}}).status == 409);
    CHECK(rig.act(party, 1, "moves", at_ply(2, take(1, 1))).refusal() ==
          "409 a computer has your seat; come back first");

    const Json back = rig.must(party, 1, "come-back");
    CHECK(back["seats"][1]["holder"] == "person");
    CHECK(rig.must(party, 1, "come-back") == back);
    CHECK(rig.play(party, take(1, 1))["to_move"] == 1);
}

TEST_CASE("an empty seat can be handed to a computer at once, but not after the end") {
    ServerRig rig(roomy_limits());
    const Party party = rig.host(swamp_game(humans(2)), 1);
    rig.must(party, 0, "hand-over", {{"seat", 1}});
    CHECK(play_swamp_until(rig, party, swamp::Phase::play)["moves"].size() == 12);

    const Party ended = rig.host(nim_game(), 1);
    rig.must(ended, 0, "resign");
    CHECK(rig.act(ended, 0, "hand-over", {{"seat", 1}}).refusal() == "409 the game is over");
}

TEST_CASE("whoever has resigned has no say over the seats") {
    ServerRig rig(roomy_limits());
    const Party party = rig.host(swamp_game(humans(3)), 2);
    rig.must(party, 0, "resign");
    CHECK(rig.act(party, 0, "hand-over", {{"seat", 2}}).refusal() == "409 you have resigned");
}

TEST_CASE("what a stand-in was thinking is dropped when its player comes back") {
    ServerRig rig(roomy_limits());
    const Party party = rig.host(swamp_game(humans(2)));
    rig.pass(120s);
    rig.jobs.held = true;
    rig.must(party, 0, "hand-over", {{"seat", 1}});
    rig.must(party, 1, "come-back");
    rig.jobs.held = false;
    rig.pass(1s);
    CHECK(rig.game(party)["moves"].empty());
}

TEST_CASE("a rematch has the same people and tokens, and the other starts") {
    ServerRig rig;
    const Party party = rig.host(GENERATE(nim_game(Json::object(), true), swamp_game(humans(2), Json::object(), true)));
    const Json starter = rig.game(party)["to_move"];
    CHECK(rig.act(party, 0, "rematch").refusal() == "409 the game is not over yet");
    rig.must(party, 0, "resign");
    const Party next{rig.must(party, 0, "rematch").at("rematch"), party.tokens};
    CHECK(rig.must(party, 1, "rematch")["rematch"] == next.code);
    CHECK(rig.archive->count() == 2);

    const Json game = rig.game(next);
    CHECK(game["to_move"] == 1 - starter.get<int>());
    CHECK(game["aids"] == true);
    CHECK(game["seats"][0]["name"] == "Ann");
    CHECK(game["seats"][0]["resigned"] == false);
    CHECK(rig.get(next.path("/seat"), party.tokens.at(1)).json["seat"] == 1);
}

TEST_CASE("a computer that starts a rematch has moved in it") {
    ServerRig rig;
    const Party party = rig.host(nim_game({{"opponent", "nim"}}), 1);
    rig.must(party, 0, "resign");
    CHECK(rig.game({rig.must(party, 0, "rematch").at("rematch")})["moves"] == Json::array({take(0, 2)}));
}
