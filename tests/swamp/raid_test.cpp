#include "answers.hpp"
#include "brute_force.hpp"
#include "dice.hpp"
#include "examples.hpp"
#include "support/catch.hpp"
#include "swamp/raid.hpp"
#include "swamp/reach.hpp"

#include <map>

using namespace swamp;
using namespace test;

namespace {

std::size_t raid_length(const std::string& animals) {
    const State state = state_of(animals);
    const std::vector<Action> raid = find_raid(pond(), state).actions;
    CHECK((raid.empty() || is_raid(pond(), state, raid)));
    return raid.size();
}

/// A snake in a crowd of friends, of which few enough are ready for brute force, with prey at the rim.
State crowded_snake(const Board& board, core::Random& random) {
    const Area snake = random_area(board.areas(), random);
    State state;
    state.put(snake, {.kind = Kind::snake});
    const auto rim = [&] { return around(board, state.occupied()) - state.occupied(); };
    const auto any_kind = [&] { return random.below(2) == 0 ? Kind::fly : static_cast<Kind>(random.below(3)); };
    for (int count = 0; count < 3; ++count) {
        state.put(random_area(rim(), random), {.kind = any_kind()});
    }
    const AreaSet places = rim();
    for (std::uint64_t count = random.between(1, 2); count > 0; --count) {
        const AreaSet free = places - state.occupied();
        if (!free.empty()) {
            state.put(random_area(free, random), {.owner = Player{1}, .kind = any_kind()});
        }
    }
    const std::uint64_t percent_stunned = random.between(40, 100);
    for (const Area each : rim()) {
        if (random.below(100) < percent_stunned) {
            state.put(each, {.spent = true});
        }
    }
    return state;
}

} // namespace

TEST_CASE("A raid may need friends to step aside, but never a stunned one") {
    CHECK(raid_length("J4:0g I1:1f") == 1);
    CHECK(raid_length("J4:0g I1:1g I0:1f") == 0);
    CHECK(raid_length("J1:0s K1:1s") == 1);
    CHECK(raid_length("J1:0s O0:1f") == 0);
    CHECK(raid_length("J1:0s K2:0f K1:1f") == 2);
    CHECK(raid_length("J1:0s K2:0f* K1:1f") == 0);
    CHECK(raid_length("J1:0s J2:0f K2:0f K1:1g") == 3);
    CHECK(raid_length("A1:0s A2:0f A0:0f* A3:0f B2:1g") == 0);
}

TEST_CASE("The search for a raid agrees with trying every action in every order") {
    core::Random random(1);
    std::map<std::size_t, int> lengths;
    for (std::uint64_t seed = 0; seed < 40'000; ++seed) {
        const Board board = Board::shuffled(seed);
        const State state = crowded_snake(board, random);
        INFO(seed);
        const std::vector<Action> raid = find_raid(board, state).actions;
        REQUIRE(raid.size() == actions_to_capture(board, state).value_or(0));
        REQUIRE((raid.empty() || is_raid(board, state, raid)));
        ++lengths[raid.size()];
    }
    for (std::size_t length = 0; length <= 4; ++length) {
        INFO(length);
        CHECK(lengths[length] > 0);
    }
}
