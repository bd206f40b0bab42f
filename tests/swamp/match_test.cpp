#include "examples.hpp"
#include "support/catch.hpp"

#include <set>

using namespace swamp;
using namespace test;

namespace {

Match match_of(const std::string& animals, int players = 2) {
    return {pond(), state_of(animals, players)};
}

Match new_match(std::size_t players, std::uint64_t seed = 1) {
    return Match({.seed = seed, .seats = std::vector<std::optional<Strength>>(players)});
}

void set_up_in(Match& match, Home home) {
    match.play(TakeHome{home});
    for (int fly = 0; fly < starting_flies; ++fly) {
        match.play(PlaceFly{match.free_places().first()});
    }
}

std::string refused(Match& match, const Move& move) {
    const Position before = match.position();
    const std::string cause = refusal([&] { match.play(move); });
    CHECK(match.position() == before);
    return cause;
}

void wait_turns(Match& match, int turns) {
    for (int turn = 0; turn < turns; ++turn) {
        match.play(EndTurn{});
    }
}

/// With spent flies of the first player on empty areas, from the last backwards, until there are `count` animals.
State crowded(State state, int count) {
    for (int index = 64; state.of(Player{0}).size() < count; --index) {
        if (!state.at(Area(index))) {
            state.put(Area(index), {Player{0}, Kind::fly, true});
        }
    }
    return state;
}

} // namespace

TEST_CASE("Players set up against the order of play, each with a home and five flies") {
    Match match = new_match(3);
    CHECK(match.state().to_move == Player{2});
    CHECK(match.free_homes().size() == 12);
    CHECK(match.free_places().empty());
    CHECK(refused(match, PlaceFly{Area{0}}) == "a home must be taken now");
    CHECK(refused(match, TakeHome{Home{12}}) == "that home is not free");
    match.play(TakeHome{Home{0}});
    CHECK(match.free_homes().empty());
    CHECK(refused(match, EndTurn{}) == "a fly must be placed now");
    match.play(PlaceFly{Area{0}});
    for (const Area bad : {Area{0}, Area{64}, Area{200}}) {
        CHECK(refused(match, PlaceFly{bad}) == "a fly must be placed on an empty area of its home");
    }
    match.rewind(0);
    set_up_in(match, Home{0});
    CHECK(match.state().to_move == Player{1});
    set_up_in(match, Home{8});
    set_up_in(match, Home{4});
    CHECK(match.position().phase == Phase::play);
    CHECK(match.state().to_move == Player{0});
    CHECK(match.state().ready().size() == 5);
    CHECK((match.state().of(Player{1}) - match.board().areas_of(Home{8})).empty());
    CHECK(refused(match, TakeHome{Home{1}}) == "an animal must act now");
}

TEST_CASE("R7: the first home fixes the others, evenly spaced") {
    const auto free_after_seven = [](std::size_t players) {
        Match match = new_match(players);
        set_up_in(match, Home{7});
        return match.free_homes();
    };
    CHECK(free_after_seven(2) == std::vector{Home{1}});
    CHECK(free_after_seven(3) == std::vector{Home{3}, Home{11}});
    CHECK(free_after_seven(4) == std::vector{Home{1}, Home{4}, Home{10}});
}

TEST_CASE("The lot can give any order, to two, three or four seats") {
    std::set<std::vector<Seat>> orders;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Match match = new_match(3, seed);
        orders.insert({match.seat_of(Player{0}), match.seat_of(Player{1}), match.seat_of(Player{2})});
        REQUIRE(match.player_at(match.seat_of(Player{1})) == Player{1});
    }
    CHECK(orders.size() == 6);
    CHECK(refusal([] { new_match(1); }) == "a game has 2 to 8 players, not 1");
    CHECK(refusal([] { new_match(5); }) == "board 19 seats at most 4; 5 players need board 37");
}

TEST_CASE("A turn goes on until every animal has acted, in any order") {
    Match match = match_of("I1:0f J0:0f P0:1f");
    match.play(action("J0 evolve J4"));
    CHECK(match.state().to_move == Player{0});
    CHECK(refused(match, action("J4 eat")) == "the frog on J4 is spent");
    match.play(action("I1 double J0"));
    CHECK(match.state().to_move == Player{1});
    CHECK(picture(match.state()) == "I1:0f J0:0f J4:0g P0:1f");
}

TEST_CASE("Ending the turn lets a frog eat and a snake devolve") {
    Match match = match_of("A1:0s A2:0f J4:0g J0:1f P0:1f");
    match.play(EndTurn{});
    CHECK(picture(match.state()) == "A1:0g A2:0f J4:0g P0:1f");
    CHECK(match.state().captures[0] == 1);
}

TEST_CASE("R23: a pushed fly sits out one turn, however often it is pushed") {
    Match match = match_of("I1:0s J1:2f F3:1s P0:2f", 3);
    match.play(action("I1 displace J1>J2"));
    CHECK(names(match.position().stunned) == "J2");
    match.play(action("F3 displace K2 J2>J3"));
    CHECK(names(match.position().stunned) == "J3");
    CHECK(refused(match, action("J3 no_action")) == "the fly on J3 is spent");
    match.play(action("P0 no_action"));
    CHECK(match.state().spent.empty());
    CHECK(match.position().stunned.empty());
}

TEST_CASE("A turn with only pushed flies passes by itself") {
    Match match = match_of("I1:0s J1:1f");
    match.play(action("I1 displace J1>J2"));
    CHECK(match.state().to_move == Player{0});
    CHECK(match.state().round == 2);
    CHECK(picture(match.state()) == "J1:0g J2:1f");
}

TEST_CASE("The animal that eats a stunned fly is not stunned") {
    Match match = match_of("J0:0g A1:0f J1:1f* P0:1f");
    CHECK(names(match.position().stunned) == "J1");
    match.play(action("J0 devolve J1"));
    CHECK(match.position().stunned.empty());
}

TEST_CASE("R24: the last player with animals wins in the middle of a turn") {
    Match match = match_of("J4:0g K2:0s J0:1f");
    SECTION("by an action") {
        match.play(action("J4 eat"));
    }
    SECTION("by ending the turn") {
        match.play(EndTurn{});
    }
    CHECK(picture(match.state()) == "J4:0g* K2:0s");
    CHECK(match.state().ending == Ending::elimination);
    CHECK(match.state().winners() == std::vector{Player{0}});
    CHECK(refused(match, action("K2 devolve")) == "the game is over");
}

TEST_CASE("A player who is out is skipped, and rounds go on without the first") {
    Match match = match_of("J0:0s J1:2s A1:1f P0:2f", 3);
    match.play(action("J0 exchange J1"));
    CHECK(match.state().captures == std::array<int, max_players>{1});
    wait_turns(match, 2);
    CHECK(match.state().to_move == Player{1});
    CHECK(match.state().round == 2);
}

TEST_CASE("R25: an exchange that empties the board is a draw for its two, and a bystander wins") {
    const auto winners = [](const std::string& animals) {
        Match match = match_of(animals, 3);
        match.play(action("J0 exchange J1"));
        CHECK(match.state().ending == Ending::elimination);
        return match.state().winners();
    };
    CHECK(winners("J0:0s J1:2s") == std::vector{Player{0}, Player{2}});
    CHECK(winners("J0:0s J1:2s P0:1f") == std::vector{Player{1}});
    CHECK(winners("J0:0s J1:2s P0:2f") == std::vector{Player{2}});
}

TEST_CASE("R26: 35 animals win as their own turn ends, for any number of players; R23: spent ones count") {
    for (int players = 2; players <= 4; ++players) {
        Match match(pond(), crowded(state_of("A0:0f A2:0f C0:1f", players), 34));
        match.play(action("A0 double D0"));
        CHECK_FALSE(match.state().is_over());
        match.play(action("A2 no_action"));
        CHECK(match.state().ending == Ending::areas);
        CHECK(match.state().winners() == std::vector{Player{0}});

        match.rewind(0);
        match.play(EndTurn{});
        CHECK_FALSE(match.state().is_over());
    }
}

TEST_CASE("R11: counters never run out, and 35 that do not last to the turn's end win nothing") {
    Match more(pond(), crowded(state_of("A0:0f C0:1f"), 40));
    more.play(action("A0 double D0"));
    CHECK(more.state().of(Player{0}).size() == 41);

    Match fewer(pond(), crowded(state_of("A0:0s A1:1s C0:1f"), 35));
    fewer.play(action("A0 exchange A1"));
    CHECK_FALSE(fewer.state().is_over());
}

TEST_CASE("R27: ten whole quiet rounds end the game, and the most animals wins") {
    Match match = match_of("A1:0f J0:1f P0:1f");
    wait_turns(match, 19);
    CHECK(match.state().quiet_rounds == 9);
    SECTION("a change of kind is quiet") {
        match.play(action("J0 evolve J4"));
        wait_turns(match, 1);
        CHECK(match.state().round == 10);
    }
    SECTION("a round with a new animal is not, and starts the count again") {
        match.play(action("J0 double N1"));
        wait_turns(match, 20);
        CHECK_FALSE(match.state().is_over());
        wait_turns(match, 1);
        CHECK(match.state().round == 20);
    }
    CHECK(match.state().ending == Ending::stalemate);
    CHECK(match.state().winners() == std::vector{Player{1}});
}

TEST_CASE("R27: round 100 is the last; captures part those level on animals, and the rest draw") {
    const auto winners = [](std::array<int, max_players> captures) {
        State state = state_of("A1:0f A2:0f J0:1f J1:1f P0:2f", 4);
        state.round = 100;
        state.captures = captures;
        Match match(pond(), state);
        wait_turns(match, 3);
        CHECK(match.state().ending == Ending::round_limit);
        return match.state().winners();
    };
    CHECK(winners({1, 2, 9, 9}) == std::vector{Player{1}});
    CHECK(winners({2, 2, 9, 9}) == std::vector{Player{0}, Player{1}});
}

TEST_CASE("A set position that play cannot reach is settled") {
    CHECK(match_of("J0:1f P0:2f", 3).state().to_move == Player{1});
    CHECK(match_of("J0:1f").state().winners() == std::vector{Player{1}});
    CHECK(match_of("").state().winners() == std::vector{Player{0}, Player{1}});
    CHECK(Match(pond(), crowded(state_of("C0:1f"), 35)).state().ending == Ending::areas);

    Match alone = match_of("J0:0f J1:0f");
    CHECK(alone.position().phase == Phase::play);
    alone.play(action("J0 no_action"));
    CHECK(alone.state().winners() == std::vector{Player{0}});
}
