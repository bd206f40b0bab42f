#include "nim_game/command_line.hpp"

#include "support/printed.hpp"

namespace {

struct WorksheetShell {
    /// "FILE" stands for the path of `file`.
    int run(std::vector<std::string> arguments) {
        std::ranges::replace(arguments, std::string("FILE"), core::utf8_of(file));
        std::istringstream in;
        std::ostringstream out_stream;
        std::ostringstream err_stream;
        const auto outcome = nim_game::run_command_line(arguments, {in, out_stream, err_stream});
        out = out_stream.str();
        err = err_stream.str();
        return std::get<cli::Finished>(outcome).status;
    }

    TempFolder folder;
    std::filesystem::path file = folder.path() / "sheet.pdf";
    std::string out;
    std::string err;
};

} // namespace

TEST_CASE_METHOD(WorksheetShell, "worksheet prints the seed that makes the same bytes again") {
    REQUIRE(run({"worksheet", "--out", "FILE", "--topic", "Binary", "--paper", "letter"}) == 0);
    std::smatch said;
    REQUIRE(std::regex_match(out, said, std::regex("Wrote .*sheet.pdf with --topic binary --seed (\\d+)\n")));
    const std::string seed = said[1];
    const std::string first = core::read_file(file);
    CHECK(Printed(first).text(1).ends_with("Binary, sheet " + seed + " "));
    CHECK(Printed(first).info().find("(letter)") != std::string::npos);

    REQUIRE(run({"--seed", seed, "--paper=letter", "worksheet", "--topic=binary", "--lang=en", "--out", "FILE"}) == 0);
    CHECK((core::read_file(file) == first));
    REQUIRE(run({"worksheet", "--out", "FILE", "--seed", "0"}) == 0);
    CHECK(Printed(core::read_file(file)).text(1).ends_with("Twins, sheet 0 "));
}

TEST_CASE_METHOD(WorksheetShell, "worksheet refuses bad input in one line, and leaves the file as it was") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"worksheet"}, "worksheet needs --out"},
        {{"worksheet", "sheet.pdf"}, "the file goes after --out"},
        {{"worksheet", "--out", ""}, "--out needs a value"},
        {{"worksheet", "--out", "FILE", "--topic", "frogs"}, "worths"},
        {{"worksheet", "--out", "FILE", "--paper", "a5"}, "letter"},
        {{"worksheet", "--out", "FILE", "--seed", "x"}, "--seed"},
        {{"worksheet", "--out", "FILE", "--lang", "xx"}, "no language"},
        {{"worksheet", "--out", "FILE", "--piles", "3,4"}, "--piles cannot be combined with worksheet"},
        {{"worksheet", "--out", "FILE", "--json"}, "--json cannot be combined with worksheet"},
        {{"worksheet", "--out", "FILE", "--mute"}, "--mute cannot be combined with worksheet"},
        {{"solve", "3", "--out", "FILE"}, "--out cannot be combined with solve"},
        {{"--topic", "twins"}, "--topic needs worksheet"},
        {{"worksheet", "--out", core::utf8_of(folder.path())}, "is not a regular file"},
        {{"worksheet", "--out", core::utf8_of(folder.path() / "missing/sheet.pdf")}, "cannot write"}};
    core::write_file(file, "mine");
    for (const auto& [arguments, cause] : cases) {
        CHECK(run(arguments) == 2);
        CAPTURE(arguments, err);
        CHECK(out.empty());
        CHECK(err.find(cause) != std::string::npos);
        CHECK(std::ranges::count(err, '\n') == 1);
    }
    // Nothing can be written where the new bytes go first.
    std::filesystem::create_directories(folder.path() / "sheet.pdf.tmp/in the way");
    CHECK(run({"worksheet", "--out", "FILE"}) == 2);
    CHECK(core::read_file(file) == "mine");
}
