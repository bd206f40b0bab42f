#include "dice.hpp"
#include "examples.hpp"
#include "support/catch.hpp"
#include "swamp/move_text.hpp"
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
    const auto enemies = [&](const State& of) { return of.enemies_of(mover).size(); };
    auto captures = before.state.captures;
    captures[index_of(mover)] += enemies(before.state) - enemies(state);
    REQUIRE(state.captures == captures);
}

void check_result(const State& state) {
    const Player winner = state.winners().front();
    const AreaSet own = state.side_of(winner);
    if (state.ending == Ending::elimination) {
        REQUIRE(own == state.occupied());
    } else if (state.ending == Ending::areas) {
        REQUIRE(own.size() >= state.areas_to_win());
    } else if (state.ending == Ending::feast) {
        REQUIRE(state.captures_of_side(winner) >= state.captures_to_win().value());
    } else {
        REQUIRE((state.quiet_rounds == stalemate_rounds || state.round == last_round));
        for (std::size_t other = 0; other < state.players; ++other) {
            REQUIRE(state.standing_of(Player(other)) <= state.standing_of(winner));
        }
    }
}

void check_replay(const Match& match, core::Random& random) {
    Match copy(match.setup());
    for (const Move& move : match.moves()) {
        copy.play(parse_move(copy.board(), move_text(match.board(), move)));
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

Ending ending_of_random_game(const Setup& setup) {
    INFO("seed " << setup.seed);
    core::Random random(setup.seed);
    Match match(setup);
    while (match.position().phase != Phase::over) {
        REQUIRE(match.moves().size() < last_round * match.board().area_count() * 2);
        const Position before = match.position();
        match.play(random_move(match, Mood(setup.seed / 3 % 3), random));
        check_invariants(before, match.position());
    }
    check_result(match.state());
    check_replay(match, random);
    return match.state().ending;
}

} // namespace

TEST_CASE("Random games keep the invariants, end, and can be replayed and undone") {
    std::set<Ending> endings;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        endings.insert(ending_of_random_game(test::setup_of(seed, 2 + seed % 3, {})));
    }
    CHECK(endings == std::set{Ending::elimination, Ending::areas, Ending::stalemate, Ending::round_limit});
}

TEST_CASE("So do random games of every other format") {
    std::set<Ending> endings;
    std::uint64_t seed = 0;
    for (const BoardSize board : all_board_sizes) {
        for (const Finish ending : all_finishes) {
            for (const Start start : all_starts) {
                endings.insert(
                    ending_of_random_game(test::setup_of(++seed, players_in_teams, {board, ending, start, true})));
                endings.insert(
                    ending_of_random_game(test::setup_of(++seed, most_players_on(board), {board, ending, start})));
            }
        }
    }
    CHECK(endings.contains(Ending::feast));
}
