#include "core/error.hpp"
#include "core/random.hpp"
#include "nim/grouping.hpp"
#include "nim/lessons.hpp"
#include "quotes.hpp"
#include "support/catch.hpp"
#include "toy_solver.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

using namespace nim;

namespace {

core::Json shipped_json() {
    return core::read_json("assets/nim/text/lessons.json");
}

Position end_of(const Rule& rule, const Reaction& reaction) {
    Position position = reaction.from;
    for (const Move& move : reaction.moves) {
        REQUIRE(rule.is_legal(position, move));
        position = rule.after(position, move);
    }
    return position;
}

/// Puts every try to the search, in every state on the shortest way.
void check_tries(const ToySetup& setup) {
    test::Search search(setup.variant);
    const auto rule = make_rule(setup.variant);
    Toy toy = make_toy(setup);
    const std::vector<Try> way = test::solution_of(toy);
    REQUIRE_FALSE(way.empty());
    for (const Try& right : way) {
        for (const Try& tried : tries_of(toy)) {
            Toy copy = toy;
            const Reaction reaction = play(copy, tried);
            if (!reaction.right) {
                CHECK(reaction.remark != Remark::none);
                CHECK(test::solution_of(copy).size() <= way.size());
                CHECK_FALSE(is_done(copy));
            }
            if (!reaction.moves.empty() && (!reaction.right || reaction.remark == Remark::host_mends)) {
                CHECK(search.is_safe(end_of(*rule, reaction)) == (reaction.remark != Remark::took_poison));
            }
            if (setup.kind == ToyKind::duel) {
                CHECK(reaction.right == search.is_safe(rule->after(reaction.from, move_of(tried))));
            }
        }
        play(toy, right);
    }
    CHECK(is_done(toy));
}

Counts amounts_of(const std::vector<Try>& tries) {
    Counts amounts;
    std::ranges::transform(tries, std::back_inserter(amounts), &Try::amount);
    return amounts;
}

std::vector<Try> solution(const ToySetup& setup) {
    return test::solution_of(make_toy(setup));
}

} // namespace

TEST_CASE("Every lab can be finished, and what it shows of a wrong try is true") {
    for (const Lesson& lesson : read_lessons(shipped_json())) {
        INFO(key_of(lesson.skill));
        CHECK(lesson.lab.empty() == (lesson.skill < Skill::twins));
        for (const LabStep& step : lesson.lab) {
            INFO(step.task.front());
            check_tries(step.toy);
        }
    }
}

TEST_CASE("The host's scripted moves are made") {
    for (const Lesson& lesson : read_lessons(shipped_json())) {
        for (const LabStep& step : lesson.lab) {
            INFO(step.task.front());
            if (step.toy.script.empty()) {
                continue;
            }
            Toy toy = make_toy(step.toy);
            if (step.toy.starter == Side::player) {
                play(toy, test::solution_of(toy).front());
            }
            CHECK(std::get<Duel>(toy).last() == step.toy.script.front());
        }
    }
}

TEST_CASE("Lessons and labs are short, and the numbers that they quote are true") {
    for (const Lesson& lesson : read_lessons(shipped_json())) {
        test::Search search(lesson.variant);
        const Position board = position_of(lesson.piles);
        INFO(lesson.idea);
        CHECK(search.is_safe(board) ==
              (lesson.skill != Skill::last_drop && lesson.skill != Skill::lonely && lesson.skill != Skill::rebuild));
        std::vector<std::string> texts{lesson.idea};
        for (const LabStep& step : lesson.lab) {
            // Each step may have a tree of its own.
            CHECK((step.toy.variant == lesson.variant || lesson.skill == Skill::branches));
            texts.insert(texts.end(), step.task.begin(), step.task.end());
            texts.push_back(step.praise);
        }
        for (const std::string& text : texts) {
            INFO(text);
            CHECK(text.size() <= 85);
            // These speak of the digit, or of a bag by itself.
            if (lesson.skill != Skill::binary && lesson.skill != Skill::sixteen) {
                CHECK(test::false_quotes(text, search, board) == std::vector<std::string>{});
            }
        }
    }
}

TEST_CASE("The toys ask for the right answers") {
    const Variant cap{.max_take = 3};
    CHECK(amounts_of(solution({.kind = ToyKind::pack, .boards = {{19}}, .limit = 16})) == Counts{16, 2, 1});
    CHECK(amounts_of(solution({.kind = ToyKind::complete, .boards = {{1, 4}}, .limit = 7})) == Counts{5});
    CHECK(amounts_of(solution({.kind = ToyKind::sort, .boards = {{2, 2}, {1, 3}}})) == Counts{1, 0});
    CHECK(amounts_of(solution({.kind = ToyKind::join, .boards = {{7, 2, 4}}})) == Counts{4, 4, 2, 2, 1});
    CHECK(amounts_of(solution({.kind = ToyKind::digits, .boards = {{6, 1}}})) == Counts{4, 2, 1});
    CHECK(solution({.kind = ToyKind::rebuild, .boards = {{5, 9, 10}}}) == std::vector<Try>{{0, 4}, {0, 2}, {0, 1}});
    CHECK(amounts_of(solution({.kind = ToyKind::strip, .variant = cap, .boards = {{5}}})) == Counts{0, 0, 0, 1, 0});
    CHECK(amounts_of(solution({.kind = ToyKind::worths, .variant = {RuleKind::kayles}, .boards = {{7}}})) ==
          Counts{1, 2, 3, 1, 4, 3, 2});
    CHECK(solution({.kind = ToyKind::map, .variant = {RuleKind::wythoff}, .boards = {{7, 4}}}) ==
          std::vector<Try>{{1, 2}, {2, 1}, {3, 5}, {4, 7}});
    CHECK(solution({.kind = ToyKind::tour, .boards = {{1, 2, 3}}}).size() == 6);

    CHECK(amounts_of(solution(
              {.kind = ToyKind::worths, .variant = test::rule("subtract:1,3,4"), .boards = {{7}}, .limit = 2})) ==
          Counts{1, 2, 3, 2, 0});
    CHECK(amounts_of(
              solution({.kind = ToyKind::branches, .variant = test::rule("capillaries:123342"), .boards = {{6}}})) ==
          Counts{1, 1, 2, 4, 1, 6});

    Pack five({.boards = {{5}}, .limit = 8});
    CHECK(five.play({.amount = 8}).remark == Remark::too_few);
    CHECK(five.play({.amount = 2}).remark == Remark::left_over);
    CHECK(five.packed_with(2) == 3);
}

TEST_CASE("A picture holds every drop once, and where it has bags, one is lonely just when the board is not safe") {
    const std::vector<Variant> variants{{},
                                        {.max_take = 3},
                                        {RuleKind::staircase},
                                        {RuleKind::kayles},
                                        {RuleKind::mixed},
                                        test::rule("subtract:1,3,4"),
                                        test::rule("capillaries:1233212/grundy/dawson")};
    core::Random random(1);
    for (const Variant& variant : variants) {
        const auto rule = make_rule(variant);
        test::Search search(variant);
        for (int board = 0; board < 60; ++board) {
            Position position = position_of({random.between(1, 7), random.between(1, 7), random.between(0, 7)});
            position = rule->after(position, random.pick(rule->legal_moves(position)));
            for (const Skill skill : all_skills) {
                INFO(test::describe(*rule, position) << ", seen as " << key_of(skill));
                const Grouping grouping = group(*rule, position, skill);
                std::multiset<std::pair<std::size_t, Count>> drawn;
                std::multiset<std::pair<std::size_t, Count>> present;
                for (const Bunch& bunch : grouping.bunches) {
                    for (Count drop = 0; drop < bunch.drops && bunch.holder != Holder::worth; ++drop) {
                        drawn.emplace(bunch.organ, bunch.first + drop);
                    }
                }
                for (const Pile& pile : position) {
                    for (const Count place : places_of(pile)) {
                        present.emplace(pile.organ, place);
                    }
                }
                REQUIRE(drawn == present);
                const bool is_lonely = std::ranges::any_of(grouping.bunches, &Bunch::lonely);
                const auto counting = std::ranges::count_if(grouping.bunches, &Bunch::counts);
                if (!grouping.bags.empty()) {
                    REQUIRE(is_lonely != search.is_safe(position));
                } else if (2 * grouping.twins.size() == static_cast<std::size_t>(counting)) {
                    REQUIRE(search.is_safe(position));
                }
            }
        }
    }
}

TEST_CASE("Damaged lessons are refused") {
    const std::vector<std::pair<std::string, core::Json>> damage{{"/skill", "safe"},
                                                                 {"/piles/0", 32},
                                                                 {"/lab/0/toy", "kite"},
                                                                 {"/lab/0/boards", core::Json::array()},
                                                                 {"/lab/0/task", core::Json::array()},
                                                                 {"/name", 3},
                                                                 {"/lab/0/boards", nullptr},
                                                                 {"/lab/0/script/0", "some"}};
    for (const auto& [path, value] : damage) {
        INFO(path);
        auto json = shipped_json();
        json[core::Json::json_pointer("/lessons/2" + path)] = value;
        CHECK_THROWS_AS(read_lessons(json), core::InputError);
    }
}
