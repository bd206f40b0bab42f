#include "both_games/online_rig.hpp"

IN_BOTH_GAMES("One invites, the other joins by the spoken code, and they play a game and a rematch") {
    TestServer server;
    Online<TestType> ann(server);
    ann.choose("online");
    check_layout(ann);
    ann.choose("invite");
    REQUIRE(ann.scene() == "server");
    CHECK(ann.wire.calls.empty());
    check_layout(ann);
    ann.type("games.example.org");
    ann.choose("connect");
    REQUIRE(ann.scene() == TestType::form);
    check_layout(ann);
    if constexpr (!Online<TestType>::is_nim) {
        ann.app().setup = swamp::Game::read_setup(ann.setup());
    }
    ann.choose("start");
    ann.choose("invite");
    CHECK(ann.shows("Write a nickname first"));
    check_layout(ann);
    ann.type("Ann");
    ann.choose("invite");
    REQUIRE(ann.scene() == "seats");
    const std::string code = online::spaced(ann.member().ticket.code);
    CHECK(ann.shows(code));
    ann.choose("copy-link");
    CHECK(ann.clipboard.content == online::invitation_link(TestType::Game::key, ann.member().ticket));
    ann.own_words += " " + code;
    ann.wait(10);
    check_layout(ann);

    Online<TestType> bo(server);
    bo.launch("--server games.example.org");
    bo.choose("online");
    std::string spoken = core::lower_case(code);
    std::ranges::replace(spoken, '0', 'O');
    bo.write("code", spoken);
    bo.own_words += " " + code;
    bo.key("Enter");
    REQUIRE(bo.shows("Ann"));
    check_layout(bo);
    bo.type("Bo");
    bo.key("Enter");
    bo.wait(0.5);
    REQUIRE(bo.scene() == "play");
    CHECK(ann.shows("Bo has joined!"));
    REQUIRE(ann.scene() == "play");
    CHECK(ann.member().sheet.seats[0].picture != ann.member().sheet.seats[1].picture);

    while (ann.play_turn() | bo.play_turn() | ann.play_turn()) {
    }
    ann.wait(8);
    bo.wait(8);
    REQUIRE((ann.scene() == "result" && bo.scene() == "result"));
    CHECK(ann.match().moves() == bo.match().moves());
    const bool has_ann_won = server.game(ann.member().ticket).at("winners") == core::Json{0};
    CHECK((ann.shows("YOU WIN") || ann.shows("You win")) == has_ann_won);
    CHECK((bo.shows("YOU WIN") || bo.shows("You win")) == !has_ann_won);
    check_layout(bo);

    const std::size_t first = TestType::Game::seat_to_move(ann.match(), 0);
    ann.choose("rematch");
    CHECK_FALSE(ann.shows("on offer"));
    CHECK(bo.shows("Join the rematch"));
    bo.choose("rematch");
    REQUIRE((ann.scene() == "play" && bo.scene() == "play"));
    CHECK(online::spaced(ann.member().ticket.code) != code);
    CHECK(ann.member().ticket.code == bo.member().ticket.code);
    CHECK(TestType::Game::seat_to_move(bo.match(), 0) == 1 - first);

    ann.launch();
    ann.choose("online");
    ann.choose("invite");
    CHECK(ann.scene() == TestType::form);
}

IN_BOTH_GAMES("Nothing touches the network in a game at one screen") {
    TestServer server;
    Online<TestType> rig(server);
    rig.launch(std::string("--server games.example.org ") + TestType::long_game);
    REQUIRE(rig.move());
    rig.launch();
    rig.choose("my-games");
    rig.key("Esc");
    rig.choose("online");
    rig.wait(30);
    CHECK(rig.wire.calls.empty());
}

IN_BOTH_GAMES("A failure to join names its cause") {
    TestServer server;
    Online<TestType> rig(server);
    const online::Ticket invitation = server.host(TestType::Game::api_name, rig.setup());
    const auto complains = [&rig](const online::Ticket& ticket, std::string_view words) {
        rig.follow(ticket);
        rig.wait(2);
        return rig.shows(words);
    };
    CHECK(complains({TestServer::address, "K7M2XP49C"}, "has no game with that code"));
    check_layout(rig);
    rig.choose("change-code");
    CHECK(rig.scene() == "online");
    CHECK(rig.focus() == "code");
    CHECK(rig.shows("K7M 2XP 49C"));
    CHECK(complains({"http://10.0.0.1", invitation.code}, "10.0.0.1 does not answer"));
    CHECK(complains({TestServer::address, invitation.code, std::string(32, '1')}, "not the key"));
    const online::Ticket other_game = server.host(rig.is_nim ? "swamp" : "nim", core::Json::object());
    CHECK(complains(other_game, rig.is_nim ? "Open Swamp" : "Open Dr. NIM"));
    rig.choose("copy-link");
    CHECK(rig.clipboard.content == online::invitation_link(rig.is_nim ? "swamp" : "drnim", other_game));
    rig.wire.tamper = [](const core::Network::Call&, core::Network::Answer& answer) {
        answer = {403, R"({"error": "Tell me where you live"})"};
    };
    CHECK(complains(invitation, "would not do that"));
    CHECK_FALSE(rig.shows("you live"));
    rig.wire.tamper = [](const core::Network::Call&, core::Network::Answer& answer) { answer = {200, "<html>"}; };
    CHECK(complains(invitation, "no server for these games"));
    rig.wire.tamper = nullptr;
    rig.choose("retry");
    CHECK(rig.has("sit"));
    CHECK(rig.app().table.library().list().unfinished.empty());
}

IN_BOTH_GAMES("A seat whose answer was lost is the same seat after a new start") {
    TestServer server;
    Online<TestType> rig(server);
    const online::Ticket invitation = server.host(TestType::Game::api_name, rig.setup());
    server.sit(invitation, "Bo");
    rig.wire.fate = only("/seats", TestNetwork::Fate::answer_lost);
    rig.sit(invitation, "Ann");
    REQUIRE(rig.scene() == "joining");
    rig.wire.fate = always(TestNetwork::Fate::arrives);
    for (int visit = 0; visit < 2; ++visit) {
        rig.follow(invitation);
        REQUIRE(rig.scene() == "play");
        CHECK(rig.member().ticket.seat == 1U);
        CHECK(rig.app().table.library().list().unfinished.size() == 1);
    }
}

IN_BOTH_GAMES("Whoever is too late for the last seat can watch") {
    TestServer server;
    Online<TestType> rig(server);
    const online::Ticket invitation = server.host(TestType::Game::api_name, rig.setup());
    FarFriend<typename TestType::Game> bo{server, server.sit(invitation, "Bo")};
    rig.follow(invitation);
    rig.type("Ann");
    FarFriend<typename TestType::Game> cy{server, server.sit(invitation, "Cy")};
    rig.choose("sit");
    CHECK(rig.shows("just taken the last seat"));
    rig.choose("watch");
    REQUIRE((bo.play_turn() || cy.play_turn()));
    CHECK_FALSE(rig.play_turn());
    CHECK(rig.match().moves() == bo.match().moves());
    CHECK(rig.shows("Waiting for"));
    rig.wait(10);
    check_layout(rig);
    rig.pad(ui::PadButton::start);
    CHECK_FALSE((rig.has("resign") || rig.has("react") || rig.has("restart")));
}

IN_BOTH_GAMES("A seat is carried to another device by its link") {
    Sitting<TestType> sitting;
    sitting.ann.from_menu("seats");
    sitting.ann.choose("carry");
    check_layout(sitting.ann);
    sitting.ann.choose("copy-link");
    Online<TestType> phone(sitting.server);
    phone.choose("online");
    phone.clipboard.content = sitting.ann.clipboard.content;
    phone.choose("paste");
    phone.choose("join");
    REQUIRE(phone.play_turn());
    sitting.ann.wait(1);
    CHECK(sitting.ann.match().moves() == phone.match().moves());
}

IN_BOTH_GAMES("Everyone leaves, the server restarts, and they return in another order") {
    TestServer server;
    Online<TestType> ann(server);
    Online<TestType> bo(server);
    const online::Ticket invitation = server.host(TestType::Game::api_name, ann.setup());
    ann.sit(invitation, "Ann");
    bo.sit(invitation, "Bo");
    ann.wait(1);
    REQUIRE((ann.play_turn() || bo.play_turn()));
    ann.catch_up();
    bo.catch_up();
    const std::array titles{ann.title(), bo.title()};
    ann.launch();
    bo.launch();
    server.restart();
    bo.choose("continue");
    ann.choose("continue");
    CHECK(std::array{ann.title(), bo.title()} == titles);
    CHECK(ann.member().ticket.seat == 0U);
    CHECK(ann.play_turn() != bo.is_to_move());
}

IN_BOTH_GAMES("A game of an unknown kind is not taken for one of ours") {
    TestServer server;
    Online<TestType> rig(server);
    rig.wire.tamper = [](const core::Network::Call&, core::Network::Answer& answer) {
        core::Json game = core::Json::parse(answer.body);
        game["game"] = "chess";
        answer.body = game.dump();
    };
    rig.follow(server.host(TestType::Game::api_name, rig.setup()));
    CHECK(rig.shows("no server for these games"));
    CHECK_FALSE(rig.has("copy-link"));
}

namespace {

void fill_in_invitation(Online<SwampPlayer>& rig) {
    rig.launch("--server games.example.org");
    for (const char* id : {"online", "invite", "start"}) {
        rig.choose(id);
    }
    rig.type("Ann");
}

} // namespace

TEST_CASE("A board that a dialog covers at once need not wait for its pictures") {
    TestServer server;
    Online<SwampPlayer> rig(server);
    fill_in_invitation(rig);
    rig.key("Enter");
    for (int tick = 0; tick < 600 && rig.scene() != "seats"; ++tick) {
        rig.wait(ui::tick_length);
    }
    REQUIRE(rig.scene() == "seats");
    CHECK(rig.shell().frame().drawing.items.front().is_arriving);
    rig.wait(2 * ui::transition_length);
    CHECK_FALSE(rig.shell().frame().drawing.items.front().is_arriving);
}

TEST_CASE("Each invitation to Swamp has a board of its own") {
    TestServer server;
    Online<SwampPlayer> rig(server);
    fill_in_invitation(rig);
    rig.choose("invite");
    REQUIRE(rig.scene() == "seats");
    CHECK(rig.app().setup.seed != rig.match().setup().seed);
}
