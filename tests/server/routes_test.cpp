#include "server/openings.hpp"

#include "online/code.hpp"

using namespace test;

TEST_CASE("a new game is shown with every key, and its setup is filled in") {
    ServerRig rig;
    const Party party = rig.host(nim_game(), 1);
    Json expected = Json::parse(R"({
        "game": "nim", "moves": [], "to_move": 0, "winners": [], "revision": 1, "take_backs": 0, "aids": false,
        "take_back": null, "reactions": [], "rematch": null,
        "setup": {"piles": [3, 4, 5], "rule": "plain", "misere": false, "max_take": null, "opponent": "human",
                  "starter": "player", "varied": false, "seed": 0},
        "seats": [{"holder": "person", "name": "Ann", "picture": "star", "resigned": false, "away": false},
                  {"holder": "nobody", "name": null, "picture": null, "resigned": false, "away": false}]})");
    expected["code"] = party.code;
    CHECK(rig.game(party) == expected);
    CHECK(rig.get(party.path("/")).json == expected);
    CHECK(online::code_in(party.code) == party.code);
}

TEST_CASE("a game with no setup is the usual one against a computer") {
    ServerRig rig;
    CHECK(rig.game(rig.host({{"game", "NIM"}}, 0))["setup"]["piles"] == Json{10, 10, 10});
    const Json swamp = rig.game(rig.host({{"game", "swamp"}}, 0));
    CHECK(swamp["setup"]["seats"] == Json::array({"human", "easy"}));
    CHECK(swamp["seats"][1]["holder"] == "computer");
}

TEST_CASE("a game that is malformed is 400, one against the rules 422, and neither is stored") {
    const auto [body, status] = GENERATE(table<std::string, int>({
        {"", 400},
        {"{", 400},
        {"[]", 400},
        {"\xFF\xFF\xFF", 400},
        {std::string(100, '[') + std::string(100, ']'), 400},
        {R"({"game":7})", 400},
        {R"({"game":"nim","setup":[]})", 400},
        {R"({"game":"nim","aids":"yes"})", 400},
        {R"({"game":"chess"})", 422},
        {R"({"game":"nim","setup":{"piles":[]}})", 422},
        {R"({"game":"nim","setup":{"piles":[32]}})", 422},
        {R"({"game":"nim","setup":{"piles":[-1]}})", 422},
        {R"({"game":"nim","setup":{"rule":"poker"}})", 422},
        {R"({"game":"swamp","setup":{"seats":["human"]}})", 422},
        {R"({"game":"swamp","setup":{"seats":["easy","easy"]}})", 422},
        {R"({"game":"swamp","setup":{"first":3}})", 422},
        {R"({"game":"swamp","setup":{"format":{"teams":true}}})", 422},
    }));
    CAPTURE(body);
    ServerRig rig;
    const Answer answer = rig.send({.method = "POST", .target = "/api/v1/games", .body = body});
    CHECK(answer.status == status);
    CHECK(answer.json.at("error") != "");
    CHECK(rig.archive->count() == 0);
}

TEST_CASE("an unknown path is 404, and a wrong method 405") {
    ServerRig rig;
    const Party party = rig.host(nim_game());
    for (const std::string& path : {std::string("/api"), std::string("/api/v2/games"), std::string("/api/v1/health/x"),
                                    party.path("/chat"), party.path("/moves/0")}) {
        CAPTURE(path);
        CHECK(rig.get(path).refusal() == "404 there is no such request");
    }
    CHECK(rig.get("/").status == 404);
    CHECK(rig.post("/").refusal() == "405 a page takes GET");
    CHECK(rig.get("/api/v1/games").refusal() == "405 this takes POST");
    CHECK(rig.get(party.path("/resign"), party.tokens.at(0)).refusal() == "405 this takes POST");
    CHECK(rig.post(party.path()).refusal() == "405 this takes GET");
    CHECK(rig.post("/api/v1/health").refusal() == "405 this takes GET");
    CHECK(rig.send({.method = "DELETE", .target = party.path()}).status == 405);
}

TEST_CASE("every deed needs a token of this very game") {
    ServerRig rig;
    const Party party = rig.host(nim_game());
    const Party other = rig.host(nim_game());
    const Json before = rig.game(party);
    for (const std::string deed :
         {"moves", "resign", "take-back", "consent", "reactions", "hand-over", "come-back", "rematch"}) {
        for (const std::string& token : {std::string(), other.tokens.at(0), party.tokens.at(0).substr(1)}) {
            CAPTURE(deed, token);
            const Answer answer = rig.post(party.path('/' + deed), at_ply(0, take(0, 1)), token);
            CHECK(answer.status == 401);
            CHECK(answer.headers.at("WWW-Authenticate") == "Bearer");
        }
        CHECK(rig.post("/api/v1/games/000000000/" + deed, {}, party.tokens.at(0)).status == 404);
    }
    CHECK(rig.get(party.path(), other.tokens.at(0)).status == 401);
    CHECK(rig.game(party) == before);
}

TEST_CASE("a token tells its seat") {
    ServerRig rig;
    const Party party = rig.host(nim_game());
    const std::string& token = party.tokens.at(1);
    CHECK(rig.get(party.path("/seat"), token).json == Json{{"seat", 1}});
    CHECK(rig.send({"GET", party.path("/seat"), "bearer  " + token}).status == 200);
    CHECK(rig.send({"GET", party.path("/seat"), "Basic " + token}).status == 401);
    CHECK(rig.get(party.path("/seat")).status == 401);
}

TEST_CASE("a code may be typed in lower case, with spaces, or with O for 0") {
    ServerRig rig;
    rig.archive->save(server::new_game("K0M2XP41C", "nim", Json::object(), false), 0, rig.now + 1h);
    for (const std::string typed : {"k0m2xp41c", "K0M%202XP%2041C", "KOM2XP41C", "kom-zxp-4lc"}) {
        CAPTURE(typed);
        CHECK(rig.game({typed})["code"] == "K0M2XP41C");
    }
    for (const std::string typed : {"K0M2XP41", "K0M2XP41CC", "K0M2XP41F", "%00", "%FF", "'%20OR%201=1"}) {
        CAPTURE(typed);
        CHECK(rig.get(Party{typed}.path()).refusal() == "404 no game has that code");
    }
}

TEST_CASE("the health check counts games and those who wait") {
    ServerRig rig;
    const Call waiting = rig.wait(rig.host(nim_game()), "wait=10");
    const Json health = rig.get("/api/v1/health").json;
    CHECK(health["status"] == "ok");
    CHECK(health["service"] == "drnim-server");
    CHECK(health["games"] == 1);
    CHECK(health["waiting"] == 1);
}

TEST_CASE("reactions come from a fixed set, and only the latest are kept") {
    ServerRig rig;
    const Party party = rig.host(nim_game());
    CHECK(rig.act(party, 0, "reactions", {{"reaction", "you smell"}}).status == 422);
    CHECK(rig.act(party, 0, "reactions").status == 400);
    CHECK(rig.must(party, 1, "reactions", {{"reaction", "wow"}})["reactions"] ==
          Json::parse(R"([{"number":3,"seat":1,"reaction":"wow"}])"));
    for (const online::Reaction reaction : online::all_reactions) {
        rig.pass(2s);
        rig.must(party, 0, "reactions", {{"reaction", key_of(reaction)}});
    }
    const Json kept = rig.game(party)["reactions"];
    CHECK(kept.size() == online::Sheet::most_remarks);
    CHECK(kept.front()["reaction"] == "hello");
    CHECK(kept.back()["reaction"] == "good-game");
}

TEST_CASE("a target may be a whole address, but must name a path") {
    ServerRig rig;
    CHECK(rig.get("http://example.org:8643/api/v1/health").json["status"] == "ok");
    CHECK(rig.get("api/v1/health").refusal() == "400 the request names no path");
}

TEST_CASE("a reaction that is not text is malformed") {
    ServerRig rig;
    CHECK(rig.act(rig.host(nim_game()), 0, "reactions", {{"reaction", 5}}).status == 400);
}
