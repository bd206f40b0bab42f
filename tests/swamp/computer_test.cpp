#include "examples.hpp"
#include "swamp/computer.hpp"
#include "swamp/names.hpp"
#include "swamp/reach.hpp"

#include "dice.hpp"
#include "support/catch.hpp"

#include <set>
#include <thread>

using namespace swamp;

namespace {

constexpr Player me{0};
constexpr Player foe{1};
constexpr Effort least{.work = 0};
constexpr Effort little{.work = 100, .threads = 1};
constexpr Effort endless{.time = std::chrono::hours(1000)};

Match seeded_match(std::uint64_t seed, std::size_t players) {
    return Match(Setup{.seed = seed, .seats = std::vector<std::optional<Strength>>(players)});
}

void play_plan(Match& match, Strength level, const Effort& effort = little) {
    for (const Move& move : plan(match, level, effort, match.moves().size())) {
        match.play(move);
    }
}

Match after_plans(std::uint64_t seed, std::size_t players, int plans) {
    Match match = seeded_match(seed, players);
    for (; plans > 0; --plans) {
        play_plan(match, Strength::medium);
    }
    return match;
}

State after_turn(const Board& board, State state, Strength level, const Effort& effort) {
    for (const Action& action : think(board, state, level, effort, 1)) {
        validate(board, state, action);
        apply(board, state, action);
    }
    REQUIRE((state.is_over() || state.ready().empty()));
    end_turn(state);
    return state;
}

/// Tries every order of every capture and doubling, and lets the rest wait.
bool can_win(const Board& board, const State& state, std::set<std::vector<AreaSet>>& seen) {
    const Player player = state.to_move;
    std::vector<AreaSet> key(state.owned.begin(), state.owned.end());
    key.insert(key.end(), {state.ready(), state.of(Kind::fly) - state.of(player)});
    if (!seen.insert(key).second) {
        return false;
    }
    State waited = state;
    while (!waited.is_over() && !waited.ready().empty()) {
        apply(board, waited, waiting_action(waited, waited.ready().first()));
    }
    end_turn(waited);
    if (waited.has_won(player) || state.is_over()) {
        return waited.has_won(player);
    }
    for (const Area from : state.ready()) {
        for (const Action& action : distinct_actions(board, state, from)) {
            State next = state;
            apply(board, next, action);
            if ((action.verb == Verb::double_up || next.captures != state.captures) && can_win(board, next, seen)) {
                return true;
            }
        }
    }
    return false;
}

/// Puts animals on random areas of a patch that grows from one spot.
struct Scatter {
    const Board& board;
    core::Random random;
    State state;
    AreaSet patch;

    void grow(int size) {
        patch |= patch.empty() ? AreaSet(random_area(board.areas(), random)) : AreaSet();
        while (patch.size() < size) {
            patch |= AreaSet(random_area(board.neighbours(random_area(patch, random)), random));
        }
    }
    void put(std::uint64_t fewest, std::uint64_t most, Animal animal) {
        for (auto count = random.between(fewest, most); count > 0 && !(patch - state.occupied()).empty(); --count) {
            state.put(random_area(patch - state.occupied(), random), animal);
        }
    }
};

State skirmish(const Board& board, std::uint64_t seed) {
    Scatter scatter{board, core::Random(seed), {.players = static_cast<std::uint8_t>(2 + seed % 3)}};
    scatter.grow(static_cast<int>(11 + seed % 7));
    scatter.put(1, 3, {me, Kind::snake});
    scatter.put(0, 2, {me, Kind::frog});
    scatter.put(1, 4, {foe, Kind::fly});
    scatter.put(0, 1, {Player(scatter.state.players - 1), Kind::frog});
    scatter.put(0, 1, {foe, Kind::snake});
    scatter.put(0, 3, {me, Kind::fly});
    scatter.put(0, 3, {me, Kind::fly, true});
    return scatter.state;
}

/// A skirmish with enough idle flies elsewhere to come within a few of 35.
State land_grab(const Board& board, std::uint64_t seed) {
    Scatter scatter{board, core::Random(seed), {}};
    scatter.grow(15);
    scatter.put(0, 2, {me, Kind::snake});
    scatter.put(1, 2, {me, Kind::frog});
    scatter.put(3, 4, {me, Kind::fly});
    scatter.put(3, 6, {foe, Kind::fly});
    scatter.put(0, 1, {foe, Kind::frog});
    scatter.put(0, 1, {foe, Kind::snake});
    scatter.patch = board.areas() - scatter.patch;
    scatter.put(1, 1, {foe, Kind::frog});
    const auto idle = static_cast<std::uint64_t>(State().areas_to_win() - scatter.state.of(me).size());
    scatter.put(idle - 4, idle - 2, {me, Kind::fly, true});
    return scatter.state;
}

/// A skirmish in a Feast that a few captures would win, with enemies elsewhere that cannot be reached.
State last_course(const Board& board, std::uint64_t seed) {
    Scatter scatter{board, core::Random(seed), skirmish(board, seed), board.areas()};
    scatter.put(3, 3, {foe, Kind::snake});
    State& state = scatter.state;
    state.format.ending = Finish::feast;
    state.captures[0] = *state.captures_to_win() - static_cast<int>(3 + seed % 2);
    return state;
}

/// A skirmish in the last turn of the last round, against an enemy who is a little ahead.
State last_turn(const Board& board, std::uint64_t seed) {
    Scatter scatter{board, core::Random(seed), skirmish(board, seed * 3), board.areas()};
    const auto own = static_cast<std::uint64_t>(scatter.state.of(me).size());
    scatter.put(own - 1, own + 2, {foe, Kind::frog});
    std::swap(scatter.state.owned[0], scatter.state.owned[1]);
    scatter.state.to_move = Player{1};
    scatter.state.round = last_round;
    return scatter.state;
}

/// A chain of areas of `ground` that touch only the one before and the one after, as long as a few tries make it.
std::vector<Area> long_chain(const Board& board, AreaSet ground) {
    core::Random random(1);
    std::vector<Area> longest;
    for (int attempt = 0; attempt < 500; ++attempt) {
        std::vector chain{random_area(ground, random)};
        AreaSet left = ground - AreaSet(chain.back());
        while (!(board.neighbours(chain.back()) & left).empty()) {
            const AreaSet around = board.neighbours(chain.back());
            chain.push_back(random_area(around & left, random));
            left -= around;
        }
        longest = chain.size() > longest.size() ? chain : longest;
    }
    return longest;
}

} // namespace

TEST_CASE("Every level plays whole games of every format legally, one player's share at a time") {
    using Table = std::pair<std::size_t, Format>;
    const auto [players, format] = GENERATE(
        Table{2, {}}, Table{3, {}}, Table{4, {}}, Table{3, test::feast_on(BoardSize::small)}, Table{4, {.teams = true}},
        Table{2, {.board = BoardSize::large}}, Table{8, test::feast_on(BoardSize::huge)});
    const Strength level = GENERATE(from_range(all_levels));
    const bool is_small = format.board == BoardSize::small;
    for (std::uint64_t seed = 0; seed < (level < Strength::hard && is_small ? 10U : 1U); ++seed) {
        Match match(test::setup_of(seed, players, format));
        while (!match.state().is_over()) {
            const Position before = match.position();
            const auto moves = plan(match, level, {.work = is_small ? 60 : 4, .threads = 1}, seed);
            for (const Move& move : moves) {
                REQUIRE(match.state().to_move == before.state.to_move);
                match.play(move);
            }
            REQUIRE((match.state().to_move != before.state.to_move || match.state().round > before.state.round ||
                     match.position().phase != before.phase));
        }
        CHECK(plan(match, level, little, seed).empty());
    }
}

TEST_CASE("A plan finishes a setup or a turn that is half done") {
    const Strength level = GENERATE(from_range(all_levels));
    Match match = seeded_match(5, 2);
    match.play(TakeHome{Home{7}});
    match.play(PlaceFly{match.free_places().first()});
    CHECK(plan(match, level, little, 1).size() == 4);
    play_plan(match, level);
    CHECK(plan(match, level, little, 1).size() == 6);
    play_plan(match, level);

    match.play(waiting_action(match.state(), match.state().ready().first()));
    CHECK(plan(match, level, little, 1).size() == 4);
    play_plan(match, level);
    CHECK(match.state().to_move == foe);
}

TEST_CASE("Hard and Master repeat under a seed and a work budget, with any number of threads") {
    const Strength level = GENERATE(Strength::hard, Strength::master);
    const Match match = after_plans(3, GENERATE(2U, 4U), GENERATE(0, 11));
    const auto alone = plan(match, level, {.work = 500, .threads = 1}, 9);
    for (const unsigned threads : {0U, 2U, 7U}) {
        CHECK(plan(match, level, {.work = 500, .threads = threads}, 9) == alone);
    }
}

TEST_CASE("Cancelling ends an endless search with a legal answer") {
    const Strength level = GENERATE(Strength::hard, Strength::master);
    Match match = after_plans(3, 2, GENERATE(0, 8));
    const Player player = match.state().to_move;
    std::atomic<bool> cancel = GENERATE(true, false);
    Effort effort = endless;
    effort.work = GENERATE(std::optional<std::uint64_t>(), std::optional(~std::uint64_t{0}));
    effort.cancel = &cancel;
    std::thread canceller([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        cancel = true;
    });
    const auto moves = plan(match, level, effort, 1);
    canceller.join();
    for (const Move& move : moves) {
        match.play(move);
    }
    CHECK(match.state().to_move != player);
}

TEST_CASE("Hard does not think when it has no choice") {
    const Board board = Board::shuffled(1);
    State state;
    state.put(Area{30}, {me, Kind::fly});
    for (const Area area : board.neighbours(Area{30})) {
        state.put(area, {foe, Kind::fly});
    }
    CHECK(think(board, state, Strength::hard, endless, 1) == std::vector{Action{.from = Area{30}}});
}

TEST_CASE("With no budget Hard wins wherever brute force can by captures and doubling") {
    const auto make = GENERATE(&skirmish, &land_grab, &last_course, &last_turn);
    int wins = 0;
    int missed_by_medium = 0;
    constexpr int positions = 500;
    for (std::uint64_t seed = 0; seed < positions; ++seed) {
        CAPTURE(seed);
        const Board board = Board::shuffled(seed % 20);
        const State state = make(board, seed);
        if (std::set<std::vector<AreaSet>> seen; can_win(board, state, seen)) {
            ++wins;
            REQUIRE(after_turn(board, state, Strength::hard, least).has_won(state.to_move));
            missed_by_medium += after_turn(board, state, Strength::medium, least).has_won(state.to_move) ? 0 : 1;
        }
    }
    CHECK(wins < positions);
    CHECK(missed_by_medium >= 20);
}

TEST_CASE("Hard finds the one way for a long chain of flies to double") {
    int missed_by_medium = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Board board = Board::shuffled(seed);
        const std::vector<Area> chain = long_chain(board, board.areas_of(Terrain::dirt));
        // Fly, gap, fly, gap: every fly must double forwards. All else in their reach is taken.
        State state;
        AreaSet gaps;
        for (std::size_t link = 0; link + 1 < chain.size(); link += 2) {
            state.put(chain[link], {me, Kind::fly});
            gaps |= AreaSet(chain[link + 1]);
        }
        REQUIRE(gaps.size() >= 5);
        for (const Area area : board.areas() - state.occupied() - gaps) {
            const bool is_needed = state.of(me).size() + gaps.size() < State().areas_to_win();
            state.put(area, is_needed ? Animal{me, Kind::fly, true} : Animal{foe, Kind::frog});
        }
        const State end = after_turn(board, state, Strength::hard, endless);
        CHECK(end.has_won(me));
        CHECK(end.ending == Ending::areas);
        missed_by_medium += after_turn(board, state, Strength::medium, least).is_over() ? 0 : 1;
    }
    CHECK(missed_by_medium >= 5);
}

TEST_CASE("Hard finds the one way for a long chain of snakes to eat every frog") {
    int missed_by_medium = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Board board = Board::shuffled(seed);
        const std::vector<Area> chain = long_chain(board, board.areas());
        REQUIRE(chain.size() >= 24);
        // Snake, frog, snake, frog, between walls of spent flies: every snake must eat forwards.
        State state;
        for (std::size_t link = 0; link < chain.size() / 2 * 2; ++link) {
            state.put(chain[link], link % 2 == 0 ? Animal{me, Kind::snake} : Animal{foe, Kind::frog});
        }
        for (const Area area : board.areas() - state.occupied()) {
            state.put(area, {me, Kind::fly, true});
        }
        // Open up the rest of the board again where no snake can use it, to stay short of 35 areas.
        AreaSet walls;
        for (const Area snake : state.of(Kind::snake)) {
            walls |= board.neighbours(snake);
        }
        for (const Area area : state.spent - walls) {
            state.remove(area);
        }
        for (const Area area : state.spent) {
            state.remove(state.of(me).size() >= State().areas_to_win() ? AreaSet(area) : AreaSet());
        }
        const State end = after_turn(board, state, Strength::hard, endless);
        CHECK(end.has_won(me));
        CHECK(end.ending == Ending::elimination);
        missed_by_medium += after_turn(board, state, Strength::medium, least).is_over() ? 0 : 1;
    }
    CHECK(missed_by_medium >= 5);
}

TEST_CASE("Every level knows the stalemate clock and the tie-break") {
    const Strength level = GENERATE(from_range(all_levels));
    CAPTURE(key_of(level));
    const Board board = Board::shuffled(2);
    // Two snakes each, of which one pair could exchange, in the turn that would run out the clock.
    State state{.round = 30, .quiet_rounds = stalemate_rounds - 1, .to_move = foe};
    state.put(Area{32}, {foe, Kind::snake});
    state.put(board.neighbours(Area{32}).first(), {me, Kind::snake});
    state.put(Area{0}, {foe, Kind::snake});
    state.put(Area{64}, {me, Kind::snake});

    SECTION("ahead on captures, it lets the clock run out") {
        state.captures = {3, 4};
        const State end = after_turn(board, state, level, little);
        CHECK(end.ending == Ending::stalemate);
        CHECK(end.has_won(foe));
    }
    SECTION("behind on captures, it restarts the clock") {
        state.captures = {4, 3};
        const State end = after_turn(board, state, level, little);
        CHECK_FALSE(end.is_over());
        CHECK(end.quiet_rounds == 0);
    }
}

TEST_CASE("No level gives up its last animal while the enemy has others") {
    const Board board = Board::shuffled(2);
    State state;
    state.put(Area{32}, {me, Kind::snake});
    state.put(board.neighbours(Area{32}).first(), {foe, Kind::snake});
    state.put(Area{0}, {foe, Kind::fly});
    CHECK_FALSE(after_turn(board, state, GENERATE(from_range(all_levels)), little).is_over());
}

TEST_CASE("Easy keeps a snake that has room to move and nothing to eat") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Board board = Board::shuffled(seed);
        State state;
        for (const Area area : {Area{0}, Area{8}, Area{13}, Area{20}}) {
            state.put(area, {me, Kind::snake});
        }
        state.put(Area{64}, {foe, Kind::fly});
        CHECK((after_turn(board, state, Strength::easy, least).of(Kind::snake)).size() == 4);
    }
}

TEST_CASE("Easy beats random play, and loses to a novice who only grabs what is in reach") {
    const bool grabs = GENERATE(false, true);
    core::Random random(1);
    int wins = 0;
    for (std::uint64_t game = 0; game < 40; ++game) {
        Match match = seeded_match(game / 2, 2);
        const auto easy = Player(game % 2);
        while (!match.state().is_over()) {
            const State state = match.state();
            if (state.to_move == easy || match.position().phase != Phase::play) {
                play_plan(match, Strength::easy);
                continue;
            }
            const auto actions = simple_actions(match.board(), state, random_area(state.ready(), random));
            Action chosen = random.pick(actions);
            for (const Action& action : actions) {
                const bool grows = action.verb == Verb::double_up || action.verb == Verb::evolve;
                chosen = grabs && (grows || !victims_of(match.board(), state, action).empty()) ? action : chosen;
            }
            match.play(chosen);
        }
        wins += match.state().has_won(easy) ? 1 : 0;
    }
    CHECK((grabs ? wins <= 10 : wins >= 30));
}
