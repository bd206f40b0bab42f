#include "swamp/computer.hpp"

#include "support/catch.hpp"

using namespace swamp;

namespace {

/// Plays as the benchmark of docs/swamp-computer.md does, and shows the match to `watch` after each player's share.
template <typename Watch>
Match played_out(const Setup& setup, const Watch& watch) {
    Match match(setup);
    while (!match.state().is_over()) {
        const Player player = match.state().to_move;
        for (const Move& move : plan(match, *match.level_of(player), {}, setup.seed * 100'000 + match.moves().size())) {
            match.play(move);
        }
        watch(match, player);
    }
    return match;
}

/// A level's animals after each of its early turns, added up over games against Easy.
struct Census {
    int flies = 0;
    int frogs = 0;
    int snakes = 0;

    int percent(int Census::*kind) const { return 100 * this->*kind / (flies + frogs + snakes); }
};

Census census_of(Strength level, std::size_t players) {
    constexpr int early_rounds = 6;
    Census census;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Setup setup{.seed = seed, .seats = std::vector<std::optional<Strength>>(players, Strength::easy)};
        setup.seats.front() = level;
        played_out(setup, [&](const Match& match, Player player) {
            const State& state = match.state();
            if (match.level_of(player) == level && state.round > 1 && state.round <= early_rounds) {
                census.flies += (state.of(player) & state.of(Kind::fly)).size();
                census.frogs += (state.of(player) & state.of(Kind::frog)).size();
                census.snakes += (state.of(player) & state.of(Kind::snake)).size();
            }
        });
    }
    return census;
}

} // namespace

TEST_CASE("Each level up to Medium beats the one below in 65 to 85% of 400 games") {
    const std::size_t rung = GENERATE(range(std::size_t{1}, static_cast<std::size_t>(Strength::hard)));
    CAPTURE(key_of(all_levels[rung]));
    constexpr int games = 400;
    int wins = 0;
    for (std::uint64_t game = 0; game < games; ++game) {
        const auto seat = static_cast<std::size_t>(game % 2);
        Setup setup{.seed = 7'000'000 + game / 2, .seats = {all_levels[rung - 1], all_levels[rung - 1]}};
        setup.seats[seat] = all_levels[rung];
        const Match match = played_out(setup, [](const Match&, Player) {});
        wins += match.state().winners() == std::vector{match.player_at(Seat(seat))} ? 1 : 0;
    }
    CHECK(wins >= games * 65 / 100);
    CHECK(wins <= games * 85 / 100);
}

TEST_CASE("Each character shows its style in the animals that it keeps") {
    const std::size_t players = GENERATE(2U, 3U, 4U);
    CAPTURE(players);
    const Census newt = census_of(Strength::newt, players);
    const Census rabbit = census_of(Strength::rabbit, players);
    const Census otter = census_of(Strength::otter, players);
    const Census medium = census_of(Strength::medium, players);

    CHECK(newt.frogs > 20 * newt.snakes);
    for (const Census& other : {rabbit, otter}) {
        CHECK(newt.percent(&Census::frogs) > other.percent(&Census::frogs));
    }
    for (const Census& other : {newt, otter, medium}) {
        CHECK(rabbit.percent(&Census::flies) >= other.percent(&Census::flies) + 10);
    }
    for (const Census& other : {newt, rabbit, medium}) {
        CHECK(2 * otter.percent(&Census::snakes) >= 3 * other.percent(&Census::snakes));
    }
}

TEST_CASE("The levels below Hard repeat for a seed, whatever the effort") {
    const Strength level = GENERATE(from_range(all_levels.begin(), std::ranges::find(all_levels, Strength::hard)));
    played_out({.seed = 1, .seats = {level, level, level}}, [&](const Match& match, Player) {
        REQUIRE(plan(match, level, {.time = {}}, 5) == plan(match, level, {.work = 1000, .threads = 2}, 5));
    });
}
