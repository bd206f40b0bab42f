#include "nim/worksheet.hpp"

#include "nim/search.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <set>

namespace {

constexpr std::uint64_t sheets_tried = 300;

/// What each winning move leaves, by the search alone.
std::set<test::Board> searched_wins(test::Search& search, const nim::Counts& rows) {
    std::set<test::Board> wins;
    for (const test::Board& next : search.successors(test::board_of(nim::position_of(rows)))) {
        if (search.is_safe(next)) {
            wins.insert(next);
        }
    }
    return wins;
}

void check_exercise(test::Search& search, const nim::Exercise& exercise) {
    std::set<test::Board> listed;
    for (const nim::Move& win : exercise.wins) {
        nim::Counts left = exercise.rows;
        left.at(win.pile) -= win.take;
        listed.insert(test::board_of(nim::position_of(left)));
    }
    REQUIRE(listed.size() == exercise.wins.size());
    REQUIRE(listed == searched_wins(search, exercise.rows));
    nim::Count lonely = 0;
    for (std::size_t row = 0; row < exercise.rows.size(); ++row) {
        REQUIRE(exercise.worths.at(row) == search.worth({.drops = exercise.rows[row]}));
        lonely ^= exercise.worths[row];
    }
    REQUIRE(exercise.nim_sum == lonely);
    if (exercise.question == nim::Question::complete) {
        for (nim::Counts drawn = exercise.rows; const nim::Count drops : {1U, 2U, 3U, 4U, 5U, 6U, 7U, 8U, 9U, 10U}) {
            drawn.back() = drops;
            REQUIRE(search.is_safe(nim::position_of(drawn)) == (drops == exercise.rows.back()));
        }
    }
}

} // namespace

TEST_CASE("A worksheet's answers are those of a game-tree search") {
    const nim::Topic topic = GENERATE(from_range(nim::all_topics));
    test::Search search(test::rule(topic == nim::Topic::worths ? "subtract:1,3,4" : "plain"));
    for (std::uint64_t seed = 0; seed < sheets_tried; ++seed) {
        CAPTURE(key_of(topic), seed);
        for (const nim::Exercise& exercise : nim::make_worksheet(topic, seed).exercises) {
            check_exercise(search, exercise);
        }
    }
    const nim::Worksheet sheet = nim::make_worksheet(topic, 0);
    check_exercise(search, sheet.example);
    CHECK_FALSE(sheet.example.wins.empty());
    CHECK(sheet.chart.size() == (topic == nim::Topic::worths ? 15 : 0));
    for (nim::Count drops = 0; drops < sheet.chart.size(); ++drops) {
        CHECK(sheet.chart[drops] == search.worth({.drops = drops}));
    }
}

TEST_CASE("A worksheet has eight different boards that grow, and one or two are safe") {
    const nim::Topic topic = GENERATE(from_range(nim::all_topics));
    std::set<std::set<nim::Counts>> sheets;
    for (std::uint64_t seed = 0; seed < sheets_tried; ++seed) {
        CAPTURE(key_of(topic), seed);
        const nim::Worksheet sheet = nim::make_worksheet(topic, seed);
        REQUIRE(sheet == nim::make_worksheet(topic, seed));
        std::set<nim::Counts> boards;
        int safe = 0;
        int to_draw = 0;
        for (nim::Exercise exercise : sheet.exercises) {
            std::ranges::sort(exercise.rows);
            REQUIRE(exercise.rows.front() >= 1);
            REQUIRE(exercise.rows.back() <= 15);
            boards.insert(exercise.rows);
            (exercise.question == nim::Question::move ? safe : to_draw) += exercise.wins.empty() ? 1 : 0;
        }
        REQUIRE(boards.size() == 8);
        REQUIRE((safe == 1 || safe == 2));
        REQUIRE(to_draw == (topic == nim::Topic::twins ? 2 : 0));
        REQUIRE(std::ranges::is_sorted(sheet.exercises, {}, [](const nim::Exercise& one) { return one.rows.size(); }));
        sheets.insert(boards);
    }
    CHECK(sheets.size() == sheets_tried);
}

TEST_CASE("Twins alone decide every board of their worksheet") {
    for (std::uint64_t seed = 0; seed < sheets_tried; ++seed) {
        for (const nim::Exercise& exercise : nim::make_worksheet(nim::Topic::twins, seed).exercises) {
            for (const nim::Move& win : exercise.wins.empty() ? std::vector{nim::Move{}} : exercise.wins) {
                nim::Counts left = exercise.rows;
                left.at(win.pile) -= win.take;
                std::erase(left, 0);
                CAPTURE(seed, left);
                REQUIRE(std::ranges::all_of(left, [&](nim::Count row) { return std::ranges::count(left, row) == 2; }));
            }
        }
    }
}
