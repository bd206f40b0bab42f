#include "table/distant_rig.hpp"

using Fate = TestNetwork::Fate;
using Happened = online::Happening::Kind;

FOR_BOTH_GAMES("Two devices and a watcher see the same whole game") {
    TestServer server;
    const online::Ticket invitation =
        server.host(TestType::api_name, TestType::setup_json(Samples<TestType>::people()));
    Device<TestType> ann(server);
    Device<TestType> bo(server);
    Device<TestType> watcher(server);
    ann.enter(server.sit(invitation, "Ann"));
    bo.enter(server.sit(invitation, "Bo"));
    watcher.enter(invitation);
    while (ann.table->to_move()) {
        ann.wait(0.3);
        CHECK_FALSE((ann.is_to_move() && bo.is_to_move()));
        ann.play_turn();
        ann.wait(0.3);
        bo.wait(0.3);
        bo.play_turn();
        bo.wait(0.3);
        watcher.wait(0.3);
        CHECK_FALSE(watcher.is_to_move());
    }
    CHECK(ann.heard(Happened::joined) == 1);
    for (Device<TestType>* device : {&ann, &bo, &watcher}) {
        device->wait(0.5);
        CHECK(device->moves() == ann.moves());
        CHECK(core::Json(device->table->standing().outcome.winners) == server.game(invitation).at("winners"));
        CHECK(device->table->library().list().finished.size() == 1);
    }
}

FOR_BOTH_GAMES("A move counts once, whether it or its answer is lost, and also after a kill") {
    Duel<TestType> duel;
    const Fate fate = GENERATE(Fate::request_lost, Fate::answer_lost, Fate::hangs);
    const bool is_killed = GENERATE(false, true);
    duel.ann.network.kill_connections();
    duel.ann.network.fate = always(fate);
    duel.ann.move();
    const auto made = duel.ann.moves();
    duel.ann.wait(10);
    CHECK(duel.ann.health() == online::Health::lost);
    CHECK(duel.ann.table->standing().has_unsent);
    if (is_killed) {
        duel.ann.relaunch();
    }
    duel.ann.network.fate = always(Fate::arrives);
    duel.ann.wait(15);
    CHECK(duel.bo.match().moves() == made);
    CHECK(duel.ann.moves() == made);
    CHECK(duel.ann.health() == online::Health::fine);
    CHECK_FALSE(duel.ann.table->standing().has_unsent);
}

FOR_BOTH_GAMES("A connection that died in silence is found out, and at once on waking") {
    Duel<TestType> duel;
    duel.ann.play_turn();
    duel.ann.wait(1);
    duel.ann.network.kill_connections();
    REQUIRE(duel.bo.play_turn());
    duel.ann.wait(1);
    REQUIRE_FALSE(duel.ann.is_to_move());
    if (GENERATE(true, false)) {
        duel.ann.table->link()->revive();
        duel.ann.wait(0.2);
    } else {
        duel.ann.wait(35);
    }
    CHECK(duel.ann.is_to_move());
}

FOR_BOTH_GAMES("Nobody moves for a distant seat, undoes by themselves, or restarts") {
    Duel<TestType> duel(true);
    duel.ann.play_turn();
    const auto made = duel.ann.moves();
    CHECK_THROWS_WITH(duel.ann.move(), "it is not your turn");
    CHECK_FALSE(duel.ann.table->undo());
    duel.ann.table->restart(Samples<TestType>::people());
    CHECK(duel.ann.moves() == made);
}

FOR_BOTH_GAMES("A game that is left is still sent, and saved games are asked after") {
    Duel<TestType> duel;
    const std::string id = duel.ann.table->id();
    duel.ann.play_turn();
    duel.ann.table->leave();
    duel.ann.wait(1);
    CHECK_FALSE(duel.ann.table->is_listening());
    REQUIRE(duel.bo.play_turn());
    CHECK_FALSE(table::standing_of(duel.ann.table->peek(id).value()).is_own_turn);
    duel.ann.table->check_saved_games();
    if (GENERATE(false, true)) {
        duel.ann.table->library().erase(id);
        duel.ann.wait(1);
        CHECK_FALSE(duel.ann.table->peek(id));
    } else {
        duel.ann.wait(1);
        CHECK(table::standing_of(duel.ann.table->peek(id).value()).is_own_turn);
    }
    CHECK_FALSE(duel.ann.table->is_listening());
}

FOR_BOTH_GAMES("One seat on two devices: the first move wins, and the other is told") {
    Duel<TestType> duel;
    Device<TestType> phone(duel.server);
    phone.random = core::Random(5);
    phone.enter(duel.ticket);
    duel.ann.network.kill_connections();
    if constexpr (std::is_same_v<TestType, swamp::Game>) {
        duel.ann.table->submit(swamp::EndTurn{});
    }
    duel.ann.play_turn();
    phone.play_turn();
    REQUIRE(phone.moves() != duel.ann.moves());
    phone.wait(1);
    duel.ann.wait(1);
    CHECK(duel.ann.heard(Happened::move_refused) == 1);
    CHECK(duel.ann.moves() == phone.moves());
}

FOR_BOTH_GAMES("A distant game that is open in two windows is kept once") {
    Duel<TestType> duel;
    table::Table<TestType> second(duel.ann.store, duel.ann.jobs, "game", {}, &duel.ann.network);
    REQUIRE(second.resume());
    duel.ann.play_turn();
    duel.ann.wait(1);
    duel.bo.play_turn();
    second.correspond(0);
    duel.ann.wait(1);
    CHECK(second.match().moves() == duel.ann.moves());
    CHECK(second.library().list().unfinished.size() == 1);
    CHECK(duel.ann.store.take_notices().empty());
}

FOR_BOTH_GAMES("A move that was taken back stays so, though a copy of it comes late") {
    Duel<TestType> duel;
    const auto before = duel.ann.moves();
    duel.ann.network.fate = always(Fate::repeated_late);
    duel.ann.play_turn();
    duel.ann.table->ask_to_take_back(std::nullopt);
    duel.ann.wait(1);
    REQUIRE(duel.bo.act("/consent", {{"agree", true}}) == 200);
    duel.ann.network.deliver_late();
    duel.ann.wait(1);
    CHECK(duel.ann.moves() == before);
    CHECK(duel.bo.match().moves() == before);
    CHECK(duel.bo.game().at("take_back").is_null());
    CHECK(duel.ann.heard(Happened::taken_back) == 1);
    CHECK(duel.ann.heard(Happened::moves_lost) == 0);
}

FOR_BOTH_GAMES("A resignation out of turn ends the game, and shelves it") {
    Duel<TestType> duel;
    REQUIRE(duel.bo.act("/resign") == 200);
    duel.ann.wait(1);
    CHECK(duel.ann.table->standing().outcome.winners == std::vector{duel.ticket.seat.value()});
    CHECK_FALSE(duel.ann.table->to_move());
    CHECK_FALSE(duel.ann.table->can_resume());
}

FOR_BOTH_GAMES("A distant game that is played on from is a game at one screen") {
    Duel<TestType> duel;
    const auto made = duel.ann.moves();
    const std::size_t seat = duel.ticket.seat.value();
    duel.ann.table->start(table::Record<TestType>(duel.ann.table->record()));
    CHECK(duel.ann.table->membership() == nullptr);
    CHECK(duel.ann.table->match().setup() == Samples<TestType>::people());
    CHECK(duel.ann.moves() == made);
    CHECK(TestType::seat_to_move(duel.ann.table->match(), made.size()) == seat);
}

TEST_CASE("A turn that puts out the last rival who has not resigned ends there") {
    swamp::Setup setup{.seats = {std::nullopt, std::nullopt, std::nullopt}};
    swamp::Match match(setup);
    swamp::Match ahead = match;
    std::vector<swamp::Move> turn;
    // Until a turn puts someone out before its last move.
    while (swamp::Game::sides_in_play(ahead).size() == 3) {
        std::ranges::for_each(turn, [&match](const swamp::Move& move) { match.play(move); });
        if (match.state().is_over() || swamp::Game::sides_in_play(match).size() < 3) {
            ++setup.seed;
            match = swamp::Match(setup);
        }
        turn = swamp::plan(match, swamp::Strength::medium, {}, 1);
        ahead = match;
        std::for_each(turn.begin(), turn.end() - 1, [&ahead](const swamp::Move& move) { ahead.play(move); });
    }
    const std::size_t seat = swamp::Game::seat_to_move(match, match.moves().size());
    core::Json game = table::match_json<swamp::Game>(match);
    game["seats"] = std::vector<core::Json>(3, {{"holder", "person"}, {"name", "Bo"}});
    for (const std::vector<std::size_t>& side : swamp::Game::sides_in_play(ahead)) {
        game["seats"][side.front()]["resigned"] = side.front() != seat;
    }
    MemoryStorage storage;
    Copy<swamp::Game> copy(storage);
    copy.table.enter({TestServer::address, "K0M2XP49C", std::string(32, 'a'), seat}, game);
    copy.table.submit(turn);
    CHECK(copy.table.standing().outcome.winners == std::vector{seat});
    CHECK(copy.moves().size() < match.moves().size() + turn.size());
}

TEST_CASE("A distant game opens as it was saved, with its unsent move") {
    MemoryStorage storage;
    storage.write("game/games/1-0.json", core::read_file("tests/samples/online/game.json"));
    Copy<nim::Game> copy(storage);
    REQUIRE(copy.table.resume());
    const online::Membership& member = *copy.table.membership();
    CHECK(member.ticket == online::Ticket{TestServer::address, "K0M2XP49C", std::string(32, 'a'), 1});
    CHECK(member.sheet.seats.front().name == "Zoë");
    CHECK(copy.table.match().mover_at(1) == nim::Side::player);
    // Its line is the same from either seat.
    CHECK(copy.table.line_of(copy.table.match()) == "drnim 3-4-5 human seed0: 2 from 1, 1 from 2");
    CHECK(table::unsent_moves(copy.table.record()).value().body ==
          R"({"moves":[{"pile":1,"take":1}],"ply":1,"take_backs":0})");
}

FOR_BOTH_GAMES("No move is lost or doubled while requests, devices and the server all fail") {
    const std::uint64_t seed = GENERATE(1U, 2U, 3U);
    core::Random random(seed);
    TestServer server;
    const online::Ticket invitation =
        server.host(TestType::api_name, TestType::setup_json(Samples<TestType>::people(seed)));
    std::array<Device<TestType>, 2> devices{Device<TestType>(server), Device<TestType>(server)};
    for (Device<TestType>& device : devices) {
        device.enter(server.sit(invitation, "Ann"));
        device.network.be_unreliable(random.next());
    }
    std::vector<typename TestType::Move> made;
    for (int step = 0; step < 1500 && made.size() < 80; ++step) {
        Device<TestType>& device = devices.at(random.below(2));
        if (const std::uint64_t roll = random.below(30); roll == 0) {
            server.restart();
        } else if (roll == 1) {
            device.relaunch();
        } else if (roll == 2) {
            device.network.deliver_late();
        } else if (device.is_to_move() && roll < 20) {
            device.move();
            made.push_back(device.moves().back());
        }
        device.wait(static_cast<double>(random.below(4)));
    }
    for (Device<TestType>* device : {&devices[0], &devices[1], &devices[0]}) {
        device->network.fate = always(Fate::arrives);
        device->wait(60);
    }
    CHECK(made.size() > 15);
    CHECK(devices[0].moves() == made);
    CHECK(devices[1].moves() == made);
    CHECK(server.game(invitation).at("moves").size() == made.size());
}
