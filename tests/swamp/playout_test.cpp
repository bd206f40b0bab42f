#include "examples.hpp"
#include "support/catch.hpp"
#include "swamp/notation.hpp"
#include "swamp/reach.hpp"

#include <nlohmann/json.hpp>

#include <set>

using namespace swamp;

namespace {

/// Chance alone hardly ever eliminates anybody or stays quiet for long.
enum class Mood { plain, first_player_hunts, sleepy };

Move random_move(const Match& match, Mood mood, core::Random& random) {
    if (match.position().phase == Phase::home) {
        return TakeHome{random.pick(match.free_homes())};
    }
    if (match.position().phase == Phase::flies) {
        return PlaceFly{random_area(match.free_places(), random)};
    }
    if (random.below(mood == Mood::sleepy ? 2 : 40) == 0) {
        return EndTurn{};
    }
    const Area from = random_area(match.state().ready(), random);
    if (mood == Mood::first_player_hunts && match.state().to_move == Player{0}) {
        for (const Action& action : simple_actions(match.board(), match.state(), from)) {
            if (action.verb == Verb::evolve || !victims_of(match.board(), match.state(), action).empty()) {
                return action;
            }
        }
    }
    return random_action(match.board(), match.state(), from, random);
}

template <typename Sets>
bool partitions(const Sets& sets, AreaSet whole) {
    int count = 0;
    AreaSet together;
    for (const AreaSet set : sets) {
        count += set.size();
        together |= set;
    }
    return together == whole && count == whole.size();
}

void check_invariants(const Position& before, const Position& after) {
    const State& state = after.state;
    REQUIRE(partitions(state.owned, state.occupied()));
    REQUIRE(partitions(state.kinds, state.occupied()));
    REQUIRE((state.spent - state.occupied()).empty());
    REQUIRE((after.stunned - (state.spent & state.of(Kind::fly))).empty());
    REQUIRE(state.is_over() == (after.phase == Phase::over));
    REQUIRE(state.is_over() != state.winners().empty());
    REQUIRE((state.round >= before.state.round && state.round <= last_round));
    if (after.phase == Phase::play) {
        REQUIRE_FALSE(state.ready().empty());
        REQUIRE(state.spent - state.of(state.to_move) == after.stunned - state.of(state.to_move));
        REQUIRE(state.quiet_rounds < stalemate_rounds);
    }
    const Player mover = before.state.to_move;
    const auto enemies = [&](const State& of) { return (of.occupied() - of.of(mover)).size(); };
    auto captures = before.state.captures;
    captures[index_of(mover)] += enemies(before.state) - enemies(state);
    REQUIRE(state.captures == captures);
}

void check_result(const State& state) {
    const AreaSet own = state.of(state.winners().front());
    if (state.ending == Ending::elimination) {
        REQUIRE(own == state.occupied());
    } else if (state.ending == Ending::areas) {
        REQUIRE(own.size() >= areas_to_win);
    } else {
        REQUIRE((state.quiet_rounds == stalemate_rounds || state.round == last_round));
        for (const AreaSet other : state.owned) {
            REQUIRE(other.size() <= own.size());
        }
    }
}

void check_replay(const Match& match, core::Random& random) {
    Match copy(match.setup());
    for (const Move& move : match.moves()) {
        copy.play(read_move(copy.board(), move_json(match.board(), move)));
    }
    REQUIRE(copy.moves() == match.moves());
    REQUIRE(copy.position() == match.position());

    const auto kept = static_cast<std::size_t>(random.below(match.moves().size()));
    copy.rewind(kept);
    REQUIRE(copy.position() == match.position_at(kept));
    const Situation read = read_position(core::parse_json(position_json(copy.board(), copy.state()).dump()));
    REQUIRE(read.board.tiles() == copy.board().tiles());
    REQUIRE(read.state == copy.state());
    copy.play(match.moves()[kept]);
    REQUIRE(copy.position() == match.position_at(kept + 1));
}

} // namespace

TEST_CASE("Random games keep the invariants, end, and can be replayed and undone") {
    std::set<Ending> endings;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        INFO("seed " << seed);
        core::Random random(seed);
        Match match({.seed = seed, .seats = std::vector<std::optional<Strength>>(2 + seed % 3)});
        while (match.position().phase != Phase::over) {
            REQUIRE(match.moves().size() < last_round * area_count * 2);
            const Position before = match.position();
            match.play(random_move(match, Mood(seed / 3 % 3), random));
            check_invariants(before, match.position());
        }
        check_result(match.state());
        check_replay(match, random);
        endings.insert(match.state().ending);
    }
    CHECK(endings == std::set{Ending::elimination, Ending::areas, Ending::stalemate, Ending::round_limit});
}
