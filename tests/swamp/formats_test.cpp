#include "examples.hpp"
#include "support/catch.hpp"
#include "swamp/computer.hpp"
#include "swamp/computer/greedy.hpp"
#include "swamp/game.hpp"
#include "swamp/notation.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <set>

using namespace swamp;
using namespace test;

namespace {

State in_format(const Format& format, const std::string& animals, int players = 2) {
    State state = state_of(animals, players);
    state.format = format;
    return state;
}

void play_share(Match& match, Strength level) {
    for (const Move& move : plan(match, level, {.work = 30}, match.setup().seed + match.moves().size())) {
        match.play(move);
    }
}

Match played_by_seats(const Setup& setup) {
    Match match(setup);
    while (!match.state().is_over()) {
        play_share(match, match.level_of(match.state().to_move).value_or(Strength::medium));
    }
    return match;
}

} // namespace

TEST_CASE("The targets and the sleepers stay as they are, since saved games replay by them") {
    std::vector<std::string> targets;
    for (const BoardSize board : all_board_sizes) {
        std::vector numbers{areas_to_win_on(board), feast_target(feast_on(board, true), players_in_teams)};
        for (std::size_t players = min_players; players <= most_players_on(board); ++players) {
            numbers.push_back(feast_target(feast_on(board), players));
        }
        targets.push_back(fmt::format("{}", fmt::join(numbers, " ")));
    }
    CHECK(targets == std::vector<std::string>{"35 30 25 25 18", "67 50 45 40 35 30 25", "111 70 60 55 50 45 40 35 30"});
    std::string sleepers;
    for (std::size_t players = min_players; players <= max_players; ++players) {
        for (std::size_t place = 0; place < players; ++place) {
            sleepers += std::to_string(sleepers_of(feast_on(BoardSize::huge), players, place));
            CHECK(sleepers_of({}, players, place) == 0);
        }
        sleepers += ' ';
    }
    CHECK(sleepers == "30 310 4320 43210 443210 4433210 44433220 ");
}

TEST_CASE("A seed keeps its large board and its dealt homes") {
    const Match match(setup_of(2000, 6, feast_on(BoardSize::large)));
    std::string dealt;
    for (std::size_t player = 0; player < 6; ++player) {
        const Home home = match.position().homes[player].value();
        const Tile tile = match.board().tiles()[index_of(match.board().cells_of(home)[1])];
        dealt += fmt::format("{}:{}/{} ", int(home), tile.number, tile.turn);
    }
    CHECK(dealt == "13:12/5 7:17/5 1:17/5 4:7/2 10:19/4 16:10/1 ");
}

TEST_CASE("A Feast is won by the captures that a player has as their own turn ends") {
    State state = in_format({.ending = Finish::feast}, "J4:0g J0:1f J1:1f A0:1f A1:0f");
    state.captures[0] = GENERATE(22, 23, 24);
    Match match(pond(), state);
    match.play(action("J4 eat"));
    CHECK_FALSE(match.state().is_over());
    match.play(EndTurn{});
    CHECK(match.state().ending == (state.captures[0] == 22 ? Ending::none : Ending::feast));
    CHECK(match.state().has_won(Player{0}) == (state.captures[0] > 22));

    state.format = {};
    Match classic(pond(), state);
    classic.play(EndTurn{});
    CHECK_FALSE(classic.state().is_over());
}

TEST_CASE("Whoever gives their last animal for the last capture of a Feast is out") {
    State state = in_format({.ending = Finish::feast}, "J4:0s J0:1s A0:1f A1:2f", 3);
    state.captures[0] = *state.captures_to_win() - 1;
    Match match(pond(), state);
    match.play(action("J4 exchange J0"));
    CHECK_FALSE(match.state().is_over());
}

TEST_CASE("A Feast that stops goes to the most captures among those left, and then to the most animals") {
    State state = in_format({.ending = Finish::feast}, "J4:0f A0:1f A1:1f A2:1f O2:3f N1:3f", 4);
    state.round = last_round;
    state.to_move = Player{3};
    const int fourths = GENERATE(8, 9);
    state.captures = {9, 3, 14, fourths};
    end_turn(state);
    CHECK(state.winners() == std::vector{Player(fourths == 9 ? 3 : 0)});
}

TEST_CASE("Partners cannot capture each other, and win together") {
    const Format teams{.teams = true};
    Match match(pond(), in_format(teams, "J4:0g K2:0s J0:2f J1:1f K1:2s", 4));
    CHECK_FALSE(refusal([&] { match.play(action("K2 exchange K1")); }).empty());
    match.play(action("J4 eat"));
    CHECK(picture(match.state()) == "J0:2f J4:0g* K1:2s K2:0s");
    CHECK(match.state().winners() == std::vector{Player{0}, Player{2}});
    CHECK_FALSE(match.state().is_draw());
}

TEST_CASE("A team adds up its animals, and plays on when one partner is out") {
    State state = in_format({.teams = true}, "A0:1f", 4);
    const int animals = GENERATE(34, 35);
    for (int index = 0; index < animals; ++index) {
        state.put(Area(10 + index), {Player(index % 2 * 2), Kind::fly});
    }
    end_turn(state);
    CHECK(state.has_won(Player{2}) == (animals == 35));

    State thinned = in_format({.teams = true}, "A0:0f J0:3f", 4);
    end_turn(thinned);
    CHECK(thinned.to_move == Player{3});
}

TEST_CASE("Teams take turns, and sit in turn round a dealt board") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Match match(setup_of(seed, 4, feast_on(BoardSize::small, true)));
        for (const Player player : {Player{0}, Player{1}}) {
            const Player partner = match.state().partner_of(player);
            CHECK(index_of(match.seat_of(player)) % 2 == index_of(match.seat_of(partner)) % 2);
            const auto& homes = match.position().homes;
            CHECK(std::abs(int(*homes[index_of(player)]) - int(*homes[index_of(partner)])) == 6);
        }
    }
}

TEST_CASE("In a fair start the homes are dealt, and the flies that early movers place last sleep for one round") {
    Match match(setup_of(4, 2, {.start = Start::fair}));
    CHECK(match.free_homes().empty());
    std::vector<Area> placed;
    while (match.position().phase == Phase::flies) {
        match.play(PlaceFly{placed.emplace_back(match.free_places().first())});
    }
    REQUIRE(placed.size() == 10);
    CHECK(match.state().ready() == (AreaSet(placed[5]) | AreaSet(placed[6])));
    CHECK(is_asleep(match.position(), placed[9]));
    match.play(EndTurn{});
    CHECK(match.state().ready().size() == 5);
    match.play(EndTurn{});
    CHECK(match.state().ready().size() == 5);
    CHECK(match.position().stunned.empty());
}

TEST_CASE("Among Mediums a fair Feast ends soon, and every seat wins within a fifth of its share") {
    using Table = std::pair<std::size_t, BoardSize>;
    const auto [players, board] = GENERATE(Table{2, BoardSize::small}, Table{3, BoardSize::small},
                                           Table{4, BoardSize::small}, Table{6, BoardSize::large});
    constexpr int games = 2000;
    std::vector<int> wins(players);
    int stalemates = 0;
    int long_games = 0;
    int outright = 0;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        const State end = played_by_seats(setup_of(9'000'000 + seed, players, feast_on(board))).state();
        stalemates += int(end.ending == Ending::stalemate || end.ending == Ending::round_limit);
        long_games += int(end.round > 15);
        outright += int(!end.is_draw());
        wins[index_of(end.winners().front())] += int(!end.is_draw());
    }
    CAPTURE(players, wins);
    CHECK(stalemates <= games / 10);
    CHECK(long_games < games / 2);
    for (const int won : wins) {
        CHECK(won * double(players) / outright == Approx(1).margin(0.2));
    }
}

TEST_CASE("Every level takes the capture that wins a Feast") {
    const Strength level = GENERATE(from_range(all_levels));
    // Without the Feast, the frog would be better off as a snake.
    State state = in_format({.ending = Finish::feast}, "J0:0g I1:1f A0:1s A1:1f");
    state.captures[0] = *state.captures_to_win() - 1;
    for (const Action& step : think(pond(), state, level, {.work = 10}, 1)) {
        apply(pond(), state, step);
    }
    end_turn(state);
    CHECK(state.ending == Ending::feast);
}

TEST_CASE("Medium beats Easy in every format") {
    const Format format = GENERATE(feast_on(BoardSize::small), feast_on(BoardSize::huge), Format{.teams = true},
                                   Format{.board = BoardSize::large});
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Setup setup = setup_of(seed, 4, format);
        setup.seats = {Strength::medium, Strength::easy, format.teams ? Strength::medium : Strength::easy,
                       Strength::easy};
        const Match match = played_by_seats(setup);
        wins += int(match.state().has_won(match.player_at(Seat{0})));
    }
    CHECK(wins >= 16);
}

TEST_CASE("Greedy play is the same in narrow sets and in wide ones") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        core::Random random(seed);
        const Board board = Board::shuffled(seed);
        State wide = random_state(random, board, seed % 4 == 0);
        SmallState narrow = wide.in<SmallSet>();
        const computer::Style style{
            .weights = &computer::tuned_weights(wide), .thorough = seed % 2 == 0, .displaces = true};
        core::Random copy = random;
        computer::play_greedily(computer::Geography(board), wide, style, random);
        computer::play_greedily(computer::BasicGeography<SmallSet>(board), narrow, style, copy);
        REQUIRE(narrow.in<AreaSet>() == wide);
    }
}

TEST_CASE("A format is written in a setup and in a line of text, and Classic in neither") {
    Setup setup = setup_of(0, 4, feast_on(BoardSize::huge, true));
    setup.first = Seat{1};
    CHECK(Game::setup_text(setup) == "human,human,human,human board61 feast fair teams first2");
    CHECK(Game::parse_setup(Game::setup_text(setup)) == setup);
    CHECK(Game::parse_setup("teams fair human human human human board 61 feast first 2") == setup);
    CHECK(Game::read_setup(Game::setup_json(setup)) == setup);
    CHECK(Game::setup_text(Setup()) == "human,easy");
    CHECK_FALSE(Game::setup_json(Setup()).contains("format"));
}

TEST_CASE("A position whose format is impossible is refused by name") {
    const auto fault_with = [](const std::string& changes) {
        core::Json json = position_json(pond(), state_of("A0:0f J0:1f"));
        json.erase("captures");
        json.update(core::Json::parse(changes));
        return refusal([&] { read_position(json); });
    };
    CHECK(fault_with(R"({"format":{"board":"19","ending":"FEAST"}})").empty());
    CHECK(fault_with(R"({"format":{"board":19.0}})").empty());
    CHECK_THAT(fault_with(R"({"format":{"board":19.5}})"), Catch::Contains("one of 19, 37, 61"));
    CHECK(fault_with(R"({"format":{"board":37}})") == "\"tiles\" must have 37 tiles, not 19");
    CHECK(fault_with(R"({"players":5})") == "board 19 seats at most 4; 5 players need board 37");
    CHECK(fault_with(R"({"format":{"teams":true}})") == "teams are two against two, so they need 4 players, not 2");
    CHECK_THAT(fault_with(R"({"format":{"ending":"famine"}})"), Catch::Contains("one of classic, feast"));
    CHECK_THAT(fault_with(R"({"format":"feast"})"), Catch::Contains("\"format\""));
}
