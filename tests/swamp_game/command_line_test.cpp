#include "swamp_game/command_line.hpp"

#include "core/files.hpp"
#include "swamp/move_text.hpp"
#include "swamp/notation.hpp"
#include "swamp_game/commands/report.hpp"

#include "support/catch.hpp"

#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

#ifndef _WIN32
#include "cli/standard_streams.hpp"
#include "support/child_process.hpp"
#endif

using core::Json;
using swamp::Strength;
using Case = std::pair<std::string, std::string>;

namespace {

struct Result {
    std::variant<swamp_game::Launch, cli::Finished> outcome;
    std::string out;
    std::string err;

    int status() const { return std::get<cli::Finished>(outcome).status; }
};

/// Splits the command at its spaces, as a shell does.
Result run(const std::string& command, const std::string& input = "", bool on_terminal = false) {
    std::istringstream words(command);
    const std::vector<std::string> arguments{std::istream_iterator<std::string>(words), {}};
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const auto outcome = swamp_game::run_command_line(arguments, {in, out, err, on_terminal});
    return {outcome, out.str(), err.str()};
}

swamp_game::Launch launch(const std::string& command) {
    const Result result = run(command);
    REQUIRE(result.out + result.err == "");
    return std::get<swamp_game::Launch>(result.outcome);
}

std::string answer(const std::string& command, const std::string& input = "") {
    const Result result = run(command, input);
    REQUIRE(result.err == "");
    REQUIRE(result.status() == 0);
    return result.out;
}

Json ask(const std::string& command, const Json& position) {
    return Json::parse(answer(command, position.dump()));
}

Json animal(const char* area, int owner, const char* kind, bool spent = false) {
    return {{"area", area}, {"owner", owner}, {"kind", kind}, {"spent", spent}};
}

/// Tiles 1 to 19 in order and unturned: A0 is dirt, and touches A1 (lily), A2 (water) and B2 (lily).
Json position(const std::vector<Json>& animals) {
    Json json{{"players", 2}, {"to_move", 0}, {"animals", animals}};
    for (int tile = 1; tile <= 19; ++tile) {
        json["tiles"].push_back({tile, 0});
    }
    return json;
}

const Json two_flies = position({animal("A0", 0, "fly"), animal("S4", 1, "fly")});
const std::string line = two_flies.dump() + "\n";

std::string text_of_action(const Json& action) {
    std::string text = action.at("from").get<std::string>() + ' ' + action.at("action").get<std::string>();
    for (std::size_t step = 0; step < action.at("path").size(); ++step) {
        text += ' ' + action.at("path").at(step).get<std::string>();
        if (action.contains("pushes") && !action.at("pushes").at(step).is_null()) {
            text += '>' + action.at("pushes").at(step).get<std::string>();
        }
    }
    return text;
}

} // namespace

TEST_CASE("every flag reaches the game") {
    const swamp_game::Launch plain = launch("");
    CHECK_FALSE((plain.seats || plain.resume || plain.size || plain.fullscreen || plain.mute || plain.seed));
    const swamp_game::Launch all = launch("--seats easy,human,hard,medium --seed 7 --size 800X450 --fullscreen --mute");
    CHECK(all.seats ==
          std::vector<std::optional<Strength>>{Strength::easy, std::nullopt, Strength::hard, Strength::medium});
    CHECK((all.fullscreen && all.mute && all.seed == 7U && all.size.value().width == 800));
    CHECK(launch("--continue").resume);
}

TEST_CASE("the format's flags reach the game, and without them there is none") {
    using namespace swamp;
    CHECK_FALSE(launch("--seats human,easy,easy").format);
    CHECK(launch("--board 19").format == Format());
    CHECK(launch("--board 61 --ending Feast --start FAIR --teams").format ==
          Format{BoardSize::huge, Finish::feast, Start::fair, true});
}

TEST_CASE("seats are read as people type them") {
    const std::string seats =
        GENERATE("human,hard", "Human, HARD", "human hard", "human;hard;", "human-hard", "human/hard", "[human, hard]",
                 R"(["human","hard"])", "human vs. hard", "human\u00A0hard");
    const std::vector<std::optional<Strength>> expected{std::nullopt, Strength::hard};
    CHECK(launch("--seats " + seats + " --mute").seats == expected);
    CHECK(launch("--seats=" + seats).seats == expected);
}

TEST_CASE("a wrong command line gets one line that names the cause") {
    const auto [command, cause] = GENERATE(
        Case{"--seats human", "a game has 2 to 8 seats, such as easy,hard; \"human\" has 1"},
        Case{"--seats easy easy easy easy easy easy easy easy easy", "has 9"},
        Case{"--seats easy easy easy easy easy", "board 19 seats at most 4; 5 players need board 37"},
        Case{"match easy easy easy easy easy easy easy --board 37", "7 players need board 61"},
        Case{"--seats human,easy --teams", "two against two, so they need 4 players, not 2"},
        Case{"match easy easy easy --teams", "they need 4 players, not 3"}, Case{"--board 20", "choose 19, 37 or 61"},
        Case{"match --ending famine", "choose classic or feast"}, Case{"--start late", "choose classic or fair"},
        Case{"think --board 37", "--board cannot be combined with think"},
        Case{"--continue --ending feast", "--ending cannot be combined with --continue"},
        Case{"--seats human,expert",
             "seat \"expert\" is unknown; choose human, easy, newt, rabbit, otter, medium, hard or master"},
        Case{"--seats human,,hard", "a seat is missing before \"hard\""}, Case{"--seats", "--seats needs a value"},
        Case{"--seats easy --seats hard", "--seats is given twice"},
        Case{"--continue --seats easy,hard", "--seats cannot be combined with --continue"},
        Case{"--seed -1", "--seed \"-1\" is negative"}, Case{"--size 10x10", "is not between"},
        Case{"--piles 3", "unknown flag \"--piles\"; see swamp --help"}, Case{"thnik", "the commands are"},
        Case{"--level hard", "--level needs think"}, Case{"--games 3", "--games needs match"},
        Case{"moves --level hard", "--level cannot be combined with moves"},
        Case{"moves think", "unexpected \"think\""}, Case{"think a.json", "positions come on standard input"},
        Case{"think --mute", "--mute cannot be combined with think"},
        Case{"think --level human", "choose easy, newt, rabbit, otter, medium, hard or master"},
        Case{"think --ms 5 --work 5", "--work cannot be combined with --ms"},
        Case{"think --work 0", "--work must be at least 1"}, Case{"think --ms 1.5", "is not a whole number"},
        Case{"think --threads 257", "the limit is 256"}, Case{"match human hard", "no human seat"},
        Case{"match --games 0", "--games must be at least 1"}, Case{"match easy hard --seats easy,hard", "twice"});
    const Result result = run(command, line);
    CAPTURE(command, result.err);
    CHECK(result.status() == 2);
    CHECK(result.out.empty());
    CHECK(result.err.starts_with("swamp: "));
    CHECK(result.err.find(cause) != std::string::npos);
    CHECK(result.err.find('\n') == result.err.size() - 1);
}

TEST_CASE("the help and the version name the program") {
    CHECK(answer("--version").starts_with("swamp 2."));
    CHECK(answer("match --help").find("swamp think") != std::string::npos);
}

TEST_CASE("moves lists each action with the animals that it leaves") {
    std::multiset<std::string> found;
    for (const Json& move : ask("moves", two_flies)) {
        const bool waits = move.at("action") == "no_action";
        const std::string to = waits ? "A0" : move.at("path").at(0);
        found.insert(move.at("action").get<std::string>() + " " + to);
        CHECK(move.at("from") == "A0");
        CHECK(move.at("animals") ==
              Json{animal(to.c_str(), 0, move["action"] == "evolve" ? "frog" : "fly", true), animal("S4", 1, "fly")});
    }
    CHECK(found ==
          std::multiset<std::string>{"move A1", "move A2", "move B2", "evolve A1", "evolve B2", "no_action A0"});
    CHECK(ask("moves", position({animal("A0", 0, "fly", true), animal("S4", 1, "fly")})) == Json::array());
}

TEST_CASE("moves says where a snake pushes a fly") {
    const Json moves = ask("moves", position({animal("A0", 0, "snake"), animal("A1", 1, "fly")}));
    const Json push{{"from", "A0"},
                    {"action", "displace"},
                    {"path", {"A1"}},
                    {"pushes", {"A2"}},
                    {"animals", {animal("A1", 0, "frog", true), animal("A2", 1, "fly", true)}}};
    CHECK(std::count(moves.begin(), moves.end(), push) == 1);
}

TEST_CASE("think takes a win, and its answer is a finished game") {
    const Json won = ask("think --work 20", position({animal("A0", 0, "frog"), animal("A1", 1, "fly")}));
    CHECK(won.at("winners") == Json{0});
    CHECK(won.at("ending") == "elimination");
    CHECK(won.at("captures") == Json{1, 0});
    CHECK(won.at("actions").size() == 1);
    Json again = won;
    again["actions"] = Json::array();
    CHECK(ask("think", won) == again);

    Json stalled = two_flies;
    stalled.update({{"to_move", 1}, {"round", 100}});
    const Json ended = ask("think --level easy", stalled);
    CHECK(ended.at("ending") == "round_limit");
    CHECK(ask("moves", ended) == Json::array());
}

TEST_CASE("moves and think read the format from the position") {
    Json json =
        position({animal("A0", 0, "frog"), animal("A1", 1, "fly"), animal("A2", 2, "fly"), animal("S4", 1, "snake")});
    json["players"] = 4;
    json["captures"] = {20, 0, 9, 0};
    CHECK_FALSE(ask("think --level medium", json).contains("winners"));
    json["format"] = {{"ending", "feast"}, {"teams", true}};
    for (const swamp::Strength level : swamp::all_levels) {
        const Json end = ask("think --work 20 --level " + std::string(key_of(level)), json);
        CHECK(end.at("winners") == Json{0, 2});
        CHECK(end.at("captures_to_win") == 30);
    }
    const std::string moves = answer("moves", json.dump());
    json.erase("format");
    CHECK(moves.size() != answer("moves", json.dump()).size());
}

TEST_CASE("a match plays the format of its flags, and reports it") {
    const Json report = Json::parse(
        run("match medium medium medium medium medium --board 37 --ending feast --start fair --games 5 --json").out);
    CHECK(report.at("format") == Json{{"board", 37}, {"ending", "feast"}, {"start", "fair"}, {"teams", false}});
    CHECK(report.at("endings").at("feast") >= 4);
    const Json classic = Json::parse(run("match easy easy --games 2 --json").out);
    CHECK_FALSE(classic.contains("format"));
    CHECK_FALSE(classic.at("endings").contains("feast"));
}

TEST_CASE("think's answers, fed back in, play a legal game to its end") {
    const std::string level = GENERATE("easy", "Medium", "HARD");
    std::istringstream samples(core::read_file("tests/samples/v1/swamp/positions.jsonl"));
    for (std::string sample; std::getline(samples, sample);) {
        Json now = Json::parse(sample);
        const swamp::Situation start = swamp::read_position(now);
        swamp::Match match(start.board, start.state);
        while (!match.state().is_over()) {
            REQUIRE_FALSE(now.contains("winners"));
            now = ask("think --work 5 --threads 1 --level " + level, now);
            for (const Json& action : now.at("actions")) {
                match.play(swamp::parse_move(start.board, text_of_action(action)));
            }
            // A match passes over a player whose flies are all stunned without being asked.
            while (!now.contains("winners") && swamp::read_position(now).state.ready().empty()) {
                now = ask("think", now);
            }
            REQUIRE(now.at("animals") == swamp::animals_json(start.board, match.state()));
            REQUIRE(now.at("round") == match.state().round);
        }
        CHECK(now.at("winners") == swamp::position_json(start.board, match.state()).at("winners"));
    }
}

TEST_CASE("with work and a seed, equal lines get equal answers on any number of threads") {
    const std::string lines = core::read_file("tests/samples/v1/swamp/positions.jsonl");
    const std::string once = answer("think --work 60 --seed 5 --threads 1", lines);
    CHECK(answer("think --work 60 --seed 5 --threads 3", lines + lines) == once + once);
    std::set<std::string> answers;
    for (int seed = 0; seed < 8; ++seed) {
        answers.insert(answer("think --work 60 --seed " + std::to_string(seed), lines));
    }
    CHECK(answers.size() > 1);
}

TEST_CASE("positions are read as editors save them") {
    std::string wide = "\xFF\xFE";
    for (const char byte : two_flies.dump() + "\r\n") {
        wide += {byte, '\0'};
    }
    for (const std::string& input : {wide, "\uFEFF\r\n \t\r\n" + two_flies.dump() + "\r\n\u00A0\r\n"}) {
        CHECK(answer("MOVES -", input) == answer("moves", line));
    }
}

TEST_CASE("a bad line is reported by its number, and the others are answered") {
    const std::string command = GENERATE("moves", "think --level medium");
    Json bad_winner = two_flies;
    bad_winner["winners"] = {2};
    const Result result =
        run(command, line + "\n{\"tiles\":]\n" + std::string(70'000, '1') + "\n" + std::string(9000, '[') +
                         std::string(9000, ']') + "\n" + position({animal("T0", 0, "fly")}).dump() + "\n" +
                         bad_winner.dump() + "\n" + line);
    CHECK(result.status() == 2);
    CHECK(result.out == answer(command, line + line));
    CHECK(result.err == "swamp: line 3: it is not valid JSON at column 10\n"
                        "swamp: line 4: the line is longer than 65536 bytes\n"
                        "swamp: line 5: it is nested more than 32 deep\n"
                        "swamp: line 6: unknown area \"T0\"\n"
                        "swamp: line 7: each of \"winners\" must be a whole number from 0 to 1, not 2\n");
}

TEST_CASE("a position on several lines, or cut short, gets one message") {
    Json noted = two_flies;
    noted["note"] = R"(brackets in a string: \" ]]} {)";
    std::string folded = line;
    folded.insert(folded.find("\"players\""), "\n ");
    const std::string position = GENERATE_COPY(noted.dump(2) + "\n", noted.dump(0) + "\n", noted.dump(1, '\t') + "\n",
                                               folded, line.substr(0, 60) + "\n");
    const std::string command = GENERATE("moves", "think --level medium");
    const Result result = run(command, line + position + line);
    CHECK(result.status() == 2);
    CHECK(result.out == answer(command, line + line));
    CHECK(result.err ==
          "swamp: line 2: the JSON does not end on this line; write one position a line, as jq -c does\n");
}

TEST_CASE("what follows a position on several lines is judged for itself") {
    const Result result = run("moves", "{\n\"a\": [\n]\n}\n{\n}\noops\n");
    CHECK(std::count(result.err.begin(), result.err.end(), '\n') == 3);
    CHECK(result.err.find("line 5: the JSON does not end") != std::string::npos);
    CHECK(result.err.ends_with("line 7: it is not valid JSON at column 1\n"));
}

TEST_CASE("on each board of a series, every entrant takes every place in the order of play") {
    const swamp_game::Series series{.levels = {Strength::easy, Strength::medium, Strength::hard}, .seed = 9};
    std::map<std::uint64_t, std::set<std::pair<int, Strength>>> places;
    for (std::uint64_t game = 0; game < 12; ++game) {
        const swamp::Match match(swamp_game::setup_of_game(series, game));
        for (int player = 0; player < 3; ++player) {
            places[match.setup().seed].emplace(player, match.level_of(static_cast<swamp::Player>(player)).value());
        }
    }
    CHECK(places.size() == 4);
    for (const auto& [board, taken] : places) {
        CHECK(taken.size() == 9);
    }
}

TEST_CASE("the report gives Wilson intervals, lengths and endings") {
    const swamp_game::Series series{.levels = {Strength::hard, Strength::easy}, .seed = 3, .effort = {.work = 50}};
    const swamp_game::Tally tally{.games = 10,
                                  .draws = 2,
                                  .wins = {8, 0},
                                  .wins_by_order = {5, 3},
                                  .rounds = {{7, 5}, {10, 4}, {100, 1}},
                                  .endings = {{swamp::Ending::areas, 8}, {swamp::Ending::stalemate, 2}}};
    CHECK(swamp_game::report_text(series, tally) == R"(10 games, seed 3, hard at work 50 a turn

  Player      Wins   Share       95% interval
  1 hard         8   80.0%    49.0% to  94.3%
  2 easy         0    0.0%     0.0% to  27.8%
  Draws          2   20.0%     5.7% to  51.0%

Wins by order of play: 5, 3
Rounds: median 8.5, mean 17.5, from 7 to 100
Endings: elimination 0, areas 8, stalemate 2, round_limit 0
)");
}

TEST_CASE("a match repeats, and credits wins to the entrant whatever its seat") {
    const Result result = run("match easy hard --games 8 --work 20 --seed 2 --json");
    CHECK(result.status() == 0);
    CHECK(run("--json match --seats Easy,Hard --games 8 --work 20 --seed 2 --threads 1").out == result.out);
    const Json report = Json::parse(result.out);
    const int easy = report["players"][0]["wins"];
    const int hard = report["players"][1]["wins"];
    CHECK(easy + hard + report["draws"].get<int>() == 8);
    CHECK(hard >= 7);
    CHECK(std::count(result.err.begin(), result.err.end(), '\n') == 5);
    CHECK(result.err.find('\r') == std::string::npos);
}

TEST_CASE("on a terminal the progress bar is one line, drawn again") {
    CHECK(run("match easy easy easy easy --games 2", "", true).err ==
          "\r[--------------------------------] 0/2 games"
          "\r[################----------------] 1/2 games"
          "\r[################################] 2/2 games\n");
}

#ifndef _WIN32

TEST_CASE("a bot on a pipe gets each answer before it sends the next line") {
    const std::string expected = answer("think --level=medium", line);
    ChildProcess thinker([] {
        return std::get<cli::Finished>(
                   swamp_game::run_command_line({"think", "--level=medium"}, cli::StandardStreams().streams()))
            .status;
    });
    for (int turn = 0; turn < 3; ++turn) {
        REQUIRE(thinker.send(line));
        REQUIRE(thinker.read_line() + "\n" == expected);
    }
    CHECK(thinker.wait() == 0);
}

#endif
