#include "table/distant_rig.hpp"

namespace {

using core::Json;

/// From now on every answer's game is changed so.
template <typename Game>
void corrupt(Device<Game>& device, std::function<void(Json&)> edit) {
    device.network.tamper = [edit = std::move(edit)](const core::Network::Call&, core::Network::Answer& answer) {
        Json game = Json::parse(answer.body);
        edit(game);
        answer.body = game.dump();
    };
    device.table->link()->revive();
}

template <typename Game>
Json saved_json(Device<Game>& device) {
    return table::record_json(device.table->peek(device.table->id()).value());
}

} // namespace

FOR_BOTH_GAMES("What a server sends against the rules changes nothing, and the link mends after it") {
    const std::vector<std::function<void(Json&)>> lies{
        [](Json& game) { game = Json::array(); },
        [](Json& game) { game = "<html>"; },
        [](Json& game) { game.erase("moves"); },
        [](Json& game) { game["moves"].push_back(game["moves"][0]), game["moves"].push_back(7); },
        [](Json& game) { game["setup"]["seed"] = 99; },
        [](Json& game) { game["seats"].erase(1); },
        [](Json& game) { game["seats"].push_back(game["seats"][0]); },
        [](Json& game) { game["seats"][0]["name"] = std::string(5000, 'x'); },
        [](Json& game) {
            game["take_back"] = {{"seat", 7}};
        },
        [](Json& game) {
            game["reactions"] = {{{"seat", 0}, {"reaction", "meet me at the gate"}}};
        },
        [](Json& game) { game["rematch"] = "../../x"; },
        [](Json& game) { game["revision"] = -1; }};
    Duel<TestType> duel;
    const Json saved = saved_json(duel.ann);
    for (const std::function<void(Json&)>& lie : lies) {
        corrupt(duel.ann, lie);
        duel.ann.wait(1);
        CHECK(duel.ann.health() == online::Health::garbled);
        CHECK(saved_json(duel.ann) == saved);
        duel.ann.network.tamper = nullptr;
        duel.ann.wait(6);
        CHECK(duel.ann.health() == online::Health::fine);
    }
}

FOR_BOTH_GAMES("Who has won and who is to move are worked out here, whatever a server says") {
    Duel<TestType> duel;
    corrupt(duel.ann, [](Json& game) { game.update({{"to_move", nullptr}, {"winners", {0}}, {"revision", 99}}); });
    duel.ann.wait(1);
    CHECK(duel.ann.table->membership()->sheet.revision == 99);
    CHECK(duel.ann.is_to_move());
}

FOR_BOTH_GAMES("Moves that a server loses or wipes are kept in a game of their own, once") {
    Duel<TestType> duel;
    duel.server.back_up();
    duel.ann.play_turn();
    duel.ann.wait(1);
    const auto played = duel.ann.moves();
    if (GENERATE(true, false)) {
        duel.server.restore();
        duel.ann.wait(40);
        CHECK(duel.ann.moves() == duel.bo.match().moves());
    } else {
        corrupt(duel.ann, [](Json& game) { game.update({{"moves", Json::array()}, {"take_backs", 1}}); });
        duel.ann.wait(40);
        CHECK(duel.ann.moves().empty());
    }
    CHECK(duel.ann.heard(online::Happening::Kind::moves_lost) == 1);
    std::vector<std::string> ids = duel.ann.table->library().list().unfinished;
    REQUIRE(std::erase(ids, duel.ann.table->id()) == 1);
    REQUIRE(ids.size() == 1);
    CHECK(duel.ann.table->peek(ids.front()).value().match.moves() == played);
}

FOR_BOTH_GAMES("A game that the server has deleted stays here, and is seldom asked after") {
    Duel<TestType> duel;
    const auto played = duel.ann.moves();
    duel.server.pass(std::chrono::days(91));
    duel.ann.wait(2);
    duel.ann.network.calls.clear();
    duel.ann.wait(120);
    CHECK(duel.ann.health() == online::Health::gone);
    CHECK(duel.ann.moves() == played);
    CHECK(duel.ann.network.calls.size() <= 4);
}

FOR_BOTH_GAMES("A server that answers at once with nothing new is not flooded") {
    Duel<TestType> duel;
    const Json stuck = duel.bo.game();
    duel.ann.move();
    corrupt(duel.ann, [&stuck](Json& game) { game = stuck; });
    duel.ann.network.calls.clear();
    duel.ann.wait(30);
    CHECK(duel.ann.network.calls.size() < 60);
    CHECK(duel.ann.table->standing().has_unsent);
}

FOR_BOTH_GAMES("Another server cannot write over a game by giving out its code") {
    Duel<TestType> duel;
    const std::string id = duel.ann.table->id();
    online::Ticket forged = duel.ticket;
    forged.server = "https://other.example.org";
    duel.ann.table->enter(forged, duel.bo.game());
    CHECK(duel.ann.table->id() != id);
    CHECK(duel.ann.table->peek(id).value().online.value().ticket == duel.ticket);
}
