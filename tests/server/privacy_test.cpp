#include "server/openings.hpp"

using namespace test;

TEST_CASE("a game is deleted so long after its last change") {
    ServerRig rig;
    Party party = rig.host(nim_game(), 0);
    std::chrono::days kept{1};
    SECTION("that nobody has joined") {}
    SECTION("that is unfinished") {
        rig.join(party);
        rig.pass(std::chrono::days(80));
        rig.play(party, take(0, 1));
        kept = std::chrono::days(90);
    }
    SECTION("that is over") {
        rig.join(party);
        rig.must(party, 0, "resign");
        kept = std::chrono::days(30);
    }
    rig.restart();
    rig.pass(kept - 10s);
    CHECK(rig.get(party.path()).status == 200);
    const Call waiting = rig.wait(party, "wait=10");
    rig.pass(10s);
    CHECK(waiting->status == 404);
    CHECK(rig.get(party.path()).status == 404);
    CHECK(rig.archive->count() == 0);
}

TEST_CASE("deleted games leave no nickname on disk and no move to a later game") {
    ServerRig rig;
    for (int count = 0; count < 3; ++count) {
        Party party = rig.host(nim_game(), 0);
        rig.join(party, "Rumpelstiltskin");
        rig.play(party, take(0, 1));
    }
    REQUIRE(rig.stored_bytes().find("Rumpelstiltskin") != std::string::npos);
    rig.pass(std::chrono::days(90));
    for (int beat = 0; beat < 3; ++beat) {
        rig.pass(20ms);
    }
    CHECK(rig.archive->count() == 0);
    CHECK(rig.stored_bytes().find("Rumpelstiltskin") == std::string::npos);
    CHECK(rig.game(rig.host(nim_game()))["moves"].empty());
}

TEST_CASE("a deleted game that a backup was reading leaves the disk once it is done") {
    ServerRig rig;
    Party party = rig.host(nim_game(), 0);
    rig.join(party, "Rumpelstiltskin");
    server::Database reader(rig.database(), server::Database::IfMissing::fail);
    reader.run_script("BEGIN; SELECT * FROM games");
    rig.pass(std::chrono::days(90));
    rig.pass(20ms);
    CHECK(rig.get(party.path()).status == 404);
    reader.run_script("COMMIT");
    rig.pass(10s);
    CHECK(rig.stored_bytes().find("Rumpelstiltskin") == std::string::npos);
    CHECK(rig.log.empty());
}

TEST_CASE("a token is told once, and is never stored or logged; nor is a claim or an address") {
    ServerRig rig;
    Party party = rig.host(nim_game(), 0);
    const std::string claim = "a-claim-of-some-length";
    party.tokens[0] = rig.post(party.path("/seats"), {{"name", "Rumpelstiltskin"}, {"claim", claim}}).json.at("token");
    rig.join(party);
    rig.answers.clear();

    rig.play(party, take(0, 1));
    rig.get(party.path("/seat"), party.tokens[0]);
    rig.get(party.path(), party.tokens[0] + "0");
    rig.get(Party{party.tokens[0]}.path(), party.tokens[0]);
    rig.act(party, 1, "moves", at_ply(1, take(0, 9)));
    rig.must(party, 1, "resign");
    rig.game({rig.must(party, 0, "rematch").at("rematch")});
    rig.archive->fault = FailingArchive::Fault::save;
    rig.act(party, 0, "reactions", {{"reaction", "oops"}});

    const std::string stored = rig.stored_bytes();
    REQUIRE(stored.find(party.code) != std::string::npos);
    CHECK(rig.log == "the disk is full\n");
    for (const std::string& secret : {party.tokens[0], party.tokens[1], claim, rig.address}) {
        CHECK(stored.find(secret) == std::string::npos);
        CHECK(rig.answers.find(secret) == std::string::npos);
    }
    // Nor is what is stored in a token's place told, or of any use.
    const server::Lock lock = rig.archive->load(party.code).value().locks.at(0);
    for (const std::string& part : {lock.salt, lock.hash}) {
        CHECK(rig.answers.find(part) == std::string::npos);
        CHECK(rig.get(party.path("/seat"), part).status == 401);
    }
}
