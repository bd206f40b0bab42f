#include "server/openings.hpp"

using namespace test;

TEST_CASE("a wait ends with the next move in its own game, for everyone who waits") {
    ServerRig rig;
    const Party party = rig.host(nim_game());
    const Call player = rig.wait(party, "after=0&wait=30", party.tokens.at(1));
    const Call watcher = rig.wait(party, "wait=30");
    rig.play(rig.host(nim_game()), take(0, 1));
    rig.act(party, 0, "moves", at_ply(0, take(0, 9)));
    CHECK(player->status == 0);
    const Json game = rig.play(party, take(0, 1));
    CHECK(player->json == game);
    CHECK(watcher->json == game);
}

TEST_CASE("a wait ends with any other change, but not with a repeat") {
    ServerRig rig;
    Party party = rig.host(nim_game(), 1);
    const Call for_company = rig.wait(party, "after=0&wait=30");
    rig.join(party, "Bo");
    REQUIRE(for_company->status == 200);
    CHECK(for_company->json["seats"][1]["name"] == "Bo");

    rig.play(party, take(0, 1));
    const Call for_more = rig.wait(party, "after=1&wait=30");
    rig.must(party, 0, "moves", at_ply(0, take(0, 1)));
    CHECK(for_more->status == 0);
    CHECK(rig.must(party, 1, "resign") == for_more->json);
}

TEST_CASE("news that came between two waits is told at once") {
    ServerRig rig;
    const Party party = rig.host(nim_game());
    rig.play(party, take(0, 1));
    CHECK(rig.wait(party, "after=0&wait=30")->status == 200);
    CHECK(rig.wait(party, "after=1&revision=3&wait=30")->status == 0);
    rig.must(party, 0, "take-back");
    CHECK(rig.wait(party, "after=1&revision=3&wait=30")->status == 200);
    CHECK(rig.wait(party, "revision=99&wait=30")->status == 200);
    CHECK(rig.wait(party, "after=1")->status == 200);
}

TEST_CASE("a wait that comes together with a move that it knows of goes on") {
    ServerRig rig;
    const Party party = rig.host(nim_game());
    const Call earlier = rig.wait(party, "after=0&wait=30");
    rig.begin_act(party, 0, "moves", at_ply(0, take(0, 1)));
    const Call later = rig.wait(party, "after=1&wait=30");
    CHECK(earlier->status == 200);
    CHECK(later->status == 0);
}

TEST_CASE("a wait ends when its time is up, and at the latest after the longest wait") {
    const auto [query, seconds] = GENERATE(table<std::string, int>({{"wait=5", 5}, {"wait=18446744073709551615", 50}}));
    ServerRig rig;
    const Party party = rig.host(nim_game());
    const Call call = rig.wait(party, query);
    rig.pass(std::chrono::seconds(seconds) - 1ms);
    CHECK(call->status == 0);
    rig.pass(1ms);
    CHECK(call->json == rig.game(party));
}

TEST_CASE("a query that is no number is refused") {
    ServerRig rig;
    CHECK(rig.wait(rig.host(nim_game()), GENERATE("wait=soon", "after=-1", "revision=", "wait=%FF"))->status == 400);
}

TEST_CASE("whoever hangs up gives up their place and is not answered") {
    ServerRig rig({.waiting_an_address = 1});
    const Party party = rig.host(nim_game());
    Call gone = rig.wait(party, "wait=30");
    gone.hold.reset();
    const Call next = rig.wait(party, "wait=30");
    rig.play(party, take(0, 1));
    CHECK(gone->status == 0);
    CHECK(next->status == 200);
}

TEST_CASE("a server that stops finishes what it was doing, and tells those who wait") {
    ServerRig rig;
    const Call waiting = rig.wait(rig.host(nim_game()), "wait=30");
    const Call move = rig.begin_act(rig.host(nim_game()), 0, "moves", at_ply(0, take(0, 1)));
    rig.service->close();
    CHECK(move->status == 200);
    CHECK(waiting->refusal() == "503 the server is stopping; try again soon");
}
