#include "core/error.hpp"
#include "core/random.hpp"
#include "nim/binary.hpp"
#include "nim/boards.hpp"
#include "nim/charts.hpp"
#include "nim/prescriptions.hpp"
#include "nim/rules.hpp"
#include "nim_game/words/rules.hpp"
#include "search.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

using namespace nim;

namespace {

constexpr Count huge = ~Count{0};

Counts doctor_leaves(const Counts& piles, const Variant& variant = {}) {
    const auto rule = make_rule(variant);
    const auto position = position_of(piles);
    return counts_of(rule->after(position, rule->doctor_move(position).value()));
}

std::vector<test::Board> results(const Rule& rule, const Position& position, const std::vector<Move>& moves) {
    std::vector<test::Board> boards;
    for (const auto& move : moves) {
        boards.push_back(test::board_of(rule.after(position, move)));
    }
    std::ranges::sort(boards);
    return boards;
}

bool agrees(const Rule& rule, test::Search& search, const Position& position) {
    auto boards = search.successors(test::board_of(position));
    std::ranges::sort(boards);
    const bool same_moves = results(rule, position, rule.legal_moves(position)) == boards;
    std::erase_if(boards, [&](const auto& board) { return !search.is_safe(board); });
    const auto winning = rule.winning_moves(position);
    return same_moves && rule.is_safe(position) == search.is_safe(position) &&
           results(rule, position, winning) == boards && std::ranges::is_sorted(winning, {}, &Move::pile);
}

void check_against_search(const Variant& variant, std::size_t organs, Count most) {
    const auto rule = make_rule(variant);
    test::Search search(variant);
    for (const auto& position : test::all_boards(*rule, organs, most)) {
        if (!agrees(*rule, search, position)) {
            FAIL(test::describe(*rule, position));
        }
    }
    SUCCEED();
}

} // namespace

TEST_CASE("Numbers go to binary") {
    CHECK(to_binary(0) == "0");
    CHECK(to_binary(10) == "1010");
    CHECK(to_binary(3, 4) == "0011");
    CHECK(to_binary(huge) == std::string(64, '1'));
    CHECK(column_counts({}) == std::vector<std::size_t>{0});
    CHECK(column_counts({huge, huge}) == std::vector<std::size_t>(64, 2));
}

TEST_CASE("Dr. NIM plays the worked examples") {
    using Columns = std::vector<std::size_t>;
    CHECK(column_counts({3, 4, 7}) == Columns{2, 2, 2});
    CHECK(column_counts({5, 1, 6}) == Columns{2, 1, 2});
    CHECK(column_counts({15, 10, 3}) == Columns{2, 1, 3, 2});
    CHECK(column_counts({10, 10, 10}) == Columns{3, 0, 3, 0});
    CHECK(doctor_leaves({3, 4, 7}) == Counts{3, 4, 6});
    CHECK(doctor_leaves({5, 1, 6}) == Counts{5, 1, 4});
    CHECK(doctor_leaves({15, 10, 3}) == Counts{9, 10, 3});
    CHECK(doctor_leaves({10, 10, 10}) == Counts{0, 10, 10});
    CHECK(doctor_leaves({0, 5, 5}) == Counts{0, 4, 5});
}

TEST_CASE("The safe triples up to 11 are the known thirteen") {
    const auto rule = make_rule({});
    std::set<Counts> safe;
    for (const auto& position : test::all_boards(*rule, 3, 11)) {
        const auto piles = counts_of(position);
        if (piles[0] > piles[1] && piles[1] > piles[2] && piles[2] > 0 && rule->is_safe(position)) {
            safe.insert(piles);
        }
    }
    CHECK(safe == std::set<Counts>{{11, 10, 1},
                                   {11, 9, 2},
                                   {11, 8, 3},
                                   {10, 9, 3},
                                   {10, 8, 2},
                                   {9, 8, 1},
                                   {7, 6, 1},
                                   {7, 5, 2},
                                   {7, 4, 3},
                                   {6, 5, 3},
                                   {6, 4, 2},
                                   {5, 4, 1},
                                   {3, 2, 1}});
}

TEST_CASE("Every rule agrees with the search on its moves, its verdicts and its winning moves") {
    check_against_search({}, 4, 12);
    check_against_search({.kind = RuleKind::wythoff}, 2, 50);
    check_against_search({.kind = RuleKind::kayles}, 1, 28);
    for (const char* rule : {"fibonacci", "dawson", "grundy", "subtract:1,3,4", "subtract:2,5,7", "subtract:3"}) {
        check_against_search(test::rule(rule), 1, 28);
    }
    for (const auto& variant : test::all_variants()) {
        check_against_search(variant, 3, 10);
        check_against_search(variant, 5, 3);
    }
}

TEST_CASE("Every octal code of up to three digits gives the worths that the search does") {
    for (int code = 1; code < 0b1'000'000'000; ++code) {
        const Variant variant = test::rule(fmt::format("octal:0.{:03o}", code));
        const auto rule = make_rule(variant);
        test::Search search(variant);
        for (Count drops = 0; drops <= 11; ++drops) {
            INFO(test::describe(*rule, position_of({drops})));
            REQUIRE(rule->value({.drops = drops}) == search.worth({.drops = drops}));
        }
    }
}

TEST_CASE("Every tree of up to eight vessels agrees with the search, and so do bigger ones as they are cut") {
    std::vector<Counts> trees{{1}};
    for (std::size_t next = 0; trees[next].size() < 8; ++next) {
        for (Count depth = 1; depth <= trees[next].back() + 1; ++depth) {
            trees.emplace_back(Counts(trees[next])).push_back(depth);
        }
    }
    // The first eight Catalan numbers, added up.
    REQUIRE(trees.size() == 2055);
    core::Random random(3);
    for (int grown = 0; grown < 40; ++grown) {
        trees.push_back(grown_tree(15, random));
    }
    for (const Counts& tree : trees) {
        const Variant variant = variant_with({{Ailment::capillaries, tree}});
        const auto rule = make_rule(variant);
        test::Search search(variant);
        for (Position position = position_of({tree.size()}); !is_empty(position);) {
            INFO(test::describe(*rule, position));
            REQUIRE(agrees(*rule, search, position));
            REQUIRE(rule->value(position[0]) == search.worth(position[0]));
            position = rule->after(position, random.pick(rule->legal_moves(position)));
        }
    }
}

TEST_CASE("Far along, the worths are the known ones") {
    const auto worths = [](const char* rule, Count first, Count last) {
        const Counts chart = chart_of(test::rule(rule).conditions.at(0), last);
        return Counts(chart.begin() + static_cast<std::ptrdiff_t>(first), chart.end());
    };
    CHECK(worths("subtract:1,3,4", 9996, 10002) == Counts{0, 1, 0, 1, 2, 3, 2});
    // Dawson's Kayles repeats every 34 from 53 on, and the last cell that is known to be worth nothing holds 1222.
    CHECK(worths("dawson", 53, 86) == worths("octal:0.07", 53 + 34 * 290, 86 + 34 * 290));
    CHECK(worths("grundy", 1222, 1222) == Counts{0});
    CHECK(std::ranges::count(worths("grundy", 1223, 10'000), 0) == 0);
    CHECK(worths("octal:4.0", 0, 5) == Counts{0, 0, 1, 0, 1, 0});
}

TEST_CASE("A chart is said to repeat only if it does") {
    CHECK(repeat_in(usual_condition(Ailment::subtract), 10).value().period == 7);
    CHECK_FALSE(repeat_in(usual_condition(Ailment::subtract), 9));
    core::Random random(5);
    for (int drawn = 0; drawn < 100; ++drawn) {
        const Condition condition = draw_prescription(3, 7, random);
        const Counts chart = chart_of(condition, 200);
        const Repeat repeat = repeat_in(condition, chart_end(condition, 200)).value();
        for (std::size_t drops = repeat.start; drops + repeat.period < chart.size(); ++drops) {
            REQUIRE(chart[drops] == chart[drops + repeat.period]);
        }
    }
}

TEST_CASE("Organs that are already split, cut or dosed agree with the search") {
    const Variant variant =
        test::rule(GENERATE("kayles", "mixed", "dawson", "grundy", "fibonacci", "capillaries:12332/dawson/grundy"));
    const auto rule = make_rule(variant);
    test::Search search(variant);
    core::Random random(7);
    for (int game = 0; game < 100; ++game) {
        for (auto position = position_of(rule->organ_count() == 1U ? Counts{30} : Counts{5, 7, 11});
             !rule->is_over(position);) {
            position = rule->after(position, random.pick(rule->legal_moves(position)));
            REQUIRE(agrees(*rule, search, position));
        }
    }
}

TEST_CASE("A move is legal exactly when it is among the legal moves") {
    for (const auto& variant : test::all_variants()) {
        const auto rule = make_rule(variant);
        const auto position =
            position_of(fitted_board(rule->organ_count() ? Counts{5, 3, 4} : Counts{0, 5, 4}, variant));
        const auto legal = rule->legal_moves(position);
        const Counts amounts{0, 1, 2, 3, 4, 5, 6, huge};
        for (std::size_t code = 0; code < std::size_t{4} * 8 * 8 * 2; ++code) {
            const Move move{code % 4, amounts[code / 4 % 8], amounts[code / 32 % 8], code >= 256};
            REQUIRE(rule->is_legal(position, move) == (std::ranges::count(legal, move) == 1));
        }
    }
}

TEST_CASE("A cut vein becomes two piles, one or none, and an organ always keeps one") {
    const auto rule = make_rule({.kind = RuleKind::kayles});
    const auto whole = position_of({4, 1});
    const auto split = rule->after(whole, {.take = 1, .after = 2});
    CHECK(split == Position{{1, 0, 0}, {2, 0, 2}, {1, 1, 0}});
    CHECK(organ_counts(split) == Counts{3, 1});
    CHECK(rule->after(whole, {.take = 2}) == Position{{2, 0, 0}, {1, 1, 0}});
    CHECK(rule->after(whole, {.take = 1, .after = 3}) == Position{{3, 0, 1}, {1, 1, 0}});
    CHECK(rule->after(split, {.take = 1}) == Position{{2, 0, 2}, {1, 1, 0}});
    CHECK(counts_of(rule->after(whole, {.pile = 1, .take = 1})) == Counts{4, 0});
}

TEST_CASE("An empty board is safe unless the last drop loses") {
    for (const auto& variant : test::all_variants()) {
        const auto rule = make_rule(variant);
        const auto empty = position_of(Counts(rule->organ_count().value_or(0)));
        CHECK(rule->is_safe(empty) == !variant.misere);
        CHECK(rule->winning_moves(empty).empty());
        CHECK_FALSE(rule->doctor_move(empty));
        CHECK(rule->nim_sum(empty).has_value() ==
              (variant.kind != RuleKind::wythoff && variant.kind != RuleKind::fibonacci));
    }
}

TEST_CASE("The biggest piles do not overflow") {
    CHECK(doctor_leaves({huge, 1}) == Counts{1, 1});
    CHECK(doctor_leaves({huge, huge}) == Counts{huge - 1, huge});
    CHECK(doctor_leaves({huge, 1}, {.misere = true}) == Counts{0, 1});
    CHECK(doctor_leaves({huge}, {.max_take = huge}) == Counts{0});
    CHECK(doctor_leaves({huge, 5}, {.max_take = huge - 1}) == Counts{5, 5});
    CHECK(doctor_leaves({huge}, {.misere = true, .max_take = 3}) == Counts{huge - 2});
    CHECK(doctor_leaves({0, huge / 2 + 1, huge / 2}, {.kind = RuleKind::staircase}) == Counts{huge / 2, 1, huge / 2});
    CHECK(make_rule({})->winning_moves(position_of(Counts(999, huge))).size() == 999);
    CHECK(nim_game::rule_summary({.misere = true, .max_take = huge}).english().size() <= 60);
}

TEST_CASE("Long veins are worth what the definition says") {
    const auto rule = make_rule({.kind = RuleKind::kayles});
    Counts worths{0};
    for (std::size_t drops = 1; drops <= 1200; ++drops) {
        std::set<Count> reached;
        for (std::size_t left = 0; left < drops; ++left) {
            reached.insert(worths[left] ^ worths[drops - 1 - left]);
            if (left + 2 <= drops) {
                reached.insert(worths[left] ^ worths[drops - 2 - left]);
            }
        }
        for (worths.push_back(0); reached.contains(worths.back());) {
            ++worths.back();
        }
        REQUIRE(rule->value({.drops = drops}) == worths.back());
    }
}

TEST_CASE("Bypass stays exact on big piles") {
    const auto rule = make_rule({.kind = RuleKind::wythoff});
    for (Count gap = 1; gap < 1'000'000; gap += 997) {
        const auto smaller = static_cast<Count>(static_cast<double>(gap) * (1 + std::sqrt(5.0)) / 2);
        REQUIRE(rule->is_safe(position_of({smaller + gap, smaller})));
        const auto winning = rule->winning_moves(position_of({smaller + 9, smaller + gap + 9}));
        REQUIRE(std::ranges::count(winning, Move{.take = 9, .both = true}) == 1);
    }
    // The whole part of 10^17 times the golden ratio, which a double cannot hold.
    CHECK(doctor_leaves({rules::max_fibonacci_pile, 261'803'398'874'989'484}, {.kind = RuleKind::wythoff}).front() ==
          161'803'398'874'989'484);
}

TEST_CASE("A rule refuses a board that it cannot take, naming the limit") {
    const auto refusal = [](RuleKind kind, const Counts& piles) -> std::string {
        try {
            make_rule({.kind = kind})->check(piles);
        } catch (const core::InputError& error) {
            return error.what();
        }
        return "";
    };
    CHECK(refusal(RuleKind::plain, {huge, huge}).empty());
    CHECK(refusal(RuleKind::staircase, {huge - 1, 1}).empty());
    CHECK(refusal(RuleKind::staircase, {huge, 1}) == "Circulation allows at most 18446744073709551615 drops in all");
    CHECK(refusal(RuleKind::wythoff, {1, 2, 3}) == "Bypass needs exactly 2 piles, not 3");
    CHECK(refusal(RuleKind::wythoff, {rules::max_fibonacci_pile, 0}).empty());
    CHECK(refusal(RuleKind::wythoff, {rules::max_fibonacci_pile + 1, 0})
              .starts_with("Bypass allows at most 1000000000000000000"));
    CHECK(refusal(RuleKind::kayles, {10'000}).empty());
    CHECK(refusal(RuleKind::kayles, {10'001}) == "Clot allows at most 10000 drops a pile, not 10001");
    CHECK(refusal(RuleKind::mixed, {1}) == "Open Heart needs exactly 3 piles, not 1");
}
