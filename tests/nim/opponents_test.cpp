#include "nim/puzzles.hpp"
#include "search.hpp"
#include "simulation.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <map>
#include <set>

using namespace nim;

namespace {

constexpr int tries = 400;

/// How often each position is left.
std::map<Counts, int> replies(const Setup& setup) {
    const auto rule = make_rule(setup.variant);
    const auto position = position_of(setup.piles);
    core::Random random(2);
    std::map<Counts, int> left;
    for (int attempt = 0; attempt < tries; ++attempt) {
        ++left[counts_of(rule->after(position, choose_move(setup, *rule, position, random)))];
    }
    return left;
}

int finds(Opponent opponent, const Counts& piles, const Counts& goal, const Variant& variant = {}) {
    return replies({.piles = piles, .variant = variant, .opponent = opponent})[goal];
}

bool about_half(int count) {
    return count > tries * 45 / 100 && count < tries * 75 / 100;
}

} // namespace

TEST_CASE("Each opponent beats the one below, who still wins now and then") {
    for (const auto& variant : {Variant{}, Variant{.misere = true}, Variant{.max_take = 7}}) {
        for (std::size_t rank = 1; rank < test::ladder.size(); ++rank) {
            INFO(make_rule(variant)->name().english() << ", rank " << rank);
            const auto result = test::duel(test::ladder.at(rank), test::ladder.at(rank - 1), variant, 300);
            CHECK(result.stronger_share() > 0.55);
            CHECK(result.weaker_kept > 0);
            CHECK((test::ladder.at(rank) == Opponent::nim) == (result.stronger_kept == result.boards));
        }
    }
}

TEST_CASE("An opponent sees its older ideas always, and its newest half the time until the ending") {
    CHECK(finds(Opponent::intern, {2, 9}, {2, 2}) < tries / 4);
    CHECK(about_half(finds(Opponent::nurse, {2, 9}, {2, 2})));
    CHECK(finds(Opponent::nurse, {2, 4}, {2, 2}) == tries);
    CHECK(finds(Opponent::resident, {2, 9}, {2, 2}) == tries);
    CHECK(about_half(finds(Opponent::resident, {2, 2, 5, 8}, {2, 2, 5, 5})));
    CHECK(about_half(finds(Opponent::resident, {1, 2, 9}, {1, 2, 3})));
    CHECK(finds(Opponent::surgeon, {1, 2, 9}, {1, 2, 3}) == tries);
    CHECK(finds(Opponent::resident, {3, 5, 12}, {3, 5, 6}) < tries / 4);
    CHECK(about_half(finds(Opponent::surgeon, {3, 5, 12}, {3, 5, 6})));
    CHECK(finds(Opponent::surgeon, {15, 10, 3}, {9, 10, 3}) < tries / 4);
    CHECK(finds(Opponent::nim, {15, 10, 3}, {9, 10, 3}) == tries);
}

TEST_CASE("Patterns are judged by the rule in force") {
    CHECK(finds(Opponent::resident, {1, 1, 2}, {1, 1, 1}, {.misere = true}) == tries);
    CHECK(finds(Opponent::resident, {5, 6, 12}, {5, 6, 11}, {.max_take = 3}) > tries / 8);
    CHECK(finds(Opponent::intern, {10}, {8}, {.max_take = 3}) == tries);
}

TEST_CASE("An opponent avoids handing over what it knows") {
    for (const auto& [left, count] : replies({.piles = {3, 4}, .opponent = Opponent::intern})) {
        CHECK(std::ranges::count(left, 0) == 0);
    }
    for (const auto& [left, count] : replies({.piles = {2, 5, 7}, .opponent = Opponent::resident})) {
        CHECK(std::set(left.begin(), left.end()).size() == 3);
        CHECK(std::ranges::count(left, 0) == 0);
    }
}

TEST_CASE("When behind, Dr. NIM varies his replies only if asked, and gives nothing away") {
    CHECK(replies({.piles = {3, 5, 6}}) == std::map<Counts, int>{{{3, 5, 5}, tries}});
    CHECK(replies({.piles = {3, 5, 7}, .varied = true}) == std::map<Counts, int>{{{2, 5, 7}, tries}});
    const auto varied = replies({.piles = {3, 5, 6}, .varied = true});
    CHECK(varied.size() >= 6);
    for (const auto& [left, count] : varied) {
        CHECK(std::set<Count>{0, left[0], left[1], left[2]}.size() == 4);
    }
    CHECK(replies({.piles = {5, 5}, .varied = true}).size() == 8);
}

TEST_CASE("Generated boards are playable, and varied ones can be won") {
    core::Random random(6);
    auto variants = test::all_variants();
    for (Count cap = 1; cap <= max_drops; ++cap) {
        variants.push_back({.max_take = cap});
        variants.push_back({.misere = true, .max_take = cap});
    }
    for (const auto& variant : variants) {
        const auto rule = make_rule(variant);
        std::set<Counts> seen;
        for (std::size_t board = 0; board < 50; ++board) {
            const auto starter = board % 2 == 0 ? Side::player : Side::opponent;
            const auto piles = varied_board(test::ladder.at(board % 5), variant, starter, random);
            REQUIRE(rule->is_safe(position_of(piles)) == (starter == Side::opponent));
            REQUIRE_NOTHROW(validate({.piles = piles, .variant = variant}));
            REQUIRE_NOTHROW(validate({.piles = random_board(variant, random), .variant = variant}));
            seen.insert(piles);
        }
        CHECK(seen.size() > 20);
        for (const auto& piles : {Counts{}, Counts{0, 0, 0, 4}, Counts(9, 99)}) {
            CHECK_NOTHROW(validate({.piles = fitted_board(piles, variant), .variant = variant}));
        }
    }
    CHECK(fitted_board({3, 5, 7}, {}) == Counts{3, 5, 7});
    CHECK(fitted_board({3, 5, 7}, {.kind = RuleKind::wythoff, .misere = true}) == Counts{3, 5});
    CHECK(fitted_board({2, 20, 20}, {.kind = RuleKind::staircase}) == Counts{2, 14, 15});
}

TEST_CASE("Puzzles grow with the streak, and about one in five is safe") {
    core::Random random(11);
    std::set<std::string> late_rules;
    int safe = 0;
    for (int round = 0; round < 2000; ++round) {
        const int streak = round % 40;
        const auto puzzle = streak_puzzle(streak, random);
        REQUIRE_NOTHROW(validate(puzzle));
        REQUIRE(puzzle.starter == Side::player);
        REQUIRE((streak > 1 || (puzzle.piles.size() == 2 && std::ranges::max(puzzle.piles) <= 5)));
        REQUIRE((streak >= 12 || puzzle.variant == Variant{}));
        if (streak >= 24) {
            REQUIRE((puzzle.variant != Variant{} || (puzzle.piles.size() >= 5 && std::ranges::min(puzzle.piles) >= 8)));
            late_rules.insert(make_rule(puzzle.variant)->name().english());
        }
        safe += solves(*make_rule(puzzle.variant), position_of(puzzle.piles), std::nullopt) ? 1 : 0;
    }
    CHECK(late_rules.size() == 7);
    CHECK((safe > 340 && safe < 460));
}

TEST_CASE("Any winning move solves a puzzle, and passing solves only a safe one") {
    CHECK(solves(*make_rule({}), position_of({3, 5, 7}), Move{.pile = 2, .take = 1}));
    CHECK_FALSE(solves(*make_rule({}), position_of({3, 5, 7}), Move{.pile = 2, .take = 2}));
    CHECK_FALSE(solves(*make_rule({}), position_of({3, 5, 7}), std::nullopt));
    CHECK(solves(*make_rule({}), position_of({1, 2, 3}), std::nullopt));
    CHECK_FALSE(solves(*make_rule({}), position_of({1, 2, 3}), Move{}));
    CHECK_FALSE(solves(*make_rule({.max_take = 3}), position_of({8}), Move{.take = 4}));
}

TEST_CASE("The daily puzzle is the same on every system") {
    using namespace std::chrono;
    CHECK(daily_puzzle(2024y / February / 29).piles == Counts{14, 6, 8});
    CHECK(daily_puzzle(2026y / December / 21).piles == Counts{3, 6, 1});
    CHECK(daily_puzzle(2026y / December / 25).piles == Counts{4, 13, 5, 7, 11});
    CHECK(daily_puzzle(2027y / January / 3).piles == Counts{4, 20});
    CHECK(daily_puzzle(2027y / January / 3).variant.kind == RuleKind::wythoff);
}
