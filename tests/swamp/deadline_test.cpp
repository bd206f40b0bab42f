#include "examples.hpp"
#include "swamp/computer/finisher.hpp"
#include "swamp/computer/greedy.hpp"
#include "swamp/computer/prospects.hpp"
#include "swamp/computer/standing.hpp"

#include "support/catch.hpp"

using namespace swamp;

namespace {

/// Time that passes only when it is read, so that it counts the steps of one thread.
struct SteppingClock {
    static std::chrono::microseconds& elapsed() {
        static std::chrono::microseconds time{};
        return time;
    }

    static std::chrono::steady_clock::time_point read() {
        elapsed() += std::chrono::microseconds(50);
        return std::chrono::steady_clock::time_point(elapsed());
    }
    static Effort start(std::chrono::milliseconds time) {
        elapsed() = {};
        return {.time = time, .threads = 1, .clock = read};
    }
};

constexpr std::chrono::milliseconds short_time(50);

Board unshuffled_board() {
    Tiles tiles(tiles_in_a_set);
    for (std::size_t cell = 0; cell < tiles.size(); ++cell) {
        tiles[cell] = {static_cast<std::uint8_t>(cell + 1), 0};
    }
    return Board(tiles);
}

/// Thirty snakes among twenty flies, with more ways to capture and push than a short time allows.
State snake_pit(const Board& board) {
    return test::state_of(
        "S2:0s K0:0s B1:0s O2:0s A2:0s B2:0s C2:0s D1:0s R1:0s L1:0s E1:0s F2:0s P0:0s H0:0s M2:0s K2:0s F1:0s "
        "H2:0s P3:0s S1:0s C1:0s G0:0s F0:0s P2:0s K1:0s R2:0s M1:0s L2:0s C0:0s G2:0s S0:1f I2:1f S4:1f I0:1f "
        "J0:1f I1:1f P1:1f L0:1f J1:1f R0:1f B0:1f G1:1f N3:1f E0:1f Q3:1f H1:1f Q1:1f O0:1f N1:1f M3:1f",
        2, board);
}

} // namespace

TEST_CASE("Hard and Master play a whole turn in a crowd within a fifth of their time") {
    const Strength level = GENERATE(Strength::hard, Strength::master);
    const Board board = unshuffled_board();
    State state = snake_pit(board);
    const std::chrono::milliseconds time = short_time * GENERATE(1, 2);
    for (const Action& action : think(board, state, level, SteppingClock::start(time), 1)) {
        validate(board, state, action);
        apply(board, state, action);
    }
    CHECK((state.is_over() || state.ready().empty()));
    CHECK(SteppingClock::elapsed() >= time / 2);
    CHECK(SteppingClock::elapsed() <= time + time / 5);
}

TEST_CASE("The search for a sure win watches the clock, and leaves half of the time") {
    const Board board = unshuffled_board();
    const computer::Budget budget(SteppingClock::start(short_time));
    CHECK_FALSE(computer::find_win(computer::Geography(board), snake_pit(board), budget));
    CHECK(SteppingClock::elapsed() >= short_time / 5);
    CHECK(SteppingClock::elapsed() <= short_time / 2);
}

TEST_CASE("The set cover can be stopped at any step") {
    const Board board = unshuffled_board();
    const State state = snake_pit(board);
    const computer::Prospects prospects(computer::Geography(board), state, {}, true);
    const AreaSet flies = state.enemies_of(state.to_move);
    REQUIRE(prospects.may_remove(flies, 0, [] { return false; }));
    int steps_left = GENERATE(0, 1, 5);
    CHECK_FALSE(prospects.may_remove(flies, 0, [&] { return --steps_left < 0; }));
}

TEST_CASE("Past its deadline a careful turn is a hasty one without DISPLACE") {
    const Board board = unshuffled_board();
    const computer::Geography geography(board);
    const auto turn_in = [&](computer::Style style) {
        State state = snake_pit(board);
        style.weights = &computer::tuned_weights(state);
        core::Random random(1);
        std::vector<Action> actions;
        computer::play_greedily(geography, state, style, random, &actions);
        return actions;
    };
    const computer::Budget budget(SteppingClock::start({}));
    CHECK(turn_in({.thorough = true, .displaces = true}) != turn_in({}));
    CHECK(turn_in({.thorough = true, .displaces = true, .deadline = budget.deadline(100)}) == turn_in({}));
}

TEST_CASE("Under a work budget the clock changes nothing") {
    const Board board = unshuffled_board();
    const State state = snake_pit(board);
    Effort late = SteppingClock::start({});
    late.work = 10;
    CHECK(think(board, state, Strength::hard, late, 1) == think(board, state, Strength::hard, {.work = 10}, 1));
}

TEST_CASE("Hard finds the sure wins of ordinary games in a short time, and nearly all in none") {
    int wins = 0;
    int found_in_no_time = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Match match({.seed = seed, .seats = std::vector<std::optional<Strength>>(2 + seed % 3)});
        const computer::Geography geography(match.board());
        const auto finds_win = [&](const Effort& effort) {
            return computer::find_win(geography, match.state(), computer::Budget(effort)).has_value();
        };
        while (!match.state().is_over()) {
            if (match.position().phase == Phase::play && finds_win({.work = 0})) {
                ++wins;
                CHECK(finds_win(SteppingClock::start(short_time)));
                found_in_no_time += finds_win(SteppingClock::start({})) ? 1 : 0;
            }
            for (const Move& move : plan(match, Strength::medium, {}, seed)) {
                match.play(move);
            }
        }
    }
    CHECK(wins >= 50);
    CHECK(found_in_no_time >= wins * 95 / 100);
}
