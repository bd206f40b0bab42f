#include "server/openings.hpp"

using namespace test;

TEST_CASE("of two, whoever resigns loses at once, in turn or not") {
    const std::size_t seat = GENERATE(0U, 1U);
    ServerRig rig;
    const Party party = rig.host(GENERATE(nim_game(), swamp_game(humans(2))));
    const Json end = rig.must(party, seat, "resign");
    CHECK(end["seats"][seat]["resigned"] == true);
    CHECK(end["to_move"].is_null());
    CHECK(end["winners"] == Json::array({1 - seat}));
    CHECK(end["moves"].empty());
    CHECK(rig.must(party, seat, "resign") == end);
    CHECK(rig.act(party, 1 - seat, "resign").refusal() == "409 the game is over");
}

TEST_CASE("of three, whoever resigns out of turn leaves when their turn comes") {
    ServerRig rig;
    const Party party = rig.host(swamp_game(humans(3)), 3);
    const std::size_t second =
        index_of(swamp_match(play_swamp_until(rig, party, swamp::Phase::play)).seat_of(swamp::Player{1}));
    CHECK(rig.must(party, second, "resign")["to_move"] == 0);
    CHECK(rig.act(party, second, "moves", at_ply(18, "end_turn")).refusal() == "409 you have resigned");

    const Json game = rig.play(party, "end_turn");
    CHECK(game["moves"].back() == "resign");
    CHECK(game["to_move"] == 3 - second);
    CHECK(rig.must(party, 0, "resign")["winners"] == Json::array({3 - second}));
}

TEST_CASE("the server sets up for someone who resigns during the setup, and then resigns for them") {
    const std::size_t seat = GENERATE(0U, 1U, 2U);
    ServerRig rig(roomy_limits());
    const Party party = rig.host(swamp_game(humans(3)), 3);
    CHECK(rig.must(party, seat, "resign")["winners"].empty());
    play_swamp_until(rig, party, swamp::Phase::play);
    rig.play(party, "end_turn");
    const Json game = rig.play(party, "end_turn");
    CHECK(std::ranges::count(game["moves"], Json("resign")) == 1);
    CHECK(swamp::Game::sides_in_play(swamp_match(game)).size() == 2);
    CHECK(game["to_move"] != seat);
    CHECK(game["winners"].empty());
}

TEST_CASE("a resignation gives the game to the other team") {
    ServerRig rig;
    const Party party = rig.host(swamp_game(humans(4), {{"format", {{"teams", true}}}}), 4);
    if (GENERATE(false, true)) {
        play_swamp_until(rig, party, swamp::Phase::play);
    }
    CHECK(rig.must(party, 3, "resign")["winners"] == Json{0, 2});
}

TEST_CASE("a computer's turn ends early if it puts out the last player who has not resigned") {
    ServerRig rig(roomy_limits());
    const Party party = rig.host(swamp_game({"human", "human", "medium"}, {{"seed", 4}}));
    Json game = play_swamp_until(rig, party, swamp::Phase::play);
    rig.jobs.held = true;
    // The people wait until the computer is about to put one of them out, with moves to spare.
    std::optional<std::size_t> victim;
    while (!victim) {
        game = rig.game(party);
        REQUIRE(game["to_move"].is_number());
        if (game["to_move"] != 2) {
            rig.play(party, "end_turn");
            continue;
        }
        swamp::Match match = swamp_match(game);
        std::vector<swamp::Move> turn = swamp::Game::plan(match, {}, std::atomic<bool>(false));
        turn.pop_back();
        for (const swamp::Move& move : turn) {
            match.play(move);
        }
        if (const auto sides = swamp::Game::sides_in_play(match); sides.size() == 2) {
            victim = 1 - sides.front().front();
            rig.must(party, 1 - *victim, "resign");
        }
        rig.jobs.held = false;
        rig.pass(1s);
        rig.jobs.held = true;
    }
    CHECK(rig.game(party)["winners"] == Json::array({2}));
    CHECK(rig.log.empty());
}
