#include "support/catch.hpp"
#include "swamp/ranking.hpp"

#include <utility>
#include <vector>

using namespace swamp;

TEST_CASE("the result ranks the winner first, then by animals and captures, and equals share a place") {
    const auto places = [](const State& state) {
        std::vector<std::pair<std::size_t, int>> list;
        for (const Rank& rank : ranking_of(state)) {
            list.emplace_back(index_of(rank.player), rank.place);
        }
        return list;
    };
    State state;
    state.players = 4;
    state.put(Area{}, {.owner = Player{3}, .kind = Kind::fly});
    state.captures = {1, 2, 1, 0};
    CHECK(places(state) == std::vector<std::pair<std::size_t, int>>{{3, 1}, {1, 2}, {0, 3}, {2, 3}});
    state.winner_bits = 1;
    CHECK(places(state) == std::vector<std::pair<std::size_t, int>>{{0, 1}, {3, 2}, {1, 3}, {2, 4}});
}
