#include "core/files.hpp"
#include "core/random.hpp"
#include "nim_game/command_line.hpp"
#include "swamp_game/command_line.hpp"

#include "released/digest.hpp"
#include "support/catch.hpp"

#include <iterator>
#include <sstream>

namespace {

struct Result {
    std::string out;
    std::string err;
    int status = 0;
};

/// The command starts with the program's name, and is split at its spaces.
Result run(const std::string& command, const std::string& input = "") {
    std::istringstream words(command);
    std::string program;
    words >> program;
    const std::vector<std::string> arguments{std::istream_iterator<std::string>(words), {}};
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const cli::Finished finished =
        program == "drnim" ? std::get<cli::Finished>(nim_game::run_command_line(arguments, {in, out, err}))
                           : std::get<cli::Finished>(swamp_game::run_command_line(arguments, {in, out, err}));
    return {.out = out.str(), .err = err.str(), .status = finished.status};
}

std::string answer(const std::string& command, const std::string& input = "") {
    const Result result = run(command, input);
    CAPTURE(command, result.err);
    REQUIRE(result.status == 0);
    return result.out;
}

struct Exchange {
    std::string command;
    std::string input;
    Result expected;
};

/// A line's first character says what it holds: $ a command, < its input, > its output, ! its errors, ? its status.
std::vector<Exchange> read_transcript(const std::string& name) {
    std::istringstream lines(core::read_file("tests/released/" + name));
    std::vector<Exchange> exchanges;
    for (std::string line; std::getline(lines, line);) {
        const std::string text = line.size() > 2 ? line.substr(2) : "";
        switch (line.empty() ? ' ' : line.front()) {
        case '$': exchanges.push_back({.command = text}); break;
        case '<': exchanges.back().input += text + "\n"; break;
        case '>': exchanges.back().expected.out += text + "\n"; break;
        case '!': exchanges.back().expected.err += text + "\n"; break;
        case '?': exchanges.back().expected.status = std::stoi(text); break;
        default: REQUIRE(line.empty());
        }
    }
    REQUIRE_FALSE(exchanges.empty());
    return exchanges;
}

/// Positions with small, middling and large piles, one a line.
std::string many_positions(std::uint64_t fewest_piles, std::uint64_t most_piles, std::uint64_t most_drops) {
    core::Random random(1);
    std::string lines;
    for (const std::uint64_t drops : {std::uint64_t{2}, std::uint64_t{12}, most_drops}) {
        for (int line = 0; line < 100; ++line) {
            for (std::uint64_t left = random.between(fewest_piles, most_piles); left > 0; --left) {
                lines += std::to_string(random.between(0, drops)) + (left > 1 ? " " : "\n");
            }
        }
    }
    return lines;
}

std::string solutions(const std::string& rule, const std::string& positions) {
    return digest_of(answer("drnim solve " + rule, positions)) + " as text, " +
           digest_of(answer("drnim solve --json " + rule, positions)) + " as JSON";
}

std::string utf16(std::string_view ascii, bool big_end_first) {
    std::string bytes;
    for (const char byte : ascii) {
        bytes += big_end_first ? std::string{'\0', byte} : std::string{byte, '\0'};
    }
    return bytes;
}

void check_help(const std::string& program, std::initializer_list<std::string_view> names) {
    const std::string help = answer(program + " --help");
    for (const std::string_view name : names) {
        CAPTURE(program, name);
        CHECK(help.find(name) != std::string::npos);
    }
    CHECK(answer(program + " -h") == help);
    CHECK(answer(program + " --version").starts_with(program + " "));
}

} // namespace

TEST_CASE("commands answer and refuse as released") {
    for (const Exchange& exchange : read_transcript(GENERATE("drnim.txt", "swamp.txt"))) {
        CAPTURE(exchange.command, exchange.input);
        const Result result = run(exchange.command, exchange.input);
        CHECK(result.out == exchange.expected.out);
        CHECK(result.err == exchange.expected.err);
        CHECK(result.status == exchange.expected.status);
    }
}

TEST_CASE("solve answers as released under every rule") {
    const std::string large = many_positions(1, 7, 1'000'000'000'000);
    CHECK(solutions("", large) == "d2986338fd79901d as text, 0b0fc69d20d5486e as JSON");
    CHECK(solutions("--misere", large) == "b422d255b3f82074 as text, 303aa2017f53f130 as JSON");
    CHECK(solutions("--max-take 3", large) == "2eb883e8b6da19e4 as text, 669d48fde32d150d as JSON");
    CHECK(solutions("--misere --max-take 4", large) == "0a2c02bd2fd2f167 as text, ae7a1ee38cff2bd9 as JSON");
    CHECK(solutions("--rule staircase", large) == "c46fe5ba142e3f23 as text, e561faa635d86d2f as JSON");
    CHECK(solutions("--rule wythoff", many_positions(2, 2, 1'000'000'000'000'000'000)) ==
          "0ea6d453fa28f45f as text, b32411855b6910a1 as JSON");
    CHECK(solutions("--rule kayles", many_positions(1, 5, 200)) ==
          "52141d93141a2046 as text, f9eb5dfb176d1da3 as JSON");
}

TEST_CASE("every released encoding and line end is read") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    const std::string text = "3" + end + end + "15 10 3" + end;
    const std::string expected = answer("drnim solve --json 3") + answer("drnim solve --json 15 10 3");
    for (const std::string& bytes : {text, "\xEF\xBB\xBF" + text, utf16(text, false), utf16(text, true),
                                     "\xFF\xFE" + utf16(text, false), "\xFE\xFF" + utf16(text, true)}) {
        CHECK(answer("drnim solve --json", bytes) == expected);
    }
}

TEST_CASE("swamp answers positions from real games as released") {
    const std::string positions = core::read_file("tests/samples/v1/swamp/positions.jsonl");
    CHECK(digest_of(answer("swamp moves", positions)) == "5db811b0fcb361f3");
    CHECK(digest_of(answer("swamp think --level easy --seed 3", positions)) == "a572ac9593ea8dda");
    CHECK(digest_of(answer("swamp think --level medium", positions)) == "79ea8bf028871045");
    CHECK(digest_of(answer("swamp think --work 200 --seed 1 --threads 2", positions)) == "ca4d35e66e43cf95");
}

TEST_CASE("the help names every released flag and command") {
    check_help("drnim", {"solve", "--piles", "--first", "--second", "--opponent", "--seed", "--continue", "--misere",
                         "--max-take", "--rule", "--size", "--fullscreen", "--mute", "--json", "--help", "--version"});
    check_help("swamp",
               {"moves", "think", "match", "--seats", "--seed", "--continue", "--size", "--fullscreen", "--mute",
                "--level", "--ms", "--work", "--threads", "--games", "--json", "--help", "--version"});
}
