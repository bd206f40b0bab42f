#include "core/json.hpp"
#include "nim/hints.hpp"
#include "nim/levels.hpp"
#include "nim/review.hpp"
#include "nim_game/words/hints.hpp"
#include "nim_game/words/reasons.hpp"
#include "quotes.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <set>
#include <string>
#include <utility>
#include <vector>

using namespace nim;

namespace {

const Variant poison{.misere = true};
const Variant capped{.max_take = 3};

std::string step_text(const Counts& piles, const Variant& variant, Skill known, std::size_t step) {
    const std::shared_ptr<const Rule> rule = make_rule(variant);
    const Hint told = hint(*rule, position_of(piles), known);
    return nim_game::hint_words(*rule, position_of(piles), told, told.steps.at(step)).english();
}

/// The hint, or on a safe board the reason.
std::string all_that_is_said(const Rule& rule, const Position& position, Skill known) {
    if (rule.is_safe(position)) {
        return nim_game::reason_words(rule, why_safe(rule, position), known).english();
    }
    const Hint told = hint(rule, position, known);
    std::string text;
    for (const HintStep& step : told.steps) {
        text += nim_game::hint_words(rule, position, told, step).english();
    }
    return text;
}

/// Whether every number but 0 comes an even number of times.
bool are_twins(const Counts& numbers) {
    return std::ranges::all_of(
        numbers, [&](Count number) { return number == 0 || std::ranges::count(numbers, number) % 2 == 0; });
}

/// What the insight's sentence claims, by the search's own values.
bool holds(const Reason& reason, test::Search& search, const Position& position) {
    const Counts drops = counts_of(position);
    Counts worths;
    Counts odd_chambers;
    for (const Pile& pile : position) {
        const bool has_worth =
            search.variant().kind != RuleKind::wythoff && search.variant().kind != RuleKind::staircase;
        worths.push_back(has_worth ? search.worth(pile) : 0);
        odd_chambers.push_back(pile.organ % 2 == 0 ? pile.drops : 0);
    }
    Counts with_pattern = drops;
    with_pattern.insert(with_pattern.end(), reason.pattern.begin(), reason.pattern.end());
    const std::ptrdiff_t filled = std::ranges::count_if(drops, [](Count count) { return count > 0; });
    switch (reason.insight) {
    case Insight::nothing_left: return filled == 0;
    case Insight::no_move: return filled > 0 && search.successors(test::board_of(position)).empty();
    case Insight::dose_out_of_reach: return reason.pattern[0] > reason.pattern[1];
    case Insight::one_each: return filled == 2 && total_drops(position) == 2;
    case Insight::twins: return filled == 2 && are_twins(drops);
    case Insight::double_twins:
    case Insight::mirror: return are_twins(drops);
    case Insight::one_two_three:
    case Insight::cousins:
    case Insight::twos: return are_twins(with_pattern) && reason.beside_twins == (filled > 3);
    case Insight::single_drops: return std::ranges::max(drops) == 1 && filled % 2 == 1;
    case Insight::single_leftovers: return std::ranges::max(worths) == 1 && !are_twins(worths);
    case Insight::full_sets:
    case Insight::no_worth: return std::ranges::max(worths) == 0;
    case Insight::twin_leftovers:
    case Insight::twin_worths: return are_twins(worths);
    case Insight::empty_chambers: return std::ranges::max(odd_chambers) == 0;
    case Insight::twin_chambers: return are_twins(odd_chambers);
    case Insight::safe_square: return reason.pattern == drops;
    default: return is_about_bags(reason.insight) && !are_twins(drops);
    }
}

/// Whether a taught idea wins against every move from this safe position, to the end.
bool is_held_by_taught_ideas(const Rule& rule, const Position& safe, Skill known, std::set<test::Board>& seen) {
    return !seen.insert(test::board_of(safe)).second ||
           std::ranges::all_of(rule.legal_moves(safe), [&](const Move& move) {
               const Position given = rule.after(safe, move);
               const std::optional<Win> win = simplest_win(rule, given);
               return rule.is_over(given) || (win.value().reason.is_taught(known) &&
                                              is_held_by_taught_ideas(rule, rule.after(given, win->move), known, seen));
           });
}

} // namespace

TEST_CASE("A hint speaks of the simplest idea that wins, though all are known") {
    const auto aim = [](const Counts& piles, const Variant& variant = {}) {
        return step_text(piles, variant, Skill::worths, 1);
    };
    CHECK(aim({0, 5}) == "One move can take all that is left.");
    CHECK(aim({1, 4}) == "Try to leave two organs with one drop in each.");
    CHECK(aim({10, 10, 10}) == "Try to leave twins: two organs with the same number of drops.");
    CHECK(aim({2, 2, 5, 8}) == "Try to give every organ a twin with the same number of drops.");
    CHECK(aim({1, 2, 6}) == "Try to leave 1-2-3, in any order.");
    CHECK(aim({9, 1, 2, 6, 9}) == "Try to leave 1-2-3 beside the twins.");
    CHECK(aim({1, 4, 7}) == "Try to leave 1-4-5, a cousin of 1-2-3.");
    CHECK(aim({2, 4, 7}) == "Try to leave 2-4-6, which is 1-2-3 in twos.");
    CHECK(aim({3, 5, 7}) == "A bag of 1 is lonely.");
    CHECK(aim({15, 10, 3}) == "The biggest lonely bag holds 4.");
    CHECK(aim({1, 1, 5}, poison) == "Try to leave only single drops, an odd number of them.");
    CHECK(aim({10}, capped) == "Try to leave only full sets of 4.");
    CHECK(aim({5, 10}, capped) == "Count in sets of 4, and make the leftovers twins.");
    CHECK(aim({2, 4, 5, 3}, {.kind = RuleKind::staircase}).starts_with("Try to make twins of the first chamber"));
    CHECK(aim({4, 6}, {.kind = RuleKind::wythoff}).ends_with("1-2, 3-5, 4-7, 6-10."));
    CHECK(aim({9}, {.kind = RuleKind::kayles}) == "Try to give every run a twin of the same length.");
    CHECK(aim({1, 6}, {.kind = RuleKind::kayles}) == "Try to leave worths that are twins.");
}

TEST_CASE("A hint asks for a rebuild only of a player who has met one") {
    CHECK(step_text({6, 9, 12}, {}, Skill::twos, 2) == "Look at the Brain.");
    CHECK(step_text({6, 9, 12}, {}, Skill::lonely, 2) == "Take from the Brain, so that every bag has a twin.");
    CHECK(step_text({6, 9, 12}, {}, Skill::rebuild, 2).find("rebuild") != std::string::npos);
    CHECK(step_text({15, 10, 3}, {}, Skill::rebuild, 2) == "Take every lonely bag from the Brain.");
}

TEST_CASE("Binary digits come once they are known, and only where several bags change") {
    const auto shows_digits = [](const Counts& piles, Skill known) {
        return hint(*make_rule({}), position_of(piles), known).steps.back().shows_digits;
    };
    CHECK(shows_digits({6, 9, 12}, Skill::binary));
    CHECK_FALSE(shows_digits({6, 9, 12}, Skill::rebuild));
    CHECK_FALSE(shows_digits({3, 5, 7}, Skill::worths));
    CHECK_FALSE(shows_digits({10, 10, 10}, Skill::worths));
}

TEST_CASE("No hint or reason uses a word before it is taught") {
    const std::vector<std::pair<std::string, Skill>> first_use{
        {"twin", Skill::twins},     {"safe", Skill::safe},          {"1-2-3", Skill::one_two_three},
        {"cousin", Skill::cousins}, {"twos", Skill::twos},          {"bag", Skill::bags},
        {"lonely", Skill::lonely},  {"rebuild", Skill::rebuild},    {"single drop", Skill::poison},
        {" set", Skill::sets},      {"leftover", Skill::leftovers}, {"square", Skill::bypass},
        {"worth", Skill::worths},   {"dose", Skill::doses}};
    for (const Variant& variant : test::all_variants()) {
        const std::shared_ptr<const Rule> rule = make_rule(variant);
        for (const Position& position : test::all_boards(*rule, 3, 7)) {
            if (rule->is_over(position) ||
                (!std::ranges::is_sorted(counts_of(position)) && variant.kind == RuleKind::plain)) {
                continue;
            }
            for (const auto& [word, skill] : first_use) {
                const std::string text =
                    all_that_is_said(*rule, position, all_skills.at(static_cast<std::size_t>(skill) - 1));
                if (text.find(word) != std::string::npos) {
                    FAIL(test::describe(*rule, position) << ": " << text);
                }
            }
        }
    }
    SUCCEED();
}

TEST_CASE("On a level and its warm-up, a hint always has a taught idea to give") {
    for (const Level& level : read_campaign(core::read_json("assets/nim/text/levels.json")).levels) {
        const std::shared_ptr<const Rule> rule = make_rule(level.setup.variant);
        for (const Counts& piles : {level.setup.piles, level.warm_up}) {
            Position position = position_of(piles);
            INFO(level.id << ": " << test::describe(*rule, position));
            if (const std::optional<Win> win = simplest_win(*rule, position)) {
                position = rule->after(position, win->move);
            }
            std::set<test::Board> seen;
            CHECK(why_safe(*rule, position).is_taught(level.skill));
            CHECK(is_held_by_taught_ideas(*rule, position, level.skill, seen));
        }
    }
}

TEST_CASE("Every reason is true of its board, and so is every number in it") {
    std::set<Insight> met;
    for (const Variant& variant : test::all_variants()) {
        const std::shared_ptr<const Rule> rule = make_rule(variant);
        test::Search search(variant);
        std::vector<Position> boards = test::all_boards(*rule, 3, 7);
        if (!rule->organ_count()) {
            std::ranges::copy(test::all_boards(*rule, 5, 3), std::back_inserter(boards));
        }
        for (const Position& position : boards) {
            if (search.is_safe(position)) {
                const Reason reason = why_safe(*rule, position);
                const std::string text = nim_game::reason_words(*rule, reason, all_skills.back()).english();
                INFO(test::describe(*rule, position) << ": " << text);
                REQUIRE(holds(reason, search, position));
                REQUIRE(test::false_quotes(text, search, position) == std::vector<std::string>{});
                met.insert(reason.insight);
            }
        }
    }
    CHECK(met.size() == static_cast<std::size_t>(Insight::dose_out_of_reach) + 1);
}

TEST_CASE("The answer to a mistake is the one that was played, unless that let the win go") {
    Match match({.piles = {3, 5, 7}, .opponent = Opponent::human});
    match.play({.pile = 2, .take = 7});
    SECTION("played") {
        match.play({.pile = 1, .take = 2});
        CHECK(answer_at(match, 1).value().was_played);
        CHECK_FALSE(answer_at(match, 2));
    }
    SECTION("missed") {
        match.play({.pile = 0, .take = 1});
        CHECK_FALSE(answer_at(match, 1).value().was_played);
    }
    CHECK(answer_at(match, 1).value().move == Move{.pile = 1, .take = 2});
    CHECK(answer_at(match, 1).value().reason.insight == Insight::twins);
}
