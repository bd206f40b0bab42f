#include "nim/boards.hpp"
#include "nim/hints.hpp"
#include "nim/xray.hpp"
#include "nim_game/words/hints.hpp"
#include "nim_game/words/organs.hpp"
#include "nim_game/words/rules.hpp"
#include "quotes.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <unordered_set>

using namespace nim;

namespace {

/// Takes the hinted move every turn, against every possible reply.
struct Follower {
    const Rule& rule;
    test::Search& search;
    std::unordered_set<std::string> won;

    bool wins(const Position& position) {
        if (rule.is_over(position)) {
            return search.variant().misere;
        }
        if (!won.insert(search.key(test::board_of(position))).second) {
            return true;
        }
        const auto move = hint(rule, position).steps.back().move;
        if (!move || !rule.is_legal(position, *move)) {
            return false;
        }
        const auto left = rule.after(position, *move);
        if (rule.is_over(left)) {
            return !search.variant().misere;
        }
        return std::ranges::all_of(rule.legal_moves(left),
                                   [&](const Move& reply) { return wins(rule.after(left, reply)); });
    }
};

std::vector<Position> random_game(const Variant& variant, const BoardShape& shape, core::Random& random) {
    const auto rule = make_rule(variant);
    std::vector<Position> positions{position_of(draw_board(shape, variant, random))};
    while (!rule->is_over(positions.back())) {
        positions.push_back(rule->after(positions.back(), random.pick(rule->legal_moves(positions.back()))));
    }
    return positions;
}

void check_bags(const Xray& view, test::Search& search, const Position& position) {
    Counts worths;
    Counts unbagged(organ_counts(position).size());
    for (const auto& pile : position) {
        worths.push_back(search.worth(pile));
        unbagged[pile.organ] += worths.back();
    }
    REQUIRE(view.values == worths);
    REQUIRE((view.kind == XrayKind::values || worths == counts_of(position)));
    for (const auto& column : view.columns) {
        REQUIRE(column.total == std::ranges::count_if(worths, [&](Count worth) { return (worth & column.bag) != 0; }));
        for (std::size_t organ = 0; organ < unbagged.size(); ++organ) {
            unbagged[organ] -= column.bag * static_cast<Count>(column.per_organ.at(organ));
        }
    }
    REQUIRE(unbagged == Counts(unbagged.size()));
    REQUIRE(view.safe == (std::ranges::none_of(view.columns, &XrayColumn::odd) != view.reversed));
}

/// With a token for the organ, whose name may hold a number that says nothing of the board.
std::string text_of(const Rule& rule, const Position& position, const Hint& told, const HintStep& step) {
    std::string text = nim_game::hint_words(rule, position, told, step).english();
    const std::string name = nim_game::organ_look(rule, position[told.win.move.pile].organ).name.english();
    for (const std::string& naming : {"the " + name, name}) {
        if (const std::size_t at = text.find(naming); at != std::string::npos) {
            text.replace(at, naming.size(), "{organ}");
        }
    }
    return text;
}

bool is_one_short_sentence(const std::string& text) {
    return text.size() <= 72 && text.find_first_of(".!?") == text.size() - 1;
}

void check_steps(const Hint& told, const Rule& rule, test::Search& search, const Position& position) {
    const auto& last = told.steps.back();
    for (const auto& step : told.steps) {
        const std::string text = text_of(rule, position, told, step);
        INFO(text);
        REQUIRE(is_one_short_sentence(text));
        REQUIRE((step.organ || text.find("{organ}") == std::string::npos));
        REQUIRE(step.move.has_value() == (told.winnable && &step == &last));
        REQUIRE(test::false_quotes(text, search, position, last.move) == std::vector<std::string>{});
    }
    if (last.move && rule.nim_sum(position)) {
        const auto& pile = position[last.move->pile];
        const Count after = rule.grip(pile.organ).is_tree
                                ? search.worth(without(pile, *last.move))
                                : search.worth({pile.drops - last.move->take - last.move->after, pile.organ}) ^
                                      search.worth({last.move->after, pile.organ});
        REQUIRE(last.organ == pile.organ);
        REQUIRE(told.win.value_before == search.worth(pile));
        REQUIRE(told.win.value_after == after);
    }
}

} // namespace

TEST_CASE("Following the hints wins every winnable board up to three piles of 10, against every defence") {
    for (const auto& variant : test::all_variants()) {
        const auto rule = make_rule(variant);
        test::Search search(variant);
        Follower follower{*rule, search, {}};
        for (const auto& position : test::all_boards(*rule, 3, 10)) {
            if (!search.is_safe(position) && !follower.wins(position)) {
                FAIL(test::describe(*rule, position));
            }
        }
    }
    SUCCEED();
}

TEST_CASE("Every number in a hint is true, and every step is short") {
    core::Random random(8);
    for (const auto& variant : test::all_variants()) {
        const auto rule = make_rule(variant);
        test::Search search(variant);
        for (int game = 0; game < 30; ++game) {
            auto positions =
                random_game(variant, game % 3 == 0 ? BoardShape{1, 2, 1, 15} : BoardShape{3, 4, 1, 6}, random);
            positions.pop_back();
            for (const auto& position : positions) {
                INFO(test::describe(*rule, position));
                const auto told = hint(*rule, position, game % 4 == 0 ? Skill::twins : all_skills.back());
                REQUIRE(told.winnable == !search.is_safe(position));
                REQUIRE(told.steps.size() == (told.winnable ? 4U : 1U));
                check_steps(told, *rule, search, position);
            }
        }
    }
}

TEST_CASE("Hints stay short on the biggest boards") {
    core::Random random(9);
    auto variants = test::all_variants();
    variants.push_back({.misere = true, .max_take = 20});
    for (const auto& variant : variants) {
        const auto rule = make_rule(variant);
        for (int board = 0; board < 300; ++board) {
            const Position position = position_of(draw_board({1, 7, 1, 31}, variant, random));
            const Hint told = hint(*rule, position);
            for (const auto& step : told.steps) {
                const std::string text = text_of(*rule, position, told, step);
                INFO(text);
                REQUIRE(is_one_short_sentence(text));
            }
        }
    }
}

TEST_CASE("A hint narrows from the bag to the organ to the move") {
    const auto rule = make_rule({});
    const Position position = position_of({15, 10, 3});
    const Hint told = hint(*rule, position);
    const std::vector<HintStep>& steps = told.steps;
    CHECK_FALSE(steps[0].bag);
    CHECK(steps[1].bag == Count{4});
    CHECK_FALSE(steps[1].organ);
    CHECK(steps[2].bag == Count{4});
    CHECK(steps[2].organ == std::size_t{0});
    CHECK(nim_game::hint_words(*rule, position, told, steps[3]).english() == "Take 6 from the Brain, leaving 9.");
}

TEST_CASE("A hint takes the lonely bag even where raising a remainder also wins") {
    const auto rule = make_rule({.max_take = 3});
    CHECK(rule->doctor_move(position_of({4, 7, 11, 5})) == Move{.pile = 0, .take = 3});
    CHECK(hint(*rule, position_of({4, 7, 11, 5})).steps.back().move == Move{.pile = 3, .take = 1});
}

TEST_CASE("The X-ray tells the truth under every rule, and its columns hold still") {
    core::Random random(10);
    for (const auto& variant : test::all_variants()) {
        const auto rule = make_rule(variant);
        test::Search search(variant);
        for (int game = 0; game < 30; ++game) {
            const auto positions = random_game(variant, {2, 3, 1, 9}, random);
            const auto first = xray(*rule, positions.front(), positions.front());
            for (const auto& position : positions) {
                INFO(test::describe(*rule, position));
                const auto view = xray(*rule, position, positions.front());
                REQUIRE(view.safe == search.is_safe(position));
                REQUIRE((view.kind == first.kind && view.columns.size() == first.columns.size()));
                REQUIRE((view.kind == XrayKind::grid) == (variant.kind == RuleKind::wythoff));
                REQUIRE(nim_game::legend_words(rule->lens()).english().size() <= (is_rare(variant) ? 64 : 60));
                REQUIRE((rule->is_over(position) || nim_game::finding_words(view, position).english().size() <= 60));
                if (view.kind == XrayKind::doses) {
                    Count packed = 0;
                    for (const XrayColumn& column : view.columns) {
                        packed += column.bag * static_cast<Count>(column.total);
                    }
                    REQUIRE(packed == position[0].drops);
                } else if (view.kind != XrayKind::grid) {
                    check_bags(view, search, position);
                }
            }
        }
    }
}

TEST_CASE("The X-ray says what it found") {
    const auto look = [](const Counts& piles, const Variant& variant) {
        return xray(*make_rule(variant), position_of(piles), position_of(piles));
    };
    const auto finding = [&](const Counts& piles, const Variant& variant) {
        return nim_game::finding_words(look(piles, variant), position_of(piles)).english();
    };
    CHECK(finding({3, 4, 7}, {}) == "Every bag has a twin.");
    CHECK(finding({15, 10, 3}, {}) == "2 bags are lonely.");
    CHECK(finding({31}, {}) == "5 bags are lonely.");
    CHECK(finding({1, 1, 1}, {.misere = true}) == "One single drop is lonely: it is the poison.");
    CHECK(finding({1, 1}, {.misere = true}) == "No single drop is lonely, and with poison that is bad.");
    CHECK(finding({5, 3}, {.kind = RuleKind::wythoff}) == "5-3 is a safe square.");
    CHECK(finding({5, 5}, {.kind = RuleKind::wythoff}) == "5-5 is not a safe square.");
    CHECK(nim_game::legend_words(make_rule({.max_take = 3})->lens()).english() ==
          "Sets of 4 do not count. The leftovers go into bags.");
    CHECK(look({31}, {.max_take = 3}).columns.size() == 2);
}
