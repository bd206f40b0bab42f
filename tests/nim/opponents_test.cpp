#include "nim/boards.hpp"
#include "nim/setup_line.hpp"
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
    std::erase_if(variants, is_rare);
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

TEST_CASE("A new board of a rare rule keeps the rule, and can be won") {
    core::Random random(11);
    for (const char* line : {"9 fibonacci", "6-9 grundy second", "8 capillaries", "5-6-7 dawson/plain/subtract:2,5"}) {
        Setup setup = parse_setup_line(line);
        for (int board = 0; board < 30; ++board) {
            const Setup last = std::exchange(setup, with_new_board(parse_setup_line(line), random));
            const Match match(setup);
            INFO(setup_line(setup));
            REQUIRE(setup != parse_setup_line(line));
            REQUIRE(match.rule().name() == make_rule(last.variant)->name());
            REQUIRE(test::Search(setup.variant).is_safe(match.position()) == (setup.starter == Side::opponent));
        }
    }
}
