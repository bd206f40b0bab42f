#include "nim_game/command_line.hpp"

#include "core/lines.hpp"

#include "support/catch.hpp"

#include <set>
#include <sstream>

#ifndef _WIN32
#include "cli/standard_streams.hpp"
#include "support/child_process.hpp"
#endif

using namespace std::string_literals;
using Case = std::pair<std::string, std::string>;

namespace {

struct Result {
    std::variant<nim_game::Launch, cli::Finished> outcome;
    std::string out;
    std::string err;

    int status() const { return std::get<cli::Finished>(outcome).status; }
};

/// Splits the command at its spaces, as a shell does.
Result run(const std::string& command, const std::string& input = "") {
    std::istringstream words(command);
    std::vector<std::string> arguments;
    for (std::string word; words >> word;) {
        arguments.push_back(word);
    }
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const auto outcome = nim_game::run_command_line(arguments, {in, out, err});
    return {outcome, out.str(), err.str()};
}

nim_game::Launch launch(const std::string& command) {
    const Result result = run(command);
    REQUIRE(result.out + result.err == "");
    return std::get<nim_game::Launch>(result.outcome);
}

std::string answer(const std::string& command, const std::string& input = "") {
    const Result result = run(command, input);
    REQUIRE(result.err == "");
    REQUIRE(result.status() == 0);
    return result.out;
}

bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

std::string repeated(const std::string& text, int times) {
    std::string whole;
    while (times-- > 0) {
        whole += text;
    }
    return whole;
}

const std::string example = R"({"piles":[15,10,3],"safe":false,"nim_sum":6,"winning":[[9,10,3]],"doctor":[9,10,3]})";

} // namespace

TEST_CASE("no flags ask for the title and the Classic game") {
    const nim_game::Launch plain = launch("");
    CHECK(plain.setup == nim::Setup{});
    CHECK_FALSE((plain.skip_title || plain.has_opponent || plain.resume || plain.size || plain.fullscreen ||
                 plain.mute || plain.seed));
}

TEST_CASE("every flag reaches the game") {
    const nim_game::Launch all = launch(
        "--piles 3 4 5 --second --opponent NURSE --misere --max-take=2 --seed 7 --size 800X450 --fullscreen --mute");
    CHECK(all.setup == nim::Setup{.piles = {3, 4, 5},
                                  .variant = {.misere = true, .max_take = 2},
                                  .opponent = nim::Opponent::nurse,
                                  .starter = nim::Side::opponent,
                                  .seed = 7});
    CHECK((all.skip_title && all.has_opponent && all.fullscreen && all.mute && all.seed == 7U));
    CHECK(all.size.value().width == 800);
    CHECK(all.size.value().height == 450);
    CHECK(launch("--continue --mute --mute --size 7680×4320").resume);
    CHECK(launch("-- --mute").mute);
    CHECK(launch("--rule Wythoff --first").setup.piles.size() == 2);
}

TEST_CASE("piles are whole again after the shell has split them") {
    const std::string piles =
        GENERATE("15 10 3", "15,10,3", "15, 10, 3", "[15, 10, 3]", "[15,10,3]", "15-10-3", "15 - 10 - 3", "15;10;03;");
    CHECK(launch("--piles " + piles + " --mute").setup.piles == nim::Counts{15, 10, 3});
    CHECK(launch("--piles=" + piles).setup.piles == nim::Counts{15, 10, 3});
    CHECK(answer("solve --json " + piles) == example + "\n");
    CHECK(answer("SOLVE " + piles + " --json") == example + "\n");
    CHECK(answer("--json solve -- " + piles) == example + "\n");
}

TEST_CASE("a mistake gets one line that names the cause, and status 2") {
    const auto [command, cause] = GENERATE(values<Case>({
        {"--bogus", R"(unknown flag "--bogus")"},
        {"solve 3 -x", R"(unknown flag "-x")"},
        {"3 4 5", "piles go after --piles or solve"},
        {"solve -4", R"(pile "-4" is negative)"},
        {"solve 3 -4 5", R"(pile "-4" is negative)"},
        {"solve -.5", R"(pile "-.5" is negative)"},
        {"--piles 3 -4 5", R"(pile "-4" is negative)"},
        {"--piles 2.5", "is not a whole number"},
        {"solve [3,,4]", "a pile is missing"},
        {"--piles=[3,,4]", "a pile is missing"},
        {"--piles 0,0", "no drops"},
        {"--piles 32", "31"},
        {"--piles", "--piles needs a value"},
        {"--piles 3 --piles 4", "--piles is given twice"},
        {"--rule kayles solve --rule wythoff 1 2", R"(--rule is given twice, as "kayles" and "wythoff")"},
        {"--mute=no", "--mute takes no value"},
        {"--first --second", "--second cannot be combined with --first"},
        {"--game 3-5:9_from_1", "at move 1"},
        {"--game 3-5 --piles 3", "cannot be combined"},
        {"--continue --piles 3", "--piles cannot be combined with --continue"},
        {"solve 3 --fullscreen", "--fullscreen cannot be combined with solve"},
        {"solve --misere --rule kayles", "--misere cannot be combined with --rule kayles"},
        {"--max-take 2 --rule staircase", "--max-take cannot be combined with --rule staircase"},
        {"--opponent nurse --rule kayles", "nurse cannot be combined"},
        {"--json", "--json needs solve"},
        {"--max-take 0", "--max-take must be at least 1"},
        {"--seed -1", R"(--seed "-1" is negative)"},
        {"--rule mixed", "choose plain, staircase, wythoff, kayles, subtract:1,3,4, dawson,"},
        {"solve --rule max3/max3 --max-take 2 4 5", "cannot be combined with a list of caps"},
        {"solve --rule subtract: 5", "an amount is missing"},
        {"solve --rule subtract:1,,3 5", "an amount is missing"},
        {"solve --rule subtract:0,2 5", "an amount must be at least 1"},
        {"solve --rule subtract:1,x 5", R"(the amount "x" is not a number)"},
        {"solve --rule subtract:10001 5", "the limit is 10000"},
        {"solve --rule subtract:1" + repeated(",1", 100) + " 5", "at most 100 amounts"},
        {"solve --rule octal:0.08 5", "digits from 0 to 7"},
        {"solve --rule octal:7 5", "a code is 0. or 4."},
        {"solve --rule octal:0." + repeated("7", 33) + " 5", "at most 32 digits"},
        {"solve --rule dawson:2 5", "it takes no numbers"},
        {"solve --rule grundy 10001", "Cell Division allows at most 10000 drops a pile"},
        {"solve --rule fibonacci 3 4", "exactly 1 pile"},
        {"solve --rule capillaries 5", "can be played, but solve takes only piles"},
        {"solve --misere --rule dawson 5", "--misere cannot be combined with --rule dawson"},
        {"--rule octal:0.07", "can be solved, but not played"},
        {"--rule capillaries:13", "each at most one more than the last"},
        {"--rule grundy --piles 2,1", "allows none on this board"},
        {"--opponent vet", R"(--opponent "vet" is unknown)"},
        {"--size big", "is not WxH"},
        {"--size 800x", "the height"},
        {"--size 639x360", "not between 640x360 (or 360x640) and 7680x4320"},
        {"--size 800x4321", "not between"},
        {"--size 4294968096x450", "not between"},
        {"solve --rule wythoff 1 2 3", "exactly 2 piles"},
        {"solve --rule kayles 18446744073709551615", "at most"},
        {"--piles 3 --mute 4", R"(unexpected "4")"},
        {"solve 1 000", "could be one pile or two"},
        {"solve --rule kayles" + repeated(" 10000", 999), "times 999 piles is more than 100000000"},
        {"solve" + repeated(" 1", 1001), "1001 piles are too many: the limit is 1000"},
    }));
    const Result result = run(command);
    CAPTURE(command, result.err);
    CHECK(result.status() == 2);
    CHECK(result.out == "");
    CHECK(has(result.err, cause));
    CHECK(result.err.starts_with("drnim: "));
    CHECK(result.err.find('\n') == result.err.size() - 1);
}

TEST_CASE("help names every flag") {
    const std::string help = answer("--help");
    for (const char* flag : {"--piles", "--first", "--second", "--size", "--fullscreen", "--mute", "--seed", "--json",
                             "--opponent", "--misere", "--max-take", "--rule", "--continue", "--version", "solve"}) {
        CHECK(has(help, flag));
    }
    CHECK(answer("solve -h") == help);
    CHECK_THAT(answer("--version"), Catch::Matchers::Matches("drnim [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_CASE("solve answers in JSON under every rule") {
    const auto [command, json] = GENERATE(values<Case>({
        {"3 4 7", R"({"piles":[3,4,7],"safe":true,"nim_sum":0,"winning":[],"doctor":[3,4,6]})"},
        {"0 0", R"({"piles":[0,0],"safe":true,"nim_sum":0,"winning":[],"doctor":null})"},
        {"[]", R"({"piles":[],"safe":true,"nim_sum":0,"winning":[],"doctor":null})"},
        {"1 1 1", R"({"piles":[1,1,1],"safe":false,"nim_sum":1,"winning":[[0,1,1],[1,0,1],[1,1,0]],"doctor":[0,1,1]})"},
        {"--misere 1 1 2", R"({"piles":[1,1,2],"safe":false,"nim_sum":2,"winning":[[1,1,1]],"doctor":[1,1,1]})"},
        {"--max-take 3 6", R"({"piles":[6],"safe":false,"nim_sum":2,"winning":[[4]],"doctor":[4]})"},
        {"6 --misere --max-take 3", R"({"piles":[6],"safe":false,"nim_sum":2,"winning":[[5]],"doctor":[5]})"},
        {"--rule wythoff 4 6", R"({"piles":[4,6],"safe":false,"nim_sum":null,"winning":[[3,5]],"doctor":[3,5]})"},
        {"--rule kayles 5", R"({"piles":[5],"safe":false,"nim_sum":4,"winning":[[2,2]],"doctor":[2,2]})"},
        {"--rule kayles 2 1", R"({"piles":[2,1],"safe":false,"nim_sum":3,"winning":[[1,1]],"doctor":[1,1]})"},
        {"--rule subtract:1,3,4 5 1", R"({"piles":[5,1],"safe":false,"nim_sum":2,"winning":[[1,1]],"doctor":[1,1]})"},
        {"--rule subtract:2,5 1", R"({"piles":[1],"safe":true,"nim_sum":0,"winning":[],"doctor":null})"},
        {"--rule dawson 6", R"({"piles":[6],"safe":false,"nim_sum":3,"winning":[[2,2]],"doctor":[2,2]})"},
        {"--rule octal:0.07 6", R"({"piles":[6],"safe":false,"nim_sum":3,"winning":[[2,2]],"doctor":[2,2]})"},
        {"--rule grundy 5", R"({"piles":[5],"safe":false,"nim_sum":2,"winning":[[4,1],[1,4]],"doctor":[4,1]})"},
        {"--rule fibonacci 12", R"({"piles":[12],"safe":false,"nim_sum":null,"winning":[[11]],"doctor":[11]})"},
        {"--rule fibonacci 13", R"({"piles":[13],"safe":true,"nim_sum":null,"winning":[],"doctor":[12]})"},
        {"--rule max3/max3 4 5", R"({"piles":[4,5],"safe":false,"nim_sum":1,"winning":[[1,5],[4,4]],"doctor":[1,5]})"},
        {"--rule plain/dawson 1 2", R"({"piles":[1,2],"safe":true,"nim_sum":0,"winning":[],"doctor":[1,0]})"},
        {"--rule staircase 2 4", R"({"piles":[2,4],"safe":false,"nim_sum":2,"winning":[[0,4]],"doctor":[0,4]})"},
    }));
    CHECK(answer("solve --json " + command) == json + "\n");
}

TEST_CASE("no winning position is listed twice") {
    const std::string rule =
        GENERATE("kayles", "wythoff", "staircase", "dawson", "grundy", "subtract:1,3,4", "octal:4.137");
    std::string input;
    for (int piles = 0; piles < 400; ++piles) {
        input += std::to_string(piles / 20) + " " + std::to_string(piles % 20) + "\n";
    }
    std::istringstream answers(answer("solve --json --rule " + rule, input));
    for (std::string line; std::getline(answers, line);) {
        const std::size_t start = line.find('[', line.find("winning")) + 1;
        std::istringstream winning("," + line.substr(start, line.find("],\"doctor") - start));
        std::set<std::string> seen;
        for (std::string position; std::getline(winning, position, ']');) {
            REQUIRE(seen.insert(position).second);
        }
    }
}

TEST_CASE("solve takes a thousand of the largest piles") {
    const std::string piles = repeated("18446744073709551615,", 999) + "0";
    CHECK(answer("solve --json", piles).ends_with("\"doctor\":[0," + piles.substr(21) + "]}\n"));
    CHECK(has(answer("solve 18446744073709551615 1"), "   63 62 61 "));
}

TEST_CASE("the text answer is a table, a verdict and the moves") {
    CHECK(answer("solve 15 10 3").ends_with(R"(
  Pile  Drops   8 4 2 1
  ---------------------
     1     15   1 1 1 1
     2     10   1 0 1 0
     3      3   0 0 1 1
  ---------------------
  Ones          2 1 3 2
   Odd            ^ ^

2 columns are odd (nim-sum 6).
Unsafe: the player to move can win.

Winning moves:
  take 6 from pile 1 (15 to 9), leaving 9 10 3
Dr. NIM's move:
  take 6 from pile 1 (15 to 9), leaving 9 10 3
)"));
}

TEST_CASE("the text answer is true to the rule") {
    const auto [command, part] = GENERATE(values<Case>({
        {"3 4 7", "even (nim-sum 0).\nSafe: the player to move loses against best play.\n\nThere is no winning move."},
        {"--misere 1 1 1", "turns the verdict round.\nSafe"},
        {"--misere 2 2", "(nim-sum 0).\nSafe"},
        {"--misere 0", "the player to move has won"},
        {"[]", "the player to move has lost"},
        {"--max-take 3 6", "  Pile  Drops  Value   2 1\n  ------------------------\n     1      6      2   1 0\n"},
        {"--rule wythoff 4 6", "     2      6\n\nUnsafe"},
        {"--rule wythoff 4 6", "take 1 from both piles, leaving 3 5"},
        {"--rule kayles 5", "take 1 from pile 1 (5 to 2 and 2), leaving 2 2"},
        {"--rule grundy 5", "split pile 1 (5 to 4 and 1), leaving 4 1"},
        {"--rule dawson 1 1", "no move is left, so the player to move has lost"},
        {"--rule staircase 3 4 5", "pump 2 from pile 3 into pile 2, leaving 3 6 3"},
        {"--rule staircase 2", "pump 2 from pile 1 off the board, leaving 0"},
    }));
    const std::string text = answer("solve " + command);
    CAPTURE(text);
    CHECK(has(text, part));
}

TEST_CASE("solve reads its input as Notepad and spreadsheets save it") {
    const std::string input = GENERATE("15 10 3"s, "\uFEFF\r\n15;10;3;\r\n;;;\r\n \u00A0\r\n"s,
                                       "\xFF\xFE\x31\0\x35\0\t\0\x31\0\x30\0\t\0\x33\0\r\0\n\0"s);
    CHECK(answer("solve --json", input) == example + "\n");
    CHECK(answer("solve -", input) == answer("solve 15 10 3"));
}

TEST_CASE("a bad line is reported by its number, and the others are answered") {
    const Result result = run("solve --json", "15 10 3\n\n3 -4\n" + repeated("1", 100'000) + "\n15 10 3\n");
    CHECK(result.status() == 2);
    CHECK(result.out == example + "\n" + example + "\n");
    CHECK(result.err == "drnim: line 3: pile \"-4\" is negative\n"
                        "drnim: line 4: the line is longer than 65536 bytes\n");
}

TEST_CASE("an empty cell earns a warning, and changes neither the answer nor the status") {
    const std::string warning = "warning: an empty cell before \"3\" is skipped; write 0 for an empty pile\n";
    const Result result = run("solve --json", "15\t10\t3\n15\t10\t\t3\n");
    CHECK(result.status() == 0);
    CHECK(result.out == example + "\n" + example + "\n");
    CHECK(result.err == "drnim: line 2: " + warning);

    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    nim_game::run_command_line({"solve", "--json", "15\t10\t\t3"}, {in, out, err});
    nim_game::run_command_line({"--piles", "15\t10\t\t3"}, {in, out, err});
    CHECK(out.str() == example + "\n");
    CHECK(err.str() == repeated("drnim: " + warning, 2));
}

TEST_CASE("only an answer that is too large is refused, however large the board") {
    const std::string safe = repeated("10000 ", 1000) + "\n";
    const Result result = run("solve --json --rule kayles", repeated("10000 ", 999) + "\n" + safe);
    CHECK(result.status() == 2);
    CHECK(result.err.starts_with("drnim: line 1: the answer is too large"));
    CHECK(result.out == answer("solve --json --rule kayles", safe));
}

TEST_CASE("output that cannot be written is an error") {
    using Arguments = std::vector<std::string>;
    std::istringstream in("1 2\n3 4\n");
    std::ostream out(nullptr);
    std::ostringstream err;
    const Arguments arguments = GENERATE(Arguments{"solve"}, Arguments{"solve", "3"}, Arguments{"--help"});
    CHECK(std::get<cli::Finished>(nim_game::run_command_line(arguments, {in, out, err})).status == 2);
    CHECK(err.str() == "drnim: cannot write the output\n");
}

#ifndef _WIN32

TEST_CASE("a program that talks to solve through pipes gets each answer before it sends the next line") {
    ChildProcess solver([] {
        return std::get<cli::Finished>(
                   nim_game::run_command_line({"solve", "--json"}, cli::StandardStreams().streams()))
            .status;
    });
    REQUIRE(solver.send("3\n"));
    REQUIRE(solver.read_line() == R"({"piles":[3],"safe":false,"nim_sum":3,"winning":[[0]],"doctor":[0]})");
    for (const char* piece : {"15 10 3\n", "15 10 3\r", "\n15 10 3\n15", " 10 3\n"}) {
        REQUIRE(solver.send(piece));
        REQUIRE(solver.read_line() == example);
    }
    CHECK(solver.wait() == 0);
}

#endif
