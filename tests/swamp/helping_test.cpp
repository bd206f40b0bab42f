#include "examples.hpp"
#include "support/catch.hpp"
#include "swamp/advice.hpp"
#include "swamp/game.hpp"
#include "swamp/move_text.hpp"
#include "swamp/raid.hpp"
#include "swamp/review.hpp"
#include "swamp/routine.hpp"
#include "swamp/threats.hpp"
#include "swamp/turns.hpp"

#include <nlohmann/json.hpp>

using namespace swamp;
using namespace test;

namespace {

std::string routine_from(const std::string& animals) {
    std::string text;
    for (const Move& move : routine_of(pond(), state_of(animals))) {
        text += (text.empty() ? "" : ", ") + move_text(pond(), move);
    }
    return text;
}

/// Mediums play for everyone, until a round begins or the game ends.
void play_to_round(Match& match, int round) {
    while (!match.state().is_over() && (match.position().phase < Phase::play || match.state().round < round)) {
        for (const Move& move : plan(match, Strength::medium, {}, match.moves().size())) {
            match.play(move);
        }
    }
}

} // namespace

TEST_CASE("The routine eats first, doubles as many as it can, and keeps a snake a snake") {
    CHECK(routine_from("A1:0f A0:1f A3:0g S0:1f") == "A3 eat, A1 double A0");
    CHECK(routine_from("A1:0f D0:0f D1:0f* S0:1f") == "D0 double A0, A1 double A2");
    CHECK(routine_from("I2:0f A3:0f S0:1f") == "I2 evolve H2, end_turn");
    CHECK(routine_from("I1:0s K2:1g J0:1f") == "I1 move J1 J2 K2");
    CHECK(routine_from("I1:0s J1:1s S0:1f").starts_with("I1 move"));
}

TEST_CASE("The routine is a whole legal turn in any position, and leaves no chance unused") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        core::Random random(seed);
        Match match(Board::shuffled(seed), random_state(random));
        if (match.state().is_over()) {
            continue;
        }
        const State start = match.state();
        for (const Move& move : routine_of(match.board(), start)) {
            if (std::holds_alternative<EndTurn>(move)) {
                REQUIRE(with_opportunities(match.board(), match.state()).empty());
            }
            match.play(move);
        }
        REQUIRE(
            (match.state().is_over() || match.state().to_move != start.to_move || match.state().round > start.round));
    }
}

TEST_CASE("An animal's range is where it could go or capture") {
    CHECK(names(range_of(pond(), state_of("A1:1g A0:0g A2:0f"), area("A1"))) == "A2 A3 D0 E2");
    CHECK(names(range_of(pond(), state_of("A1:1s A0:0f A2:1f"), area("A1"))) == "A0");
}

TEST_CASE("Advice gives the reason that holds") {
    const auto [animals, plan, reason, count] = GENERATE(table<std::string, std::vector<std::string>, Reason, int>({
        {"J4:0g J0:1f", {"J4 eat"}, Reason::wins, 0},
        {"J4:0g J0:1f J1:1f S0:1f", {"J4 eat"}, Reason::captures, 2},
        {"J0:0s J3:0g J2:1s S0:1f", {"J0 exchange J4 J2"}, Reason::shields, 1},
        {"J0:0s A0:0g J2:1s S0:1s", {"J0 exchange J4 J2"}, Reason::trades, 1},
        {"I1:0s J1:1f S0:1f", {"I1 displace J1>J2"}, Reason::stuns, 0},
        {"I1:0f J4:1g", {"I1 move N0"}, Reason::escapes, 0},
        {"A1:1s A2:1f D0:0g E2:0g A3:0f", {"A3 move A0"}, Reason::shields, 2},
        {"A3:0f I1:0f S0:1f", {"A3 no_action", "I1 double J0"}, Reason::grows, 3},
        {"J0:0f S0:1f", {"J0 evolve J4"}, Reason::makes_frog, 1},
        {"J0:0g S0:1f", {"J0 evolve J3 K2"}, Reason::makes_snake, 0},
        {"I1:0g K2:1f", {"I1 move J0 J4"}, Reason::stalks, 0},
        {"J0:0f N1:0f S0:1f", {"J0 move J1", "N1 double J0"}, Reason::makes_way, 0},
        {"J1:0f S0:1f", {"J1 move J0"}, Reason::finds_room, 0},
        {"J0:0f S0:1f", {"J0 move J1"}, Reason::finds_lily, 0},
        {"A1:0s S0:1f", {"A1 move A0 D0 D1"}, Reason::closes_in, 0},
        {"D1:0s S0:1f", {"D1 move D0 A0 A1"}, Reason::stays_snake, 0},
        {"A3:0f S0:1f", {"A3 no_action"}, Reason::rests, 0},
    }));
    std::vector<Move> moves;
    for (const std::string& text : plan) {
        moves.emplace_back(action(text));
    }
    const Advice advice = advice_from(Match(pond(), state_of(animals)), moves);
    INFO(plan.back());
    CHECK(advice.reason == reason);
    CHECK(advice.count == count);
}

TEST_CASE("Resigning ends a game of two as it stands, and takes the player out of a larger one") {
    Match two(pond(), state_of("J0:0f J1:0f S0:1f"));
    two.play(parse_move(pond(), "Resign"));
    CHECK(two.state().ending == Ending::resignation);
    CHECK(two.state().winners() == std::vector{Player{1}});
    CHECK(two.state().occupied().size() == 3);

    Match three(pond(), state_of("J0:0f S0:1f A0:2f", 3));
    three.play(Resign{});
    CHECK(picture(three.state()) == "A0:2f S0:1f");
    CHECK(three.state().to_move == Player{1});
    three.play(Resign{});
    CHECK(three.state().winners() == std::vector{Player{2}});
    CHECK(refusal([] { Match(Setup{}).play(Resign{}); }) == "a home must be taken now");
}

TEST_CASE("A chosen seat moves first, in a file and in a line, and an empty one cannot") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Setup setup{.seed = seed,
                          .seats = {std::nullopt, Strength::easy, Strength::hard},
                          .first = static_cast<Seat>(seed % 3)};
        const Match match(setup);
        CHECK(match.seat_of(Player{0}) == setup.first);
        CHECK(Match(rematch_of(match)).seat_of(Player{2}) == setup.first);
        CHECK(Game::read_setup(Game::setup_json(setup)) == setup);
        CHECK(Game::parse_setup(Game::setup_text(setup)).first == setup.first);
    }
    CHECK(refusal([] { Match(Game::parse_setup("human,easy first 3")); }) == "seat 3 is empty, and cannot move first");
    CHECK(refusal([] { Game::parse_setup("human,easy first0"); }).starts_with("\"first\""));
}

TEST_CASE("Winning chances foretell who wins among Mediums") {
    int favourites = 0;
    int won = 0;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        Match match({.seed = seed});
        play_to_round(match, 5);
        const Chances chances = chances_of(match, 24);
        CHECK(std::abs(chances[0] + chances[1] - 100) <= 1);
        play_to_round(match, last_round + 1);
        if (std::max(chances[0], chances[1]) >= 80) {
            ++favourites;
            won += match.state().winners() == std::vector{static_cast<Player>(chances[1] > chances[0])} ? 1 : 0;
        }
    }
    CHECK(favourites > 30);
    CHECK(100 * won >= 80 * favourites);
}

TEST_CASE("A turn that misses a win has that win as its better turn") {
    Match match(pond(), state_of("J4:0g J0:1f J1:1f"));
    match.play(action("J4 devolve J3"));
    const Appraisal appraisal = appraise(match, turns_of(match).front(), {.work = 50});
    CHECK(appraisal.better == std::vector<Move>{action("J4 eat")});
    CHECK(appraisal.better_chance == 100);
    CHECK(appraisal.after[0] < 50);
    CHECK(swings_of(match, turns_of(match), std::array{appraisal}) == std::vector<std::size_t>{0});
}

TEST_CASE("A game that is lost early still has better turns, by the animals that they are worth") {
    Match match({.seed = 2});
    play_to_round(match, 1);
    const Player person = match.player_at(Seat{});
    while (!match.state().is_over()) {
        const bool waits = match.state().to_move == person;
        for (const Move& move : waits ? std::vector<Move>{EndTurn{}} : plan(match, Strength::medium, {}, 1)) {
            match.play(move);
        }
    }
    int by_animals = 0;
    for (const Turn& turn : turns_of(match)) {
        const Appraisal appraisal = appraise(match, turn, {.work = 200});
        if (!appraisal.better.empty() && appraisal.better_chance < least_swing) {
            CHECK(turn.player == person);
            CHECK(appraisal.better_soon.animals.lead() >= appraisal.soon.animals.lead() + least_animals);
            ++by_animals;
        }
    }
    CHECK(by_animals > 0);
}

TEST_CASE("An animal is open to a raid behind an enemy that can step aside, and not behind a friend") {
    CHECK(names(open_to_raids(pond(), state_of("A1:1s A0:1f A2:1f* D0:0g"))) == "D0");
    CHECK(names(open_to_raids(pond(), state_of("A1:1s A0:0f A2:1f* D0:0g"))) == "A0");
}

TEST_CASE("The worst threats each add an animal") {
    const std::vector<Threat> threats = threats_to(pond(), state_of("J0:0f J1:1g J3:1g A1:0f A2:1g"), Player{0});
    REQUIRE(threats.size() == 3);
    CHECK(worst_of(threats, 3).size() == 2);
    CHECK(worst_of(threats, 1).size() == 1);
}

TEST_CASE("Advice owns up to leaving the animal in danger") {
    const std::vector<Move> plan{action("J0 evolve J4")};
    CHECK(advice_from(Match(pond(), state_of("J0:0f K2:1s")), plan).is_risky);
    CHECK_FALSE(advice_from(Match(pond(), state_of("J0:0f K2:1g")), plan).is_risky);
}

TEST_CASE("The routine moves a snake that is in danger everywhere, however far its prey") {
    const Board board = Board::shuffled(1, BoardSize::huge);
    for (std::size_t rival = 1; rival < 30; ++rival) {
        State state = state_of("A0:0s", 2, board);
        state.put(static_cast<Area>(rival), {.owner = Player{1}, .kind = Kind::snake});
        state.put(board.area_named("BI0").value(), {.owner = Player{1}, .kind = Kind::fly});
        CAPTURE(rival);
        CHECK(std::holds_alternative<Action>(routine_of(board, state).front()));
    }
}

TEST_CASE("The news starts after the mover's last turn, however many players are out") {
    Match match(pond(), state_of("A0:0f J0:1f", GENERATE(2, 3, 4)));
    for (int turn = 0; turn < 8; ++turn) {
        match.play(EndTurn{});
    }
    CHECK(start_of_news(match, 8) == 7);
}
