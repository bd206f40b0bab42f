#include "nim/boards.hpp"
#include "nim/marking.hpp"
#include "search.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace nim;

namespace {

/// The positions of some random games, split veins among them.
std::vector<Position> sample_positions(const Variant& variant) {
    const auto rule = make_rule(variant);
    core::Random random(3);
    std::vector<Position> positions;
    for (int game = 0; game < 4; ++game) {
        for (auto position = position_of(draw_board({3, 3, 3, 9}, variant, random)); !rule->is_over(position);) {
            positions.push_back(position);
            position = rule->after(position, random.pick(rule->legal_moves(position)));
        }
    }
    return positions;
}

bool reached_by_more(const Rule& rule, const Position& position, const Move& move) {
    Marking marking(rule, position);
    const Move single{.pile = move.pile, .take = move.take, .after = move.after};
    while (marking.move() != single && marking.more(position[move.pile].organ) == MarkResult::changed) {
    }
    if (move.both) {
        marking.more(1);
    }
    return marking.move() == move;
}

bool reached_by_touch(const Rule& rule, const Position& position, const Move& move) {
    Marking marking(rule, position);
    const auto spots = marked_spots(position, move);
    marking.touch(spots.front());
    if (marking.move() != move) {
        marking.touch(move.both ? spots[move.take] : spots.back());
    }
    return marking.move() == move;
}

MarkResult poke(Marking& marking, core::Random& random) {
    const auto organ = static_cast<std::size_t>(random.below(4));
    switch (random.below(6)) {
    case 0: return marking.more(organ);
    case 1: return marking.fewer();
    case 2: return marking.all(organ);
    case 3: return marking.toggle_both();
    default: return marking.touch({organ, random.below(10)});
    }
}

} // namespace

TEST_CASE("Every legal move can be marked by keys and by touch") {
    for (const auto& variant : test::all_variants()) {
        const auto rule = make_rule(variant);
        for (const auto& position : sample_positions(variant)) {
            for (const auto& move : rule->legal_moves(position)) {
                REQUIRE(reached_by_more(*rule, position, move));
                REQUIRE(reached_by_touch(*rule, position, move));
            }
        }
    }
}

TEST_CASE("A mark is never illegal, a refusal changes nothing, and fewer undoes more") {
    core::Random random(4);
    for (const auto& variant : test::all_variants()) {
        const auto rule = make_rule(variant);
        for (const auto& position : sample_positions(variant)) {
            Marking marking(*rule, position);
            for (int step = 0; step < 100; ++step) {
                const auto before = marking.move();
                const auto result = poke(marking, random);
                const bool ends_a_run = before && before->after == 0 && before->take == 2 && is_rare(variant);
                REQUIRE((result == MarkResult::changed || marking.move() == before));
                REQUIRE((result != MarkResult::changed || marking.move() != before || ends_a_run));
                REQUIRE((!marking.move() || rule->is_legal(position, *marking.move())));
                const auto organ = static_cast<std::size_t>(step % 3);
                const bool starts_anew =
                    is_rare(variant) && marking.move() && position[marking.move()->pile].organ != organ;
                if (auto copy = marking; copy.more(organ) == MarkResult::changed) {
                    copy.fewer();
                    REQUIRE(copy.move() == (starts_anew ? std::nullopt : marking.move()));
                }
            }
        }
    }
}

TEST_CASE("The spots of a move are the drops that it takes") {
    for (const auto kind : {RuleKind::plain, RuleKind::wythoff, RuleKind::kayles}) {
        const auto rule = make_rule({.kind = kind});
        for (const auto& position : sample_positions({.kind = kind})) {
            for (const auto& move : rule->legal_moves(position)) {
                auto board = test::board_of(position);
                for (const auto& spot : spots_of(position, move)) {
                    board[spot.organ] ^= std::uint64_t{1} << spot.place;
                }
                REQUIRE(board == test::board_of(rule->after(position, move)));
            }
        }
    }
}

TEST_CASE("An empty organ locks nothing, and a mark locks the others") {
    const auto rule = make_rule({});
    Marking marking(*rule, position_of({0, 1, 2}));
    CHECK(marking.fewer() == MarkResult::nothing_marked);
    CHECK(marking.more(0) == MarkResult::empty_organ);
    CHECK(marking.touch({0, 0}) == MarkResult::empty_organ);
    CHECK_FALSE(marking.is_locked(1));
    CHECK(marking.all(2) == MarkResult::changed);
    CHECK(marking.more(2) == MarkResult::all_marked);
    CHECK(marking.is_locked(1));
    CHECK(marking.more(1) == MarkResult::locked);
    marking.touch({2, 0});
    CHECK(marking.move() == Move{.pile = 2, .take = 1});
    marking.touch({2, 1});
    CHECK_FALSE(marking.is_locked(1));
    marking.set({.pile = 1, .take = 2});
    CHECK_FALSE(marking.move());
}

TEST_CASE("A cap trims a touch and stops more") {
    const auto rule = make_rule({.max_take = 3});
    Marking marking(*rule, position_of({10}));
    CHECK(marking.touch({0, 0}) == MarkResult::changed);
    CHECK(marking.move() == Move{.take = 3});
    CHECK(marking.more(0) == MarkResult::at_cap);
    CHECK(marking.touch({0, 1}) == MarkResult::at_cap);
    CHECK(marking.all(0) == MarkResult::at_cap);
}

TEST_CASE("A mark creeps along a vein, and touches join neighbours") {
    const auto rule = make_rule({.kind = RuleKind::kayles});
    Marking marking(*rule, position_of({5}));
    for (const Move expected : {Move{0, 1, 0}, Move{0, 2, 0}, Move{0, 1, 1}, Move{0, 2, 1}, Move{0, 1, 2}}) {
        marking.more(0);
        CHECK(marking.move() == expected);
    }
    marking.all(0);
    CHECK(marking.move() == Move{0, 2, 1});
    marking.touch({0, 3});
    CHECK(marking.move() == Move{0, 1, 2});
    marking.touch({0, 0});
    marking.touch({0, 1});
    CHECK(marking.move() == Move{0, 2, 3});
    marking.touch({0, 2});
    CHECK(marking.move() == Move{0, 1, 2});
}

TEST_CASE("Bypass marks one organ or both") {
    const auto rule = make_rule({.kind = RuleKind::wythoff});
    Marking marking(*rule, position_of({3, 5}));
    marking.all(1);
    CHECK_FALSE(marking.is_locked(0));
    CHECK(marking.more(0) == MarkResult::too_few_for_both);
    CHECK(marking.toggle_both() == MarkResult::too_few_for_both);
    marking.touch({1, 3});
    marking.toggle_both();
    marking.more(1);
    CHECK(marking.move() == Move{.take = 3, .both = true});
    marking.toggle_both();
    CHECK(marking.move() == Move{.pile = 1, .take = 3});
    marking.clear();
    marking.toggle_both();
    CHECK(marking.move() == Move{.take = 1, .both = true});
}

TEST_CASE("A condition refuses a mark that it does not allow, and says why") {
    const auto result_of = [](const char* rule, Count drops, Count place) {
        const auto made = make_rule(test::rule(rule));
        return Marking(*made, position_of({drops})).touch({0, place});
    };
    CHECK(result_of("subtract:1,3,4", 9, 7) == MarkResult::not_listed);
    CHECK(result_of("subtract:1,3,4", 9, 6) == MarkResult::changed);
    CHECK(result_of("subtract:2,5", 1, 0) == MarkResult::stuck);
    CHECK(result_of("dawson", 1, 0) == MarkResult::stuck);
    CHECK(result_of("grundy", 6, 3) == MarkResult::equal_halves);
    CHECK(result_of("grundy", 2, 1) == MarkResult::stuck);
}
