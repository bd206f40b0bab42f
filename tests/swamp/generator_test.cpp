#include "dice.hpp"
#include "examples.hpp"
#include "support/catch.hpp"
#include "swamp/displacement.hpp"
#include "swamp/reach.hpp"
#include "swamp/threats.hpp"
#include "walker.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

using namespace swamp;
using namespace test;

namespace {

std::string key(const Animals& animals) {
    std::string text;
    for (const auto& animal : animals) {
        text += animal ? char('A' + index_of(animal->owner) * 6 + index_of(animal->kind) * 2 + animal->spent) : '.';
    }
    return text;
}

std::string key(const Action& action) {
    std::string text = std::to_string(static_cast<int>(action.verb));
    for (std::size_t step = 0; step < action.steps; ++step) {
        text += " " + std::to_string(index_of(action.path[step]));
        text += action.pushes[step] ? ">" + std::to_string(index_of(*action.pushes[step])) : "";
    }
    return text;
}

State after(const Board& board, State state, const Action& action) {
    apply(board, state, action);
    return state;
}

std::set<std::string> results_of(const std::vector<Walk>& all) {
    std::set<std::string> results;
    for (const Walk& walk : all) {
        results.insert(key(walk.animals));
    }
    return results;
}

/// Of so many positions of Classic, and fewer with teams and on the large boards.
void for_positions(std::uint64_t positions,
                   const std::function<void(const Board&, const State&, core::Random&)>& check) {
    for (const BoardSize size : all_board_sizes) {
        for (const bool teams : {false, true}) {
            const bool is_classic = size == BoardSize::small && !teams;
            for (std::uint64_t seed = 0; seed < (is_classic ? positions : positions / 8); ++seed) {
                INFO("board " << key_of(size) << (teams ? " with teams" : "") << ", seed " << seed);
                core::Random random(seed);
                const Board board = Board::shuffled(seed, size);
                const State state = random_state(random, board, teams);
                check(board, state, random);
            }
        }
    }
}

void for_ready_animals(std::uint64_t positions, const std::function<void(const Board&, const State&, Area)>& check) {
    for_positions(positions, [&](const Board& board, const State& state, core::Random&) {
        for (const Area from : state.ready()) {
            INFO("from " << board.name_of(from));
            check(board, state, from);
        }
    });
}

/// Every walk of up to three steps, also those that turn back, and for a snake's DISPLACE every way to push.
void add_attempts(const Board& board, const Action& so_far, bool pushes, std::vector<Action>& attempts) {
    attempts.push_back(so_far);
    for (const Area next : so_far.steps < max_steps ? board.neighbours(so_far.to()) : AreaSet()) {
        Action longer = so_far;
        longer.path[longer.steps++] = next;
        add_attempts(board, longer, pushes, attempts);
        for (const Area place : pushes ? board.neighbours(next) : AreaSet()) {
            longer.pushes[so_far.steps] = place;
            add_attempts(board, longer, pushes, attempts);
        }
    }
}

void explore(const Displacement& so_far, const Board& board, const State& start, std::multiset<std::string>& reached) {
    if (so_far.is_complete()) {
        reached.insert(key(so_far.action()));
        Animals shown = animals_of(so_far.state());
        auto& snake = shown[index_of(so_far.action().to())];
        REQUIRE(snake == Animal{start.to_move, Kind::snake, false});
        snake = Animal{start.to_move, Kind::frog, true};
        REQUIRE(key(shown) == key(animals_of(after(board, start, so_far.action()))));
    }
    for (const Area choice : so_far.choices()) {
        Displacement next = so_far;
        next.choose(choice);
        REQUIRE((next.is_complete() || !next.choices().empty()));
        explore(next, board, start, reached);
    }
}

} // namespace

TEST_CASE("The generator gives each position of the path walker once, by a legal action") {
    std::set<std::pair<Kind, Verb>> met;
    for_ready_animals(1000, [&](const Board& board, const State& state, Area from) {
        std::multiset<std::string> results;
        for (const Action& action : distinct_actions(board, state, from)) {
            validate(board, state, action);
            results.insert(key(animals_of(after(board, state, action))));
            met.emplace(state.kind_at(from), action.verb);
        }
        REQUIRE(std::ranges::equal(results, results_of(walks(board, state, from))));
    });
    CHECK(met.size() == 12);
}

TEST_CASE("Every path of the walker has the same result, victims and counts in the engine") {
    for_ready_animals(600, [](const Board& board, const State& state, Area from) {
        for (const Walk& walk : walks(board, state, from)) {
            const State result = after(board, state, walk.action);
            REQUIRE(animals_of(result) == walk.animals);
            REQUIRE(victims_of(board, state, walk.action) == walk.victims);
            REQUIRE(result.captures[index_of(state.to_move)] == walk.victims.size());
            REQUIRE(result.round_changed == (result.occupied().size() != state.occupied().size()));
            State only_spent = state;
            only_spent.spent |= AreaSet(from);
            REQUIRE(is_idle(board, state, walk.action) == (animals_of(only_spent) == walk.animals));
        }
    });
}

TEST_CASE("Simple actions take a shortest path to each destination") {
    for_ready_animals(200, [](const Board& board, const State& state, Area from) {
        const auto all = walks(board, state, from);
        for (const Action& action : simple_actions(board, state, from)) {
            REQUIRE(destinations(board, state, from, action.verb).contains(action.to()));
            REQUIRE(std::ranges::none_of(all, [&](const Walk& walk) {
                return walk.action.verb == action.verb && walk.action.to() == action.to() &&
                       walk.action.steps < action.steps;
            }));
        }
    });
}

TEST_CASE("Validation accepts exactly the walker's actions") {
    for_ready_animals(16, [](const Board& board, const State& state, Area from) {
        std::set<std::string> legal;
        for (const Walk& walk : walks(board, state, from)) {
            legal.insert(key(walk.action));
        }
        std::vector<Action> attempts;
        for (int verb = 0; verb <= static_cast<int>(Verb::exchange); ++verb) {
            const bool pushes = Verb(verb) == Verb::displace && state.kind_at(from) == Kind::snake;
            add_attempts(board, {from, Verb(verb)}, pushes, attempts);
        }
        std::set<std::string> accepted;
        for (const Action& action : attempts) {
            if (refusal([&] { validate(board, state, action); }).empty()) {
                accepted.insert(key(action));
            }
        }
        REQUIRE(accepted == legal);
    });
}

TEST_CASE("A displacement made choice by choice reaches exactly the legal ones, and no dead end") {
    for_ready_animals(600, [](const Board& board, const State& state, Area from) {
        if (state.kind_at(from) != Kind::snake) {
            return;
        }
        std::multiset<std::string> legal;
        for (const Walk& walk : walks(board, state, from)) {
            if (walk.action.verb == Verb::displace) {
                legal.insert(key(walk.action));
            }
        }
        const Displacement start(board, state, from);
        std::multiset<std::string> reached;
        explore(start, board, state, reached);
        REQUIRE(reached == legal);
        REQUIRE(start.choices() == destinations(board, state, from, Verb::displace));
    });
}

TEST_CASE("Random actions are legal, and every result comes") {
    core::Random random(7);
    for_ready_animals(60, [&](const Board& board, const State& state, Area from) {
        const auto all = walks(board, state, from);
        auto missing = results_of(all);
        std::set<std::string> seen;
        for (int draw = 0; draw < 1'000'000 && !missing.empty(); ++draw) {
            const Action action = random_action(board, state, from, random);
            if (seen.insert(key(action)).second) {
                REQUIRE(std::ranges::count(all, action, &Walk::action) == 1);
                missing.erase(key(animals_of(after(board, state, action))));
            }
        }
        REQUIRE(missing.empty());
    });
}

TEST_CASE("Threats are the victims of the walker's actions for every enemy") {
    std::size_t total = 0;
    for_positions(150, [&](const Board& board, const State& state, core::Random& random) {
        const auto player = static_cast<Player>(random.below(state.players));
        std::map<Area, AreaSet> expected;
        for (const Area attacker : state.enemies_of(player)) {
            AreaSet victims;
            for (const Walk& walk : walks(board, state, attacker)) {
                victims |= walk.victims & state.of(player);
            }
            if (!victims.empty()) {
                expected[attacker] = victims;
            }
        }
        const std::vector<Threat> threats = threats_to(board, state, player);
        std::map<Area, AreaSet> found;
        for (const Threat& threat : threats) {
            found[threat.action.from] = threat.prey;
        }
        REQUIRE(found == expected);
        REQUIRE(std::ranges::is_sorted(threats, std::greater(), &Threat::stake));
        total += expected.size();
    });
    CHECK(total > 100);
}
