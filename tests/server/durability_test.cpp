#include "server/openings.hpp"

using namespace test;

TEST_CASE("after a restart people return in another order to their own seats") {
    ServerRig rig(roomy_limits());
    const Party party = rig.host(swamp_game(humans(3)), 3);
    const Json before = play_swamp_until(rig, party, swamp::Phase::play);
    rig.restart([&rig] { rig.now += 1h; });
    CHECK(rig.game(party) == before);
    for (const std::size_t seat : {2U, 0U, 1U}) {
        CHECK(rig.get(party.path("/seat"), party.tokens.at(seat)).json["seat"] == seat);
    }
    CHECK(rig.post(party.path("/seats"), {{"name", "Cy"}}).status == 409);
    CHECK(rig.act(party, 2, "moves", at_ply(18, "end_turn")).status == 409);
    CHECK(rig.act(party, 0, "moves", at_ply(18, "end_turn")).status == 200);
}

TEST_CASE("a computer that was thinking at a restart moves once someone waits for it") {
    ServerRig rig;
    rig.jobs.held = true;
    const Party party = rig.host(swamp_game({"human", "easy"}), 1);
    rig.restart();
    rig.jobs.held = false;
    const Call waiting = rig.wait(party, "after=0&wait=30");
    rig.pass(20ms);
    REQUIRE(waiting->status == 200);
    CHECK(waiting->json["moves"].size() == 6);
}

TEST_CASE("nobody hears of a move before it is committed") {
    ServerRig rig;
    const Party party = rig.host(nim_game());
    const std::vector calls{rig.wait(party, "wait=30"), rig.begin_act(party, 0, "moves", at_ply(0, take(0, 1))),
                            rig.begin_act(party, 0, "moves", at_ply(0, take(0, 1))),
                            rig.begin({.method = "GET", .target = party.path()})};
    rig.restart();
    for (const Call& call : calls) {
        CHECK(call->status == 0);
    }
    CHECK(rig.game(party)["moves"].empty());
}

TEST_CASE("when the archive fails, nothing that came together is acknowledged, told or kept") {
    using Fault = FailingArchive::Fault;
    const Fault fault = GENERATE(Fault::load, Fault::save, Fault::commit, Fault::erase);
    CAPTURE(fault);
    ServerRig rig;
    const Party party = rig.host(nim_game());
    const Party other = rig.host(nim_game());
    const Call waiting = rig.wait(party, "wait=30");

    std::vector calls{rig.begin_act(party, 0, "moves", at_ply(0, take(0, 3))),
                      rig.begin({.method = "GET", .target = party.path()}),
                      rig.begin({.method = "POST", .target = "/api/v1/games", .body = nim_game().dump()})};
    rig.archive->fault = fault;
    if (fault != Fault::erase) {
        calls.push_back(rig.begin_act(other, 0, "moves", at_ply(0, take(0, 3))));
    }
    rig.pass(10s);
    for (const Call& call : calls) {
        CHECK(call->refusal() == "503 the server cannot store games just now; try again soon");
    }
    CHECK(waiting->status != 200);

    rig.archive->fault = Fault::none;
    CHECK(rig.archive->count() == 2);
    CHECK(rig.game(other)["moves"].empty());
    // This would be illegal if the lost move were still remembered.
    rig.play(party, take(0, 1));
    rig.restart();
    CHECK(rig.game(party)["moves"] == Json::array({take(0, 1)}));
}

TEST_CASE("a failing archive is logged once, and fails the health check for a while") {
    ServerRig rig;
    rig.archive->fault = FailingArchive::Fault::save;
    CHECK(rig.post("/api/v1/games", nim_game()).status == 503);
    rig.pass(9s);
    CHECK(rig.post("/api/v1/games", nim_game()).status == 503);
    CHECK(rig.log == "the disk is full\n");
    rig.pass(9s);
    CHECK(rig.get("/api/v1/health").status == 503);
    rig.pass(1s);
    CHECK(rig.get("/api/v1/health").status == 200);
}

TEST_CASE("a damaged row is logged, and is not blamed on whoever asks for it") {
    ServerRig rig;
    const Party party = rig.host(nim_game());
    rig.restart([&rig] {
        server::Database(rig.database(), server::Database::IfMissing::fail).run("UPDATE games SET state = '{}'");
    });
    CHECK(rig.get(party.path()).status == 503);
    CHECK(rig.log.starts_with("a stored row is damaged"));
}

TEST_CASE("a computer's turn that could not be stored is played again") {
    ServerRig rig;
    rig.jobs.held = true;
    const Party party = rig.host(swamp_game({"human", "easy"}), 1);
    const Call waiting = rig.wait(party, "after=0&wait=30");
    rig.jobs.held = false;
    rig.archive->fault = FailingArchive::Fault::commit;
    rig.pass(20ms);
    CHECK(waiting->status == 503);
    rig.archive->fault = FailingArchive::Fault::none;
    CHECK(play_swamp_until(rig, party, swamp::Phase::play)["moves"].size() == 12);
}
