#include "nim/puzzles/dealer.hpp"
#include "nim/puzzles/rating.hpp"
#include "nim/puzzles/rush.hpp"
#include "nim/setup_line.hpp"
#include "search.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <set>

using namespace nim;

namespace {

int difficulty_of_line(const char* line, Question question = Question::move) {
    return difficulty_of({question, parse_setup_line(line)});
}

/// Whether it has the answers that its question promises.
bool is_sound(const Puzzle& puzzle) {
    validate(puzzle.setup);
    const Match board = board_of(puzzle);
    const std::size_t wins = distinct_wins(board.rule(), board.position()).size();
    if (puzzle.question == Question::complete) {
        return wins > 0 && !completions(puzzle).empty();
    }
    return !board.winner() && (puzzle.question != Question::all || wins >= 2);
}

} // namespace

TEST_CASE("Any winning move solves a puzzle, and passing solves only a safe one") {
    CHECK(solves(*make_rule({}), position_of({3, 5, 7}), Move{.pile = 2, .take = 1}));
    CHECK_FALSE(solves(*make_rule({}), position_of({3, 5, 7}), Move{.pile = 2, .take = 2}));
    CHECK_FALSE(solves(*make_rule({}), position_of({3, 5, 7}), std::nullopt));
    CHECK(solves(*make_rule({}), position_of({1, 2, 3}), std::nullopt));
    CHECK_FALSE(solves(*make_rule({}), position_of({1, 2, 3}), Move{}));
    CHECK_FALSE(solves(*make_rule({.max_take = 3}), position_of({8}), Move{.take = 4}));
}

TEST_CASE("A cut and its mirror image are one win") {
    CHECK(distinct_wins(*make_rule(test::rule("grundy")), position_of({5})).size() == 1);
    CHECK(distinct_wins(*make_rule({}), position_of({3, 5, 7})).size() == 3);
}

TEST_CASE("The drops that complete a board are those that the search finds") {
    for (const char* line : {"3-5-7", "1-1-7 misere", "6-15 subtract:1,3,4", "5-6-15 capillaries/grundy/dawson"}) {
        const Puzzle puzzle{Question::complete, parse_setup_line(line)};
        test::Search search(puzzle.setup.variant);
        Counts safe;
        for (Count drops = 1; drops <= puzzle.setup.piles.back(); ++drops) {
            if (search.is_safe(board_of(puzzle, drops).position())) {
                safe.push_back(drops);
            }
        }
        CHECK(completions(puzzle) == safe);
    }
}

TEST_CASE("A puzzle is harder for each thing that it needs") {
    const std::vector<int> ladder{difficulty_of_line("3-5"),
                                  difficulty_of_line("1-2-6"),
                                  difficulty_of_line("3-5-7"),
                                  difficulty_of_line("6-9-12"),
                                  difficulty_of_line("6-10-14 subtract:1,3,4"),
                                  difficulty_of_line("12-6-8-5 subtract:1,3,4/dawson/grundy/capillaries:12323")};
    CHECK(std::ranges::adjacent_find(ladder, std::greater_equal{}) == ladder.end());
    CHECK(difficulty_of_line("3-5-7", Question::all) > difficulty_of_line("3-5-7"));
    CHECK(difficulty_of_line("3-5-7", Question::starter) < difficulty_of_line("3-5-7"));
}

TEST_CASE("Every theme deals sound puzzles at every rating, and all four questions come up") {
    std::set<Question> questions;
    for (const Theme theme : all_themes) {
        for (int rating = least_rating; rating <= greatest_rating; rating += 100) {
            const Puzzle puzzle = rated_puzzle(theme, {rating, rating / 100}, static_cast<std::uint64_t>(rating));
            INFO(key_of(theme) << " at " << rating << ": " << setup_line(puzzle.setup));
            REQUIRE(is_sound(puzzle));
            REQUIRE(puzzle.difficulty == difficulty_of(puzzle));
            questions.insert(puzzle.question);
        }
    }
    CHECK(questions.size() == 4);
}

TEST_CASE("An expert meets hard puzzles within ten, and a newcomer stays with plain Nim") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Rating expert;
        Rating newcomer;
        int hardest = 0;
        for (std::uint64_t answer = 0; answer < 10; ++answer) {
            const Puzzle hard = rated_puzzle(Theme::any, expert, 100 * seed + answer);
            hardest = std::max(hardest, hard.difficulty);
            expert = after_answer(expert, hard.difficulty, true);
            const Puzzle easy = rated_puzzle(Theme::any, newcomer, 100 * seed + answer);
            REQUIRE(easy.setup.variant == Variant{});
            newcomer = after_answer(newcomer, easy.difficulty, false);
        }
        CHECK(hardest >= 1600);
    }
}

TEST_CASE("A rating moves most for a surprise, and less once it has settled") {
    CHECK(after_answer({1000, 0}, 1000, true) == Rating{1200, 1});
    CHECK(after_answer({1000, 50}, 1000, false) == Rating{980, 51});
    CHECK(after_answer({1000, 50}, 1400, true) == Rating{1036, 51});
    CHECK(after_answer({2000, 50}, 400, true).value == 2001);
    CHECK(after_answer({least_rating, 0}, least_rating, false).value == least_rating);
}

TEST_CASE("No daily puzzle is solved by one key, and a Sunday's are harder than a Monday's") {
    using namespace std::chrono;
    std::array<int, 7> weight{};
    for (sys_days day = 2027y / January / 4; day < sys_days(2028y / January / 3); day += days(1)) {
        for (std::size_t index = 0; index < daily_length; ++index) {
            const Puzzle puzzle = daily_puzzle(day, index);
            const Match board = board_of(puzzle);
            INFO(setup_line(puzzle.setup));
            REQUIRE(is_sound(puzzle));
            REQUIRE(puzzle.question != Question::starter);
            REQUIRE_FALSE(solves(board.rule(), board.position(), std::nullopt));
            weight.at(weekday(day).iso_encoding() - 1) += puzzle.difficulty;
        }
    }
    CHECK(std::ranges::is_sorted(weight));
}

TEST_CASE("A rush grows harder, needs no chart, and ends at the third miss") {
    Rush rush(4);
    const int first = rush.puzzle().difficulty;
    while (rush.solved() < 40) {
        const Match board = board_of(rush.puzzle());
        const std::vector<Move> wins = board.rule().winning_moves(board.position());
        REQUIRE_FALSE(board.rule().grip(0).is_listed);
        REQUIRE(rush.answer(wins.empty() ? std::nullopt : std::optional(wins.back())));
    }
    CHECK(rush.puzzle().difficulty > first + 500);
    for (std::size_t miss = 0; miss < Rush::strikes; ++miss) {
        CHECK_FALSE(rush.is_struck_out());
        CHECK_FALSE(rush.answer(Move{}));
    }
    CHECK((rush.is_struck_out() && rush.solved() == 40));
}

TEST_CASE("A rush never deals one board twice running") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Rush rush(seed);
        const Counts first = rush.puzzle().setup.piles;
        rush.answer(std::nullopt);
        REQUIRE(rush.puzzle().setup.piles != first);
    }
}
