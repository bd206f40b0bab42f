#include "core/error.hpp"
#include "nim/boards.hpp"
#include "nim/names.hpp"
#include "nim/opponents.hpp"
#include "nim/review.hpp"
#include "nim_game/words/rules.hpp"
#include "search.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace nim;

namespace {

bool refuses(const Setup& setup, const std::vector<std::string>& words) {
    try {
        const Match match(setup);
    } catch (const core::InputError& error) {
        const std::string message = error.what();
        return std::ranges::all_of(words, [&](const auto& word) { return message.find(word) != std::string::npos; });
    }
    return false;
}

void answer(Match& match) {
    if (match.is_computer(match.to_move()) && !match.winner()) {
        match.play(reply(match));
    }
}

Counts after_his_move(Setup setup) {
    setup.starter = Side::opponent;
    Match match(setup);
    answer(match);
    return counts_of(match.position());
}

Match played(const Setup& setup, const std::vector<Move>& moves) {
    Match match(setup);
    answer(match);
    for (const auto& move : moves) {
        match.play(move);
        answer(match);
    }
    return match;
}

bool is_well_formed(const Position& position, std::size_t organs) {
    for (std::size_t index = 1; index < position.size(); ++index) {
        const auto& before = position[index - 1];
        const auto& pile = position[index];
        const bool apart = before.drops > 0 && pile.drops > 0 && before.start + before.drops <= pile.start;
        if (pile.organ == before.organ ? !apart : pile.organ != before.organ + 1) {
            return false;
        }
    }
    return position.front().organ == 0 && position.back().organ + 1 == organs;
}

void play_at_random(Match& match, core::Random& random) {
    answer(match);
    for (std::size_t turns = 0; !match.winner(); ++turns) {
        REQUIRE(turns < max_drops * max_organs);
        match.play(random.pick(match.rule().legal_moves(match.position())));
        answer(match);
        REQUIRE(is_well_formed(match.position(), match.setup().piles.size()));
    }
}

} // namespace

TEST_CASE("A setup that cannot be played is refused with its cause") {
    CHECK(refuses({.piles = {}}, {"1 to 7"}));
    CHECK(refuses({.piles = Counts(8, 1)}, {"1 to 7", "8"}));
    CHECK(refuses({.piles = {32}}, {"31", "32"}));
    CHECK(refuses({.piles = {0, 0}}, {"at least one drop"}));
    CHECK(refuses({.variant = {.max_take = 0}}, {"cap", "at least 1"}));
    CHECK(refuses({.piles = {16, 16}, .variant = {.kind = RuleKind::staircase}}, {"31", "in all"}));
    CHECK(refuses({.variant = {.kind = RuleKind::wythoff}}, {"exactly 2"}));
    for (const auto kind : {RuleKind::staircase, RuleKind::wythoff, RuleKind::kayles, RuleKind::mixed}) {
        const std::string key = rule_text({.kind = kind});
        CHECK(refuses({.variant = {.kind = kind, .misere = true}}, {"Poisoned Drop", key}));
        CHECK(refuses({.variant = {.kind = kind, .max_take = 2}}, {"cap", key}));
        CHECK(refuses({.variant = {.kind = kind}, .opponent = Opponent::surgeon}, {"surgeon", key}));
    }
    CHECK(refuses({.piles = {2, 1}, .variant = test::rule("grundy")}, {"a first move", "Cell Division"}));
    CHECK(refuses({.piles = {5}, .variant = test::rule("octal:0.07")}, {"solved, but not played"}));
    CHECK(refuses({.piles = {4}, .variant = test::rule("capillaries:122")}, {"3 vessels", "4 drops"}));
    CHECK(refuses({.variant = test::rule("fibonacci")}, {"exactly 1"}));
    CHECK(refuses({.variant = test::rule("plain/dawson")}, {"exactly 2"}));
    CHECK_NOTHROW(validate({.piles = Counts(7, 31)}));
    CHECK_NOTHROW(validate({.piles = {0, 31}, .variant = {.kind = RuleKind::staircase}, .opponent = Opponent::human}));
}

TEST_CASE("Names are read in any letter case") {
    for (const auto opponent : all_opponents) {
        CHECK(opponent_named(key_of(opponent)) == opponent);
    }
    for (const auto& variant : test::all_variants()) {
        CHECK(rule_named(rule_text(variant)) == Variant{.kind = variant.kind, .conditions = variant.conditions});
    }
    CHECK(opponent_named("NurSE") == Opponent::nurse);
    CHECK(rule_named("Clot") == Variant{RuleKind::kayles});
    CHECK(rule_named("WYTHOFF") == Variant{RuleKind::wythoff});
    CHECK(rule_named("Double-Clot") == rule_named("dawson"));
    CHECK(rule_named("Prescription:4, 1,3,3") == rule_named("subtract:1,3,4"));
    CHECK(rule_named("grundy/grundy") == rule_named("grundy"));
    CHECK_FALSE(opponent_named("nurses"));
    CHECK_FALSE(rule_named(""));
}

TEST_CASE("Random games end, keep their shape and replay") {
    core::Random random(1);
    for (const auto& variant : test::all_variants()) {
        for (std::size_t game = 0; game < 24; ++game) {
            const auto opponent = all_opponents.at(variant.kind == RuleKind::plain ? game % 6 : 4 + game % 2);
            const Setup setup{.piles = draw_board({1, max_organs, 0, 12}, variant, random),
                              .variant = variant,
                              .opponent = opponent,
                              .starter = game < 12 ? Side::player : Side::opponent,
                              .varied = random.below(2) == 0,
                              .seed = random.next()};
            Match match(setup);
            play_at_random(match, random);
            const auto last_mover = match.mover_at(match.moves().size() - 1);
            REQUIRE(match.winner() == (variant.misere ? other(last_mover) : last_mover));
            Match replay(setup);
            for (const Move& move : match.moves()) {
                replay.play(move);
            }
            REQUIRE(replay.position() == match.position());
            match.rewind(0);
            REQUIRE(match.position() == position_of(setup.piles));
            REQUIRE(match.to_move() == setup.starter);
        }
    }
}

TEST_CASE("Taking nothing, or too much, leaves the turn as it was") {
    Match match({.piles = {0, 1, 2}});
    CHECK_THROWS_AS(match.play({.pile = 1, .take = 0}), core::InputError);
    CHECK_THROWS_AS(match.play({.pile = 0, .take = 1}), core::InputError);
    CHECK_THROWS_AS(match.play({.pile = 3, .take = 1}), core::InputError);
    answer(match);
    CHECK(match.moves().empty());
    CHECK(match.to_move() == Side::player);
}

TEST_CASE("Every opponent moves properly in the corners") {
    for (const auto opponent : all_opponents) {
        for (std::uint64_t seed = 0; seed < 20 && opponent != Opponent::human; ++seed) {
            const auto leaves = [&](const Counts& piles, const Variant& variant) {
                return after_his_move({.piles = piles, .variant = variant, .opponent = opponent, .seed = seed});
            };
            REQUIRE(total_drops(position_of(leaves({0, 1, 1}, {}))) == 1);
            const auto capped = leaves({4}, {.max_take = 3}).front();
            REQUIRE((capped >= 1 && capped <= 3));
            REQUIRE(leaves({2}, {}) == Counts{0});
            REQUIRE(leaves({0, 31}, {}) == Counts{0, 0});
            REQUIRE(leaves({9}, {.misere = true}) == Counts{1});
        }
    }
}

TEST_CASE("The stated rule and the winner agree") {
    for (const auto& variant : test::all_variants()) {
        Match match({.piles = fitted_board({1}, variant), .variant = variant});
        while (!match.winner()) {
            match.play(reply(match));
        }
        const bool last_mover_wins = match.winner() == match.mover_at(match.moves().size() - 1);
        CHECK(nim_game::rule_summary(variant).english().ends_with(last_mover_wins ? "wins." : "loses."));
        CHECK(last_mover_wins == !variant.misere);
        CHECK(nim_game::rule_summary(variant).english().size() <= 60);
    }
}

TEST_CASE("In misere 1 1 2 the only winning move leaves 1 1 1") {
    CHECK(make_rule({.misere = true})->winning_moves(position_of({1, 1, 2})) ==
          std::vector<Move>{{.pile = 2, .take = 1}});
}

TEST_CASE("The review finds the move that threw the win away") {
    const auto result = review(played({.piles = {3, 6}}, {{.pile = 1, .take = 2}, {.take = 3}}));
    CHECK(result.holders == std::vector{Side::player, Side::opponent, Side::opponent, Side::opponent, Side::opponent});
    CHECK(result.mistakes == std::vector<std::size_t>{0});
    CHECK_FALSE(result.lost_by_start);
}

TEST_CASE("The review blames the start when no move could have won") {
    const auto result = review(played({.piles = {2, 2}}, {{.take = 1}, {.take = 1}}));
    CHECK(result.mistakes.empty());
    CHECK(result.lost_by_start);
}

TEST_CASE("The review agrees with the search, and lists the mistakes of people only") {
    core::Random random(5);
    for (const auto& variant : test::all_variants()) {
        test::Search search(variant);
        for (int game = 0; game < 20; ++game) {
            const bool people = game % 2 == 0 || variant.kind != RuleKind::plain;
            Match match({.piles = draw_board({}, variant, random),
                         .variant = variant,
                         .opponent = people ? Opponent::human : Opponent::intern});
            play_at_random(match, random);
            std::vector<std::size_t> mistakes;
            for (std::size_t index = 0; index < match.moves().size(); ++index) {
                const bool threw =
                    !search.is_safe(match.position_at(index)) && !search.is_safe(match.position_at(index + 1));
                if (threw && (people || index % 2 == 0)) {
                    mistakes.push_back(index);
                }
            }
            const auto result = review(match);
            REQUIRE(result.mistakes == mistakes);
            REQUIRE(result.holders.back() == match.winner());
            REQUIRE(result.lost_by_start ==
                    (match.winner() == Side::opponent &&
                     std::ranges::none_of(mistakes, [](auto index) { return index % 2 == 0; })));
        }
    }
}
