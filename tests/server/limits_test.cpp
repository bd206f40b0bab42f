#include "server/openings.hpp"

using namespace test;

TEST_CASE("an address has so many requests, which come back with time") {
    ServerRig rig({.requests = {2, 3}});
    for (int count = 0; count < 3; ++count) {
        CHECK(rig.get("/api/v1/health").status == 200);
    }
    const Answer refused = rig.get("/api/v1/health");
    CHECK(refused.refusal() == "429 this address has sent too many requests; wait a little");
    CHECK(refused.headers.contains("Retry-After"));
    CHECK(rig.get("/page").status == 404);
    rig.pass(500ms);
    CHECK(rig.get("/api/v1/health").status == 200);
    CHECK(rig.get("/api/v1/health").status == 429);
    rig.address = "192.0.2.2";
    CHECK(rig.get("/api/v1/health").status == 200);
}

TEST_CASE("tidying forgives no debt") {
    ServerRig rig({.requests = {0.01, 1}});
    CHECK(rig.get("/api/v1/health").status == 200);
    rig.pass(60s);
    CHECK(rig.get("/api/v1/health").status == 429);
}

TEST_CASE("a long game costs more of an address's requests") {
    ServerRig rig({.requests = {1, 10}});
    server::HostedGame game = server::new_game("K0M2XP41C", "swamp", Json::object(), false);
    game.moves.assign(2000, {0, R"("end_turn")"});
    rig.archive->save(game, 0, rig.now + 1h);
    CHECK(rig.get(Party{game.code}.path()).status == 200);
    CHECK(rig.get(Party{game.code}.path()).status == 200);
    CHECK(rig.get(Party{game.code}.path()).status == 429);
}

TEST_CASE("pages are counted apart from the API") {
    ServerRig rig({.pages = {1, 1}});
    CHECK(rig.get("/page").status == 404);
    CHECK(rig.get("/page").status == 429);
    CHECK(rig.get("/api/v1/health").status == 200);
}

TEST_CASE("an address starts so many games, rematches among them") {
    ServerRig rig({.new_games = {0.1, 1}});
    const Party party = rig.host(nim_game());
    rig.must(party, 0, "resign");
    CHECK(rig.post("/api/v1/games", nim_game()).refusal() ==
          "429 this address has started too many games; wait a little");
    CHECK(rig.act(party, 0, "rematch").status == 429);
    CHECK(rig.game(party)["rematch"].is_null());
    CHECK(rig.archive->count() == 1);
    rig.pass(10s);
    CHECK(rig.act(party, 0, "rematch").status == 200);
}

TEST_CASE("after too many wrong guesses a right one looks the same, but seated players play on") {
    ServerRig rig({.wrong_guesses = {0.1, 2}});
    const Party party = rig.host(nim_game());
    CHECK(rig.get("/api/v1/games/000000000").status == 404);
    CHECK(rig.get(party.path(), "wrong").status == 401);
    const Answer wrong = rig.get("/api/v1/games/000000001");
    CHECK(wrong.status == 429);
    CHECK(rig.get(party.path()).refusal() == wrong.refusal());
    CHECK(rig.post(party.path("/seats"), {{"name", "Cy"}}).refusal() == wrong.refusal());
    CHECK(rig.act(party, 0, "moves", at_ply(0, take(0, 1))).status == 200);
    rig.pass(10s);
    CHECK(rig.get(party.path()).status == 200);
}

TEST_CASE("so many may wait from an address, and so many in all") {
    ServerRig rig({.waiting_an_address = 2, .waiting = 3});
    const Party party = rig.host(nim_game());
    std::vector calls{rig.wait(party, "wait=9"), rig.wait(party, "wait=9")};
    CHECK(rig.wait(party, "wait=9")->refusal() == "429 too many requests from this address are waiting");
    rig.address = "192.0.2.2";
    calls.push_back(rig.wait(party, "wait=9"));
    CHECK(rig.wait(party, "wait=9")->refusal() == "503 too many players are waiting; try again soon");
    rig.play(party, take(0, 1));
    for (const Call& call : calls) {
        CHECK(call->status == 200);
    }
    CHECK(rig.wait(party, "wait=9")->status == 0);
}

TEST_CASE("each seat has so many reactions") {
    ServerRig rig({.reactions = {0.5, 1}});
    const Party party = rig.host(nim_game());
    const Json hello{{"reaction", "hello"}};
    rig.must(party, 0, "reactions", hello);
    CHECK(rig.act(party, 0, "reactions", hello).status == 429);
    CHECK(rig.must(party, 1, "reactions", hello)["reactions"].size() == 2);
    rig.pass(2s);
    CHECK(rig.act(party, 0, "reactions", hello).status == 200);
}

TEST_CASE("all addresses together have so many requests, and the health check is not among them") {
    ServerRig rig({.all_requests = {1, 1}});
    const Party party = rig.host(nim_game(), 0);
    rig.address = "192.0.2.2";
    CHECK(rig.get(party.path()).refusal() == "503 the server is busy; try again soon");
    CHECK(rig.get("/api/v1/health").status == 200);
    rig.pass(1s);
    CHECK(rig.get(party.path()).status == 200);
}

TEST_CASE("a full server starts no game until one expires, and its games go on") {
    ServerRig rig({.games = 2});
    const Party party = rig.host(nim_game());
    rig.host(nim_game(), 0);
    rig.restart();
    CHECK(rig.post("/api/v1/games", nim_game()).refusal() == "503 the server has no room for another game");
    rig.must(party, 0, "resign");
    CHECK(rig.act(party, 0, "rematch").status == 503);
    rig.pass(24h);
    CHECK(rig.post("/api/v1/games", nim_game()).status == 201);
}

TEST_CASE("a batch has so many moves") {
    ServerRig rig({.moves_at_once = 5});
    const Party party = rig.host(swamp_game(humans(2)));
    Json turn = swamp_turn(rig.game(party));
    CHECK(rig.act(party, 1, "moves", at_ply(0, turn)).refusal() == "400 \"moves\" must hold from 1 to 5 moves");
    turn.erase(5);
    CHECK(rig.act(party, 1, "moves", at_ply(0, turn)).status == 200);
}

TEST_CASE("games that do not all fit in memory are judged as well") {
    ServerRig rig({.remembered_moves = 1});
    const std::array parties{rig.host(nim_game()), rig.host(nim_game())};
    for (const Party& party : parties) {
        rig.play(party, take(0, 3));
    }
    for (const Party& party : parties) {
        CHECK(rig.act(party, 1, "moves", at_ply(1, take(0, 1))).status == 422);
        CHECK(rig.act(party, 1, "moves", at_ply(1, take(1, 1))).status == 200);
    }
}

TEST_CASE("computers think one at a time, on one thread, for the time allowed") {
    struct NotedJobs : TestJobs {
        std::unique_ptr<Job> start(Work work, std::string question) override {
            efforts.push_back(Json::parse(question).at("effort"));
            return TestJobs::start(work, std::move(question));
        }
        std::vector<Json> efforts;
    } jobs;
    jobs.held = true;
    ServerRig rig;
    rig.service.emplace(server::Service::Surroundings{*rig.archive, jobs, [&rig] { return rig.now; }, nullptr},
                        server::Limits{.thinking = 7ms});
    const std::array parties{rig.host(swamp_game({"human", "hard"}), 1), rig.host(swamp_game({"human", "hard"}), 1)};
    REQUIRE(jobs.efforts.size() == 1);
    CHECK(jobs.efforts[0] == Json{{"ms", 7}, {"threads", 1}});
    jobs.held = false;
    rig.pass(1s);
    rig.pass(1s);
    CHECK(jobs.efforts.size() == 2);
    for (const Party& party : parties) {
        CHECK(rig.game(party)["to_move"] == 0);
    }
}

TEST_CASE("forty pupils behind one address are within the usual limits") {
    constexpr std::size_t pupils = 40;
    constexpr int files_of_a_page = 100;
    ServerRig rig;
    // All in the same instant, they load the page, mistype a code twice, and each start a game.
    std::vector<Party> parties;
    for (std::size_t pupil = 0; pupil < pupils; ++pupil) {
        for (int file = 0; file < files_of_a_page; ++file) {
            REQUIRE(rig.get("/file").status == 404);
        }
        REQUIRE(rig.get("/api/v1/games/000000000").status == 404);
        REQUIRE(rig.get("/api/v1/games/00000000").status == 404);
        parties.push_back(rig.host(nim_game({{"piles", {31, 31}}}), 1));
    }
    // They pair off, and every pair moves once a second, with both waiting for news and the teacher watching.
    parties.resize(pupils / 2);
    for (Party& party : parties) {
        rig.join(party);
    }
    for (std::size_t ply = 0; ply < 62; ++ply) {
        std::vector<Call> calls;
        for (const Party& party : parties) {
            for (const std::string& token : {party.tokens.at(0), party.tokens.at(1), std::string()}) {
                calls.push_back(rig.wait(party, "wait=50", token));
            }
        }
        for (const Party& party : parties) {
            calls.push_back(rig.begin_act(party, ply % 2, "moves", at_ply(ply, take(ply < 31 ? 0 : 1, 1))));
        }
        rig.pass(1s);
        for (const Call& call : calls) {
            REQUIRE(call->refusal() == "200 ");
        }
    }
    for (const Party& party : parties) {
        CHECK(rig.act(party, 0, "rematch").status == 200);
    }
}
