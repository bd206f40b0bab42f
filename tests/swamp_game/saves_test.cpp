#include "swamp_game/table.hpp"

#include "core/files.hpp"
#include "core/random.hpp"
#include "swamp/move_text.hpp"

#include "core/disk_storage.hpp"
#include "support/catch.hpp"
#include "support/temp_folder.hpp"
#include "support/test_jobs.hpp"

#include <nlohmann/json.hpp>

namespace fs = std::filesystem;
using namespace swamp;
using core::Json;
using Change = std::pair<std::string, std::string>;

namespace {

/// A player's folder that starts with the sample of version 1.
struct Folder {
    TempFolder folder;
    core::DiskStorage disk{folder.path()};
    core::Store store{disk};
    TestJobs jobs;
    fs::path file = folder.path() / "swamp" / "game.json";

    Folder() { fs::copy("tests/samples/v1/swamp", file.parent_path()); }

    std::optional<Match> load() {
        swamp_game::Table table(store, jobs, "swamp");
        const std::optional<swamp_game::Record> record = table.peek(table.library().last());
        return record ? std::optional(record->match) : std::nullopt;
    }
    void save(const Match& match) { swamp_game::Table(store, jobs, "swamp").start(swamp_game::Record{{match, {}}}); }

    /// Sets the value at a JSON pointer, and returns the file's new text.
    std::string alter(const Change& change) const {
        Json json = core::read_json(file);
        json[Json::json_pointer(change.first)] = core::parse_json(change.second);
        core::write_file(file, json.dump());
        return json.dump();
    }
};

Match set_up(const Setup& setup) {
    Match match(setup);
    while (match.position().phase != Phase::play) {
        match.play(match.free_homes().empty() ? Move(PlaceFly{match.free_places().first()})
                                              : Move(TakeHome{match.free_homes().front()}));
    }
    return match;
}

/// Fills the board, and captures only to keep the stalemate clock from running out.
Action dawdle(const Match& match, core::Random& random) {
    const State& state = match.state();
    const auto worth = [&](const Action& action) {
        if (!victims_of(match.board(), state, action).empty()) {
            return state.quiet_rounds > 5 ? 3 : -1;
        }
        if (action.verb == Verb::evolve) {
            return (state.of(state.to_move) - state.of(Kind::fly)).size() < 3 ? 2 : 0;
        }
        if (action.verb == Verb::double_up) {
            return state.of(state.to_move).size() < 20 ? 2 : 0;
        }
        return action.verb == Verb::devolve ? 0 : 1;
    };
    std::map<int, std::vector<Action>> by_worth;
    for (const Action& action : distinct_actions(match.board(), state, state.ready().first())) {
        by_worth[worth(action)].push_back(action);
    }
    return random.pick(by_worth.rbegin()->second);
}

} // namespace

TEST_CASE("the sample of version 1 opens in mid-turn") {
    Folder home;
    const Match match = home.load().value();
    CHECK(home.store.take_notices().empty());
    CHECK(match.setup() == Setup{.seed = 2, .seats = {std::nullopt, Strength::easy}});
    CHECK(match.moves().size() == 63);
    CHECK(match.state().round == 4);
    CHECK_FALSE(match.level_of(match.state().to_move));
    CHECK(match.state().of(match.state().to_move).size() == 13);
    CHECK(match.state().ready().size() == 12);
    CHECK(match.position().stunned == AreaSet(match.board().area_named("N2").value()));
    for (std::size_t move = 0; move < match.moves().size(); ++move) {
        CHECK(core::read_json(home.file).at("moves").at(move) == move_text(match.board(), match.moves()[move]));
    }
}

TEST_CASE("a game comes back as it was saved, after every move and after an undo") {
    Folder home;
    const Format format = GENERATE(Format(), Format{BoardSize::large, Finish::feast, Start::fair, true});
    Match match = set_up({.seed = UINT64_MAX,
                          .seats = {Strength::hard, std::nullopt, Strength::medium, Strength::master},
                          .format = format});
    core::Random random(1);
    for (int count = 0; count < 40; ++count) {
        if (count % 7 == 6) {
            match.rewind(match.moves().size() - 2);
        } else {
            match.play(count % 9 == 8 ? Move(EndTurn{}) : Move(dawdle(match, random)));
        }
        home.save(match);
        const Match loaded = home.load().value();
        REQUIRE(loaded.setup() == match.setup());
        REQUIRE(loaded.moves() == match.moves());
    }
    CHECK(home.store.take_notices().empty());
}

TEST_CASE("a move is a few words, in any letter case") {
    const Board board = Board::shuffled(1);
    const auto area = [&board](const char* name) { return board.area_named(name).value(); };
    const Move push = Action{.from = area("A0"),
                             .verb = Verb::displace,
                             .steps = 2,
                             .path = {area("A1"), area("B0")},
                             .pushes = {std::nullopt, area("B2")}};
    CHECK(swamp::move_text(board, push) == "A0 displace A1 B0>B2");
    CHECK(swamp::parse_move(board, " a0  DISPLACE\ta1 b0>b2 ") == push);
    CHECK(swamp::parse_move(board, "Home abc") == Move(TakeHome{Home{0}}));
}

TEST_CASE("a damaged game is kept and named") {
    const Change change = GENERATE(
        Change{"/setup/seed", "-1"}, Change{"/setup/seats", R"(["human"])"}, Change{"/setup/seats/0", R"("expert")"},
        Change{"/setup", "null"}, Change{"/moves", "{}"}, Change{"/moves/0", "3"}, Change{"/moves/0", R"("")"},
        Change{"/moves/0", R"("home AJS")"}, Change{"/moves/1", R"("fly J0")"}, Change{"/moves/1", R"("end_turn")"},
        Change{"/moves/-", R"("end_turn now")"}, Change{"/moves/-", R"("A0 move S0")"},
        Change{"/moves/-", R"("A0 move A1 A2 B0 B1")"}, Change{"/moves/-", R"("A0 displace A1>")"});
    CAPTURE(change.first, change.second);
    Folder home;
    const std::string damaged = home.alter(change);
    CHECK_FALSE(home.load());
    CHECK(core::read_file(home.file.parent_path() / "game.damaged-1.json") == damaged);
    const std::vector<Phrase> notices = home.store.take_notices();
    REQUIRE(notices.size() == 1);
    CHECK(notices[0].english().starts_with("game.json is damaged: "));
    CHECK(notices[0].english().ends_with(". It is kept as game.damaged-1.json."));
}

TEST_CASE("a game from a newer version is not written over") {
    Folder home;
    const std::string newer = home.alter({"/version", "2"});
    CHECK_FALSE(home.load());
    home.save(Match({.seed = 5}));
    CHECK(core::read_file(home.file) == newer);
    CHECK(home.load().value().setup().seed == 5);
}

TEST_CASE("a game of 100 rounds on a full board is saved, and the longest there could be would fit") {
    const BoardSize size = GENERATE(BoardSize::small, BoardSize::huge);
    Match match = set_up(
        {.seed = 1, .seats = std::vector<std::optional<Strength>>(most_players_on(size)), .format = {.board = size}});
    const std::size_t most_moves = match.moves().size() + match.board().area_count() * last_round;
    core::Random random(1);
    while (!match.state().is_over()) {
        match.play(dawdle(match, random));
    }
    REQUIRE(match.state().ending == Ending::round_limit);
    REQUIRE(match.moves().size() > 5000);
    Folder home;
    home.save(match);
    CHECK(home.load().value().position() == match.position());

    // An area's animal acts at most once a round, and no action takes more words than three pushes.
    const auto last = static_cast<Area>(match.board().area_count() - 1);
    const Action longest{last, Verb::displace, max_steps, {last, last, last}, {last, last, last}};
    Json json = core::read_json(home.file);
    json["moves"] = std::vector(most_moves, swamp::move_text(match.board(), longest));
    CHECK(json.dump(2).size() < core::max_file_bytes);
}
