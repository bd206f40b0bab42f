#include "bench/trainer/gradient.hpp"
#include "examples.hpp"
#include "support/catch.hpp"
#include "swamp/computer.hpp"
#include "swamp/computer/greedy.hpp"

#include <cmath>

using namespace swamp;
using namespace swamp::master;

namespace {

Match after_shares(const Setup& setup, int shares) {
    Match match(setup);
    for (; shares > 0; --shares) {
        for (const Move& move : plan(match, Strength::medium, {}, 1)) {
            match.play(move);
        }
    }
    return match;
}

/// Compares the trainer's slopes with what a small step along them does to `measure`.
template <typename Measure>
void check_slopes(const Network& network, const std::vector<float>& slopes, const Measure& measure) {
    const double squared = std::inner_product(slopes.begin(), slopes.end(), slopes.begin(), 0.0);
    REQUIRE(squared > 0);
    const auto after_step = [&](double length) {
        Network moved = network;
        for (std::size_t index = 0; index < weight_count; ++index) {
            moved.weights[index] += float(length * slopes[index] / std::sqrt(squared));
        }
        return measure(moved);
    };
    constexpr double step = 0.001;
    CHECK((after_step(step) - after_step(-step)) / (2 * step) == Approx(std::sqrt(squared)).epsilon(0.05));
}

} // namespace

TEST_CASE("Master's weights come back from their bytes, and bytes of another shape are refused") {
    const std::vector<std::uint8_t> bytes = packed(trained_network());
    CHECK(unpacked(bytes).weights == trained_network().weights);
    CHECK_THROWS_AS(unpacked(std::span(bytes).subspan(1)), std::invalid_argument);
}

TEST_CASE("At a glance Master plays legal turns in any position, and its chances add up to one") {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        core::Random random(seed);
        const Board board = Board::shuffled(seed, all_board_sizes[seed % 3]);
        const computer::Geography geography(board);
        const Land land(geography);
        State state = test::random_state(random, board, seed % 5 == 0);
        Workings workings;
        const master::Chances chances = judge(trained_network(), land, state, workings);
        REQUIRE((state.occupied().empty() || std::accumulate(chances.begin(), chances.end(), 0.F) == Approx(1)));

        State glanced = state;
        std::vector<Action> actions;
        play_at_a_glance(trained_network(), land, glanced, {.temperature = 3}, random, &actions);
        std::erase_if(actions, is_putting_off);
        for (const Action& action : computer::with_paths(board, state, actions)) {
            validate(board, state, action);
            apply(board, state, action);
        }
        REQUIRE(state == glanced);
        REQUIRE((state.is_over() || state.ready().empty()));
    }
}

TEST_CASE("Master's judgement foretells the games of Mediums") {
    const Format format = GENERATE(Format(), test::feast_on(BoardSize::small));
    int right = 0;
    constexpr int games = 200;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        const Match match = after_shares(test::setup_of(seed, 2, format), 250);
        const computer::Geography geography(match.board());
        const State& halfway = match.position_at(match.moves().size() / 2).state;
        const float chance = chance_of(trained_network(), Land(geography), halfway, Player{0});
        right += int((chance > 0.5F) == match.state().has_won(Player{0}));
    }
    CHECK(right >= games * 3 / 4);
}

TEST_CASE("Master beats Medium, and Hard at the same work") {
    // With less work, Master's lead over Hard is too small to show in so few games.
    const auto [rival, work, least] =
        GENERATE(std::tuple(Strength::medium, 100U, 45), std::tuple(Strength::hard, 400U, 33));
    int wins = 0;
    for (std::uint64_t game = 0; game < 60; ++game) {
        Match match({.seed = game / 2, .seats = {Strength::master, rival}, .first = Seat(game % 2)});
        while (!match.state().is_over()) {
            for (const Move& move :
                 plan(match, *match.level_of(match.state().to_move), {.work = work, .threads = 1}, game)) {
                match.play(move);
            }
        }
        wins += int(match.state().has_won(match.player_at(Seat{0})));
    }
    CHECK(wins >= least);
}

TEST_CASE("The trainer's slopes are those of the network") {
    const Match match = after_shares(test::setup_of(3, GENERATE(2U, 3U), {}), 11);
    const computer::Geography geography(match.board());
    const Land land(geography);
    const Network& network = trained_network();
    trainer::Gradient gradient(network);

    SECTION("for a position that the first player went on to win") {
        Workings workings{.keeps_animals = true};
        master::Chances errors = judge(network, land, match.state(), workings);
        std::ranges::transform(errors, errors.begin(), std::negate());
        errors[0] += 1;
        gradient.add_position(workings, errors);
        check_slopes(network, gradient.slopes,
                     [&](const Network& moved) { return std::log(chance_of(moved, land, match.state(), Player{0})); });
    }
    SECTION("for a turn that did well") {
        const auto tape_of = [&](const Network& player) {
            State state = match.state();
            core::Random random(1);
            Tape tape;
            play_at_a_glance(player, land, state, {.temperature = 4}, random, nullptr, &tape);
            return tape;
        };
        gradient.add_turn(tape_of(network), 1, 0);
        check_slopes(network, gradient.slopes, [&](const Network& moved) {
            const Tape tape = tape_of(moved);
            double log_chance = 0;
            std::size_t option = 0;
            for (const Tape::Choice& choice : tape.choices) {
                double odds = 0;
                for (; option < choice.end; ++option) {
                    odds += std::exp(tape.options[option].liking - tape.options[choice.taken].liking);
                }
                log_chance -= std::log(odds);
            }
            return log_chance;
        });
    }
}
