#pragma once

#include "core/random.hpp"
#include "nim/game.hpp"
#include "support/memory_storage.hpp"
#include "support/test_jobs.hpp"
#include "swamp/game.hpp"
#include "table/table.hpp"

extern template class table::Table<nim::Game>;
extern template class table::Table<swamp::Game>;

#define FOR_BOTH_GAMES(name) TEMPLATE_TEST_CASE(name, "", nim::Game, swamp::Game)

/// What the conformance suite needs to know of a game.
template <typename Game>
struct Samples;

template <>
struct Samples<nim::Game> {
    static constexpr const char* version_1 = "tests/samples/v1/game.json";
    static constexpr nim::Game::Effort effort{};
    static constexpr nim::Move illegal{.take = 99};

    static nim::Setup computer_first(std::uint64_t seed = 1) {
        return {.piles = {31, 30, 29},
                .variant = {.max_take = 3},
                .opponent = nim::Opponent::intern,
                .starter = nim::Side::opponent,
                .seed = seed};
    }
    static nim::Setup people(std::uint64_t seed = 1) {
        return {.piles = {19, 22},
                .variant = {.kind = nim::RuleKind::kayles},
                .opponent = nim::Opponent::human,
                .seed = seed};
    }
    static nim::Move any_move(const nim::Match& match, core::Random& random) {
        return random.pick(match.rule().legal_moves(match.position()));
    }
};

template <>
struct Samples<swamp::Game> {
    static constexpr const char* version_1 = "tests/samples/v1/swamp/game.json";
    static constexpr swamp::Effort effort{.work = 20, .threads = 1};
    static constexpr swamp::Move illegal{swamp::TakeHome{swamp::Home{99}}};

    static swamp::Setup computer_first(std::uint64_t seed = 1) {
        swamp::Setup setup{.seed = seed, .seats = {std::nullopt, swamp::Strength::easy}};
        if (const swamp::Match match(setup); !match.level_of(match.state().to_move)) {
            std::swap(setup.seats[0], setup.seats[1]);
        }
        return setup;
    }
    static swamp::Setup people(std::uint64_t seed = 1) { return {.seed = seed, .seats = {std::nullopt, std::nullopt}}; }
    static swamp::Move any_move(const swamp::Match& match, core::Random& random) {
        return swamp::plan(match, swamp::Strength::easy, {}, random.next()).front();
    }
};

/// One running copy of a game, with no screen.
template <typename Game>
struct Copy {
    using Table = table::Table<Game>;
    using Moves = std::vector<typename Game::Move>;

    explicit Copy(core::Storage& storage, typename Table::HouseRules rules = {}, const std::string& folder = "game")
        : store(storage), table(store, jobs, folder, std::move(rules)) {
        table.effort = Samples<Game>::effort;
    }

    void settle() {
        while (table.to_move() == table::Seat::computer) {
            table.advance();
        }
    }
    std::string start(const typename Game::Setup& setup) {
        table.start(setup);
        settle();
        return table.id();
    }
    /// So many moves by people, and the computers' replies.
    Moves play(int count) {
        for (; count > 0 && table.to_move(); --count) {
            table.submit(Samples<Game>::any_move(table.match(), random));
            settle();
        }
        return moves();
    }
    Moves finish() { return play(100'000); }
    Moves moves() const { return table.match().moves(); }
    Moves saved_moves(const std::string& id) { return table.peek(id).value().match.moves(); }
    std::vector<std::string> unfinished() { return table.library().list().unfinished; }
    std::vector<std::string> finished() { return table.library().list().finished; }
    std::string resumed() { return table.resume() ? table.id() : "nothing"; }

    core::Store store;
    TestJobs jobs;
    Table table;
    core::Random random{7};
};
