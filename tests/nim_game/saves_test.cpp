#include "nim/setup_line.hpp"
#include "nim_game/progress.hpp"
#include "nim_game/table.hpp"

#include "core/files.hpp"
#include "core/random.hpp"

#include "core/disk_storage.hpp"
#include "support/catch.hpp"
#include "support/temp_folder.hpp"
#include "support/test_jobs.hpp"

#include <nlohmann/json.hpp>

namespace fs = std::filesystem;
using core::Json;
using nim_game::Progress;
using ProgressBook = core::Ledger<Progress>;
using Change = std::pair<std::string, std::string>;

namespace {

/// A player's folder that starts with the samples of version 1.
struct Home {
    TempFolder folder;
    fs::path files = folder.path() / "drnim";
    core::DiskStorage disk{folder.path()};
    core::Store store{disk};
    TestJobs jobs;

    Home() { fs::copy("tests/samples/v1", files); }

    ProgressBook open_book() { return nim_game::open_progress(store, "drnim"); }

    std::optional<nim_game::Record> last_game() {
        nim_game::Table table(store, jobs, "drnim");
        return table.peek(table.library().last());
    }

    Json read(const char* name) const { return core::read_json(files / name); }

    /// Sets the value at a JSON pointer.
    void alter(const char* name, const Change& change) const {
        Json json = read(name);
        json[Json::json_pointer(change.first)] = core::parse_json(change.second);
        core::write_file(files / name, json.dump());
    }
};

Progress sample_progress() {
    return {.levels = {{"first-drop", {true, true, true}}, {"twins", {.won = true}}},
            .results = {{nim::Opponent::nurse, {4, 2}}, {nim::Opponent::nim, {1, 5}}},
            .streak = 2,
            .best_streak = 7,
            .puzzles_solved = 19,
            .daily_solved = {"2026-01-30", "2026-01-31"},
            .knows_controls = true,
            .seen_story = true,
            .opponent = nim::Opponent::nurse,
            .custom = {.piles = {1, 3, 5, 7},
                       .variant = {.misere = true, .max_take = 3},
                       .opponent = nim::Opponent::resident,
                       .starter = nim::Side::opponent}};
}

/// With all that version 1 did not keep.
Progress full_progress() {
    Progress progress = sample_progress();
    progress.losses = {{"triage", 2}};
    progress.labs_seen = {nim::Skill::twins, nim::Skill::one_two_three};
    progress.labs_done = {nim::Skill::twins};
    progress.seen = {"end-of-first-aid"};
    progress.outfit = "crown";
    progress.diploma = true;
    progress.diploma_date = "2026-02-01";
    progress.exam = {.seed = 18446744073709551557U,
                     .marks = {{.game = "1-a", .won = true}, {.game = "2-b", .slip = nim::Skill::rebuild}},
                     .game = "3-c",
                     .to_deal = nim::Side::opponent};
    progress.charts = {{"subtract:1,3,4", 10}, {"dawson", 7}};
    progress.shift = {.open = {{.seed = 202653, .grade = 2, .deeds = {"admit 2", "first"}}},
                      .is_latest = true,
                      .wins = 3,
                      .grade_won = 1,
                      .best = {310, 40},
                      .week = 202653,
                      .week_best = {0, 40}};
    progress.puzzles = {.rating = {1510, 31},
                        .theme = nim::Theme::trees,
                        .best_rush = 14,
                        .dailies = {{"2026-02-01", {{{2, true}, {1, false}, {}}}}}};
    progress.puzzle_seed = 18446744073709551533U;
    return progress;
}

void solve_puzzle(Progress& progress) {
    ++progress.puzzles_solved;
}

} // namespace

TEST_CASE_METHOD(Home, "the game of version 1 opens whole") {
    const nim_game::Record game = last_game().value();
    CHECK(game.match.setup() == nim::Setup{.piles = {5, 9},
                                           .variant = {.kind = nim::RuleKind::kayles},
                                           .opponent = nim::Opponent::human,
                                           .starter = nim::Side::opponent,
                                           .varied = true,
                                           .seed = 18446744073709551557U});
    CHECK(game.match.moves() == std::vector<nim::Move>{{.pile = 1, .take = 2, .after = 3}, {.take = 1}});
    CHECK(nim::counts_of(game.match.position()) == nim::Counts{4, 4, 3});
    CHECK(game.origin.mode == nim::Mode::custom);
    CHECK(game.helped);
    CHECK_FALSE(game.recorded);
    CHECK(store.take_notices().empty());
}

TEST_CASE_METHOD(Home, "the progress of version 1 opens whole") {
    const ProgressBook book = open_book();
    CHECK(book.get() == sample_progress());
    CHECK(book.get().total_hearts() == 4);
    CHECK(book.get().hearts_of("twins").count() == 1);
    CHECK(book.get().hearts_of("unplayed").count() == 0);
    CHECK(store.take_notices().empty());
}

TEST_CASE_METHOD(Home, "a game comes back after every move, under every rule") {
    using nim::RuleKind;
    const nim::Setup setup = GENERATE(values<nim::Setup>({
        {.piles = {3, 0, 7}, .variant = {.misere = true, .max_take = 2}, .opponent = nim::Opponent::intern},
        {.piles = {3, 4, 5}, .variant = {.kind = RuleKind::staircase}},
        {.piles = {20, 21}, .variant = {.kind = RuleKind::wythoff}},
        {.piles = {9, 8}, .variant = {.kind = RuleKind::kayles}},
        {.piles = {4, 5, 6}, .variant = {.kind = RuleKind::mixed}},
        {.piles = {20}, .variant = {.kind = RuleKind::fibonacci}},
        nim::parse_setup_line("9-8-7-6 grundy/capillaries/dawson/subtract:2,3"),
    }));
    core::Random random(3);
    const nim_game::Origin origin{static_cast<nim::Mode>(setup.piles.front() % 4), "twins"};
    nim_game::Table table(store, jobs, "drnim");
    table.start(setup, origin);
    while (!table.match().winner()) {
        const nim::Match& match = table.match();
        const nim::Move both{.take = 1, .both = true};
        table.submit(match.rule().is_legal(match.position(), both)
                         ? both
                         : random.pick(match.rule().legal_moves(match.position())));
        const nim_game::Record loaded = last_game().value();
        REQUIRE(loaded.match.setup() == setup);
        REQUIRE(loaded.match.moves() == match.moves());
        REQUIRE((loaded.origin == origin && loaded.recorded == match.winner().has_value() && !loaded.helped));
    }
    CHECK(store.take_notices().empty());
}

TEST_CASE_METHOD(Home, "keys in a game take any letter case") {
    alter("game.json", {"/moves/0", R"({"Pile": 1, "TAKE": 2, "After": 3})"});
    CHECK(nim::counts_of(last_game().value().match.position()) == nim::Counts{4, 4, 3});
}

TEST_CASE_METHOD(Home, "a game with an illegal move or setup is kept and named") {
    const Change change = GENERATE(values<Change>({
        {"/moves/1/take", "3"},
        {"/moves/1/take", "0"},
        {"/moves/1/take", "1.5"},
        {"/moves/1/pile", "-1"},
        {"/moves/0/after", "18446744073709551615"},
        {"/moves/1/both", "true"},
        {"/moves/0/aftr", "3"},
        {"/moves", "null"},
        {"/setup/piles/0", "32"},
        {"/setup/piles", "9"},
        {"/setup/rule", R"("chess")"},
        {"/setup/opponent", R"("vet")"},
        {"/setup/starter", R"("nobody")"},
        {"/setup/misere", "true"},
        {"/mode", R"("arcade")"},
    }));
    CAPTURE(change.first, change.second);
    alter("game.json", change);
    const Json damaged = read("game.json");
    CHECK_FALSE(last_game());
    const std::vector<Phrase> notices = store.take_notices();
    REQUIRE(notices.size() == 1);
    CHECK(notices[0].english().starts_with("game.json is damaged: "));
    CHECK(notices[0].english().ends_with(". It is kept as game.damaged-1.json."));
    CHECK(read("game.damaged-1.json") == damaged);
}

TEST_CASE_METHOD(Home, "progress is written whole, and what is taken away stays away") {
    ProgressBook book = open_book();
    book.change([](Progress& progress) { progress = full_progress(); });
    CHECK(open_book().get() == full_progress());
    book.change([](Progress& progress) { progress = {}; });
    CHECK(open_book().get() == Progress{});
    book.change([](Progress& progress) { progress = sample_progress(); });
    CHECK(open_book().get() == sample_progress());
}

TEST_CASE_METHOD(Home, "unknown keys in progress survive a change") {
    open_book().change([](Progress& progress) { progress = full_progress(); });
    for (const char* key : {"/hat", "/levels/twins/time", "/results/vet", "/results/nim/draws", "/custom/colour",
                            "/exam/minutes", "/shift/ward", "/puzzles/hints"}) {
        alter("progress.json", {key, "[1]"});
    }
    alter("progress.json", {"/labs_done", R"(["juggling", "twins"])"});
    Json expected = read("progress.json");
    expected["puzzles_solved"] = 20;
    open_book().change(solve_puzzle);
    CHECK(read("progress.json") == expected);
}

TEST_CASE_METHOD(Home, "a change to the progress of version 1 keeps each of its keys as it was") {
    const Json old = read("progress.json");
    open_book().change([](Progress& progress) { progress = full_progress(); });
    const Json now = read("progress.json");
    for (const auto& [key, value] : old.items()) {
        CHECK(now.at(key) == value);
    }
}

TEST_CASE_METHOD(Home, "names in progress take any letter case") {
    alter("progress.json", {"/custom/opponent", R"(" Resident ")"});
    CHECK(open_book().get() == sample_progress());
    alter("progress.json", {"/results", R"({"NURSE": {"wins": 4}})"});
    open_book().change([](Progress& progress) { ++progress.results[nim::Opponent::nurse].wins; });
    CHECK(read("progress.json")["results"] == core::parse_json(R"({"nurse": {"wins": 5, "losses": 0}})"));
}

TEST_CASE_METHOD(Home, "a bad choice in progress costs only itself") {
    alter("progress.json", {"/opponent", GENERATE("7", R"("vet")")});
    alter("progress.json", GENERATE(Change{"/custom/piles", "[99]"}, Change{"/custom", "3"}));
    Progress expected = sample_progress();
    expected.opponent = Progress().opponent;
    expected.custom = Progress().custom;
    ProgressBook book = open_book();
    book.change([](Progress&) {});
    CHECK(book.get() == expected);
    CHECK(store.take_notices().empty());
}

TEST_CASE_METHOD(Home, "progress that is damaged during play is kept, and written again from memory") {
    ProgressBook book = open_book();
    alter("progress.json",
          GENERATE(Change{"/streak", "-1"}, Change{"/levels", "[]"}, Change{"/results/nim", "3"},
                   Change{"/best_streak", "4294967297"}, Change{"/daily_solved", "[1]"}, Change{"/losses/triage", "-1"},
                   Change{"/labs_seen", "3"}, Change{"/diploma", "1"}, Change{"/exam", "[]"},
                   Change{"/exam/marks", "[3]"}, Change{"/exam/game", R"("../progress")"}, Change{"/exam/to_deal", "0"},
                   Change{"/charts/dawson", "-1"}, Change{"/shift/best", "[1.5]"},
                   Change{"/puzzles/dailies/today", "3"}));
    const Json damaged = read("progress.json");
    book.change(solve_puzzle);
    Progress expected = sample_progress();
    solve_puzzle(expected);
    CHECK(open_book().get() == expected);
    CHECK(read("progress.damaged-1.json") == damaged);
}

TEST_CASE_METHOD(Home, "two copies of the game lose none of each other's progress") {
    core::Store other_store(disk);
    ProgressBook book = open_book();
    ProgressBook other = nim_game::open_progress(other_store, "drnim");
    book.change(solve_puzzle);
    other.change([](Progress& progress) { progress.levels["twins"].unaided = true; });
    other.change(solve_puzzle);
    book.change(solve_puzzle);
    CHECK(book.get().puzzles_solved == 22);
    CHECK(book.get().total_hearts() == 5);
}

TEST_CASE_METHOD(Home, "changes that could not be written count at once, and are written once with the next") {
    ProgressBook book = open_book();
    // A folder in the temporary file's place fails the write at its last step.
    fs::create_directories(files / "progress.json.tmp" / "in the way");
    book.change(solve_puzzle);
    book.change(solve_puzzle);
    CHECK(book.get().puzzles_solved == 21);
    CHECK(read("progress.json")["puzzles_solved"] == 19);
    CHECK(store.take_notices().size() == 1);

    fs::remove_all(files / "progress.json.tmp");
    book.change(solve_puzzle);
    book.change(solve_puzzle);
    CHECK(read("progress.json")["puzzles_solved"] == 23);
}
