#include "nim/setup_line.hpp"
#include "nim_game/puzzles/rated.hpp"
#include "nim_game/puzzles/scenes.hpp"
#include "nim_game/words/titles.hpp"
#include "nim_rig.hpp"
#include "support/check_layout.hpp"

namespace {

using nim::Question;

struct PuzzleRig : NimRig {
    PuzzleRig() { know_the_words(); }
    void open(const char* kind) {
        click("puzzles");
        click(kind);
    }

    const nim_game::PuzzleRecord& record() { return app().progress.get().puzzles; }
    nim::Puzzle rated() { return nim_game::waiting_puzzle(app()); }

    nim::Puzzle pose(const char* line, Question question) {
        const nim::Puzzle puzzle{question, nim::parse_setup_line(line)};
        shell().open(
            nim_game::puzzle_scene(app(), {.puzzle = puzzle,
                                           .placard =
                                               [] {
                                                   return nim_game::Placard{"gauge", tr("Puzzles"), tr("Puzzles")};
                                               },
                                           .on_answer = [this](bool right) { answers.push_back(right); }}));
        return puzzle;
    }

    void fill(const nim::Puzzle& puzzle, bool rightly) {
        const nim::Counts right = nim::completions(puzzle);
        for (nim::Count drops = 1; drops == 1 || (std::ranges::count(right, drops - 1) > 0) != rightly; ++drops) {
            press(device, "more");
        }
        press(device, "check");
    }

    void answer(const nim::Puzzle& puzzle, bool rightly) {
        const nim::Match board = nim::board_of(puzzle);
        const nim::Rule& rule = board.rule();
        std::vector<nim::Move> moves =
            rightly ? nim::distinct_wins(rule, board.position()) : rule.legal_moves(board.position());
        std::erase_if(moves,
                      [&](const nim::Move& move) { return nim::solves(rule, board.position(), move) != rightly; });
        if (puzzle.question == Question::complete) {
            fill(puzzle, rightly);
        } else if (puzzle.question == Question::starter) {
            press(device, rule.is_safe(board.position()) == rightly ? "second" : "first");
        } else if (moves.empty()) {
            press(device, "pass");
        } else {
            moves.resize(puzzle.question == Question::all && rightly ? moves.size() : 1);
            for (const nim::Move& move : moves) {
                make_move(device, rule, board.position(), move);
            }
        }
        settle();
    }

    void solve_day(nim_game::Date date) {
        for (std::size_t index = 0; index < nim::daily_length; ++index) {
            answer(nim::daily_puzzle(date, index), true);
            click("next");
        }
    }

    /// A rush deals from the game's own numbers, so a copy of those deals the same.
    nim::Rush begin_rush() {
        click("puzzles");
        nim::Rush rush(core::Random(app().random).next());
        click("rush");
        return rush;
    }

    void answer_rush(nim::Rush& rush, bool rightly) {
        const nim::Match board = nim::board_of(rush.puzzle());
        answer(rush.puzzle(), rightly);
        const std::vector<nim::Move> wins = board.rule().winning_moves(board.position());
        rush.answer(!rightly ? nim::Move{} : wins.empty() ? std::nullopt : std::optional(wins.front()));
    }

    ui::Device device = ui::Device::pointer;
    std::vector<bool> answers;
};

} // namespace

TEST_CASE_METHOD(PuzzleRig, "Rated puzzles of every question are answered by every device, up to the hardest") {
    device = GENERATE(ui::Device::pointer, ui::Device::touch, ui::Device::keyboard, ui::Device::pad);
    device == ui::Device::touch ? resize(390, 844) : resize(1280, 720);
    launch("--seed 5");
    open("rated");
    std::set<Question> questions;
    for (int solved = 0; solved < 24; ++solved) {
        const nim::Puzzle puzzle = rated();
        INFO(nim::setup_line(puzzle.setup));
        CHECK_FALSE(has("xray"));
        answer(puzzle, true);
        REQUIRE(shows("CORRECT"));
        questions.insert(puzzle.question);
        press(device, "next");
    }
    CHECK(questions.size() == 4);
    CHECK(record().rating.value > 2000);
    CHECK(app().progress.get().best_streak == 24);
}

TEST_CASE_METHOD(PuzzleRig, "A rated puzzle waits for its answer") {
    open("rated");
    const std::string board = title();
    key("Esc");
    click("rated");
    CHECK(title() == board);
    launch();
    open("rated");
    CHECK(title() == board);
    answer(rated(), true);
    launch();
    open("rated");
    CHECK(title() != board);
}

TEST_CASE_METHOD(PuzzleRig, "A rated puzzle counts once, though two copies answer it") {
    open("rated");
    const nim::Puzzle puzzle = rated();
    PuzzleRig other;
    other.storage = storage;
    other.launch();
    other.open("rated");
    answer(puzzle, false);
    other.answer(puzzle, true);
    CHECK(other.record().rating == nim::after_answer({}, puzzle.difficulty, false));
}

TEST_CASE_METHOD(PuzzleRig, "A wrong answer shows why, and the second try is unrated") {
    app().progress.change([](nim_game::Progress& progress) { progress.streak = progress.best_streak = 9; });
    open("rated");
    nim::Puzzle puzzle = rated();
    answer(puzzle, false);
    CHECK(shows("NOT THAT ONE"));
    const nim::Rating rating = record().rating;
    CHECK(rating.value < nim::Rating{}.value);
    click("again");
    puzzle.question = puzzle.question == Question::starter ? Question::move : puzzle.question;
    answer(puzzle, true);
    CHECK(shows("CORRECT"));
    CHECK(record().rating == rating);
    CHECK((app().progress.get().streak == 0 && app().progress.get().best_streak == 9));
}

TEST_CASE_METHOD(PuzzleRig, "The answer stands beside the board that was asked about") {
    pose("3-5-4", Question::move);
    take(2, 5);
    CHECK(shows("The mistake: 5 from the Lungs"));
    CHECK(shows("Their reply: 1 from the Liver"));
    click("answer");
    CHECK(shows("A winning move was: 2 from the Brain."));
    CHECK((sprites("drop/full") == 10 && sprites("drop/marked") == 2));
}

TEST_CASE_METHOD(PuzzleRig, "Finding them all takes each win once, and one slip ends it") {
    pose("3-5-7", Question::all);
    CHECK(shows("3 different moves win"));
    take(1, 1);
    CHECK(shows("1 of 3"));
    key("1");
    key("Enter");
    CHECK(shows("You have that one"));
    take(2, 1);
    CHECK(answers.empty());
    const int drops = GENERATE(1, 2);
    take(3, drops);
    CHECK(answers == std::vector{drops == 1});
}

TEST_CASE_METHOD(PuzzleRig, "The last organ is filled by a press, a drag or the arrows") {
    pose("3-5-7", Question::complete);
    click("check");
    CHECK(shows("at least one drop"));
    key("Tab");
    swipe(rect_of("fill").centre(), rect_of("fill").at(0.99F, 0.5F));
    CHECK(title() == "Dr. NIM: puzzle (3 5 7)");
    key("Right");
    key("Left");
    key("Enter");
    settle();
    CHECK(answers == std::vector{true});
}

TEST_CASE_METHOD(PuzzleRig, "A theme is remembered, and decides the rule") {
    open("themes");
    click("theme-cells");
    launch();
    open("rated");
    CHECK(nim::has_ailment(rated().setup.variant, nim::Ailment::grundy));
    CHECK(has("charts"));
}

TEST_CASE_METHOD(PuzzleRig, "A daily set keeps its answers, builds a streak, and gives a result without spoilers") {
    app().progress.change([](nim_game::Progress& progress) { progress.daily_solved = {"2026-03-10", "2026-03-13"}; });
    open("daily");
    CHECK_FALSE(has("pass"));
    answer(nim::daily_puzzle(today, 0), false);
    CHECK_FALSE((has("next") || has("answer")));
    click("again");
    solve_day(today);
    REQUIRE(scene() == "calendar");
    click("copy");
    CHECK(clipboard.content == "Dr. NIM daily 2026-03-14\n❌✅\n✅\n✅\n2 days in a row");
    check_layout(*this);
    launch();
    click("records");
    CHECK(shows("3 daily sets"));
}

TEST_CASE_METHOD(PuzzleRig, "A past day is played from the calendar, and mends no streak") {
    open("calendar");
    CHECK_FALSE(has("day-15"));
    click("day-13");
    click("play");
    solve_day(std::chrono::year(2026) / 3 / 13);
    CHECK(shows("2026-03-13: Solved later"));
    CHECK(shows("0 days in a row"));
    click("month", 0.95F);
    CHECK(shows("still to come"));
    click("month", 0.05F);
    CHECK((has("day-28") && !has("day-29")));
}

TEST_CASE_METHOD(PuzzleRig, "A daily puzzle that is tried again after midnight is the same board") {
    open("daily");
    const std::string board = title();
    const nim_game::Date begun = today;
    answer(nim::daily_puzzle(begun, 0), false);
    today = std::chrono::year(2026) / 3 / 15;
    click("again");
    CHECK(title() == board);
    solve_day(begun);
    CHECK(app().progress.get().daily_solved == std::set<std::string>{"2026-03-14"});
}

TEST_CASE_METHOD(PuzzleRig, "A rush ends with its clock, and leaves the rating alone") {
    nim::Rush rush = begin_rush();
    const ui::Seconds start = shell().context().now();
    CHECK(shows("3:00"));
    for (int solved = 0; solved < 12; ++solved) {
        answer_rush(rush, true);
    }
    wait(start + 177 - shell().context().now());
    REQUIRE(scene() == "rush");
    check_layout(*this);
    wait(4);
    CHECK(shows("Time is up!"));
    CHECK(shows("12 puzzles solved"));
    launch();
    CHECK(record() == nim_game::PuzzleRecord{.best_rush = 12});
}

TEST_CASE_METHOD(PuzzleRig, "Three misses end a rush, and each can be tried with no clock") {
    nim::Rush rush = begin_rush();
    while (!rush.is_struck_out()) {
        answer_rush(rush, false);
    }
    CHECK(shows("Three misses!"));
    check_layout(*this);
    click("miss-2");
    wait(200);
    answer(rush.missed()[1], true);
    CHECK(shows("CORRECT"));
}

TEST_CASE_METHOD(PuzzleRig, "A rush that is stopped does not say that its time is up") {
    begin_rush();
    key("Esc");
    CHECK((shows("0 puzzles solved") && !shows("Time is up")));
}

TEST_CASE_METHOD(PuzzleRig, "Every question lays out at every size: asked, missed, shown and solved") {
    const auto [line, question] = GENERATE(Catch::Generators::table<const char*, Question>(
        {{"9-12-7-14 grundy/dawson/subtract:1,3,4/capillaries", Question::move},
         {"13-14-15-9-3", Question::all},
         {"11 capillaries", Question::starter},
         {"5-4-15 subtract:2,5", Question::complete}}));
    CAPTURE(line);
    const nim::Puzzle puzzle = pose(line, question);
    check_layout(*this);
    answer(puzzle, false);
    check_layout(*this);
    click("answer");
    check_layout(*this);
    pose(line, question);
    answer(puzzle, true);
    click("xray");
    check_layout(*this);
}

TEST_CASE_METHOD(NimRig, "The words, and each rule, are shown before the first puzzle that needs them") {
    app().progress.change([](nim_game::Progress& progress) { progress.puzzles.theme = nim::Theme::cells; });
    click("puzzles");
    REQUIRE(shows("nim-sum"));
    check_layout(*this);
    click("done");
    click("rated");
    wait(0.1);
    REQUIRE(scene() == "how-to-play");
    CHECK(shows("Split a cell"));
    launch();
    click("puzzles");
    click("rated");
    wait(0.1);
    CHECK(scene() == "puzzle");
}
