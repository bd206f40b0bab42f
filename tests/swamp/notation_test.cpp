#include "examples.hpp"
#include "support/catch.hpp"
#include "swamp/move_text.hpp"
#include "swamp/notation.hpp"

#include <nlohmann/json.hpp>

using namespace swamp;
using namespace test;
using core::Json;

namespace {

Json plain_position() {
    Json json = Json::parse(R"({"players":3,"to_move":1,"animals":[
        {"area":"j0","owner":0,"kind":"FLY"},{"area":"K2","owner":2.0,"kind":"Snake","spent":true}]})");
    json["tiles"] = position_json(pond(), State{})["tiles"];
    return json;
}

std::string fault_with(const std::string& pointer, const std::string& value) {
    Json json = plain_position();
    json[Json::json_pointer(pointer)] = Json::parse(value);
    return refusal([&] { read_position(json); });
}

std::string move_fault(const std::string& text) {
    return refusal([&] { parse_move(pond(), text); });
}

} // namespace

TEST_CASE("A position takes any letter case, skips unknown keys, and starts its counters as a game does") {
    Json json = plain_position();
    json["actions"] = Json::array({1, 2});
    State expected = state_of("J0:0f K2:2s*", 3);
    expected.to_move = Player{1};
    CHECK(read_position(json).state == expected);
    CHECK(read_position(json).board.tiles() == pond().tiles());
}

TEST_CASE("A position is written with its counters, and its winners once it is over") {
    State state = state_of("J0:1g*");
    state.round = 7;
    state.quiet_rounds = 3;
    state.round_changed = true;
    state.captures = {4, 5};
    Json json = position_json(pond(), state);
    CHECK(read_position(json).state == state);
    CHECK(json["tiles"][0].dump() == "[14,2]");
    json.erase("tiles");
    CHECK(json == Json::parse(R"({"players":2,"to_move":0,"round":7,"quiet_rounds":3,"round_changed":true,
        "captures":[4,5],"animals":[{"area":"J0","owner":1,"kind":"frog","spent":true}]})"));
    end_turn(state);
    CHECK(position_json(pond(), state)["winners"].dump() == "[1]");
}

TEST_CASE("A malformed position gets one line that names the cause") {
    CHECK(fault_with("", "[]") == "the position must be an object, not a list");
    CHECK(fault_with("/tiles", "null") == "the position has no \"tiles\"");
    CHECK(fault_with("/tiles", "[[1,0]]") == "\"tiles\" must have 19, 37 or 61 tiles, not 1");
    CHECK(fault_with("/tiles/0/0", "7") == "tile 7 is used twice");
    CHECK(fault_with("/tiles/1", "7") == "the tile in cell B must be a list of its number and its turn");
    CHECK(fault_with("/tiles/1/0", "20") ==
          "the number of the tile in cell B must be a whole number from 1 to 19, not 20");
    CHECK(fault_with("/tiles/1/1", "-1") ==
          "the turn of the tile in cell B must be a whole number from 0 to 5, not -1");
    CHECK(fault_with("/players", "4294967298") == "\"players\" must be a whole number from 2 to 8, not 4294967298");
    CHECK(fault_with("/to_move", "0.5") == "\"to_move\" must be a whole number from 0 to 2, not 0.5");
    CHECK(fault_with("/animals", "{}") == "\"animals\" must be a list, not an object");
    CHECK(fault_with("/animals/0", "3") == "an animal must be an object, not 3");
    CHECK(fault_with("/animals/0/area", R"("B3")") == "unknown area \"B3\"");
    CHECK(fault_with("/animals/0/area", R"("k2")") == "two animals are on area K2");
    CHECK(fault_with("/animals/0/owner", "3") ==
          "the owner of the animal on J0 must be a whole number from 0 to 2, not 3");
    CHECK(fault_with("/animals/0/kind", R"("to\nad")") == "unknown kind \"to?ad\": expected one of fly, frog, snake");
    CHECK(fault_with("/animals/0/kind", "null") == "the animal on J0 has no \"kind\"");
    CHECK(fault_with("/animals/0/spent", "1") == "\"spent\" of the animal on J0 must be true or false, not 1");
    CHECK(fault_with("/round", "101") == "\"round\" must be a whole number from 1 to 100, not 101");
    CHECK(fault_with("/quiet_rounds", "11") == "\"quiet_rounds\" must be a whole number from 0 to 10, not 11");
    CHECK(fault_with("/captures", "[0,0]") == "\"captures\" must have 3 numbers, one for each player, not 2");
}

TEST_CASE("Any value in any place is read or refused, never with the JSON library's own error") {
    const Json position = position_json(pond(), state_of("J0:0f"));
    const Json leaves = position.flatten();
    for (const char* value : {"null", "true", "-1", "1e300", "\"x\"", "[]", "[[]]", "{}"}) {
        for (const auto& leaf : leaves.items()) {
            for (Json::json_pointer place(leaf.key()); !place.empty(); place.pop_back()) {
                Json json = position;
                json[place] = Json::parse(value);
                REQUIRE_NOTHROW(refusal([&] { read_position(json); }));
            }
        }
    }
}

TEST_CASE("Actions are written as JSON by the names of their areas") {
    for (const auto& [text, json] : std::vector<std::pair<std::string, std::string>>{
             {"J4 eat", R"({"from":"J4","action":"eat","path":[]})"},
             {"J0 double N1", R"({"from":"J0","action":"double","path":["N1"]})"},
             {"I1 displace J0 J1>J4",
              R"({"from":"I1","action":"displace","path":["J0","J1"],"pushes":[null,"J4"]})"}}) {
        CHECK(action_json(pond(), action(text)) == Json::parse(json));
    }
}

TEST_CASE("Moves are written as text, and read back") {
    for (const auto& [move, text] :
         std::vector<std::pair<Move, std::string>>{{TakeHome{Home{11}}, "home DAB"},
                                                   {PlaceFly{area("A3")}, "fly A3"},
                                                   {EndTurn{}, "end_turn"},
                                                   {Resign{}, "resign"},
                                                   {action("I1 displace J0 J1>J4"), "I1 displace J0 J1>J4"}}) {
        CHECK(move_text(pond(), move) == text);
        CHECK(parse_move(pond(), text) == move);
    }
}

TEST_CASE("A malformed move gets one line that names the cause") {
    CHECK(move_fault("home ABJ") == "unknown home \"abj\": expected three outer cells, clockwise");
    CHECK(move_fault("fly B3") == "unknown area \"b3\"");
    CHECK(move_fault("J0 move J1 J2 J3 J4") == "a path has at most 3 steps");
}
