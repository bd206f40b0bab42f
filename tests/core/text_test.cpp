#include "core/decoder.hpp"
#include "core/error.hpp"
#include "core/lines.hpp"
#include "core/output.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

#include "support/catch.hpp"

#include <set>
#include <sstream>

using namespace std::string_literals;

namespace {

std::string utf16(std::u16string_view text, bool big_end_first) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_end_first ? unit >> 8 : unit);
        bytes += static_cast<char>(big_end_first ? unit : unit >> 8);
    }
    return bytes;
}

std::vector<std::string> lines_of(const std::string& bytes) {
    std::istringstream input(bytes);
    core::LineReader reader(input, [] {});
    std::vector<std::string> lines;
    while (const auto line = reader.next()) {
        REQUIRE(line->number == lines.size() + 1);
        lines.emplace_back(line->too_long ? "too long" : line->text);
    }
    return lines;
}

} // namespace

TEST_CASE("text reads the same in every encoding, however it is cut") {
    const std::u16string text = u"3 é\r\n€\r\U0001F600\n";
    const std::string bytes =
        GENERATE_COPY("3 é\r\n€\r\U0001F600\n"s, "\uFEFF3 é\n€\r\n\U0001F600\r"s, utf16(text, false), utf16(text, true),
                      utf16(u"\uFEFF" + text, false), utf16(u"\uFEFF" + text, true));
    CHECK(core::decode_text(bytes) == "3 é\n€\n\U0001F600\n");

    core::Decoder decoder;
    std::string decoded;
    for (const char byte : bytes) {
        decoder.feed({&byte, 1}, decoded);
    }
    decoder.finish(decoded);
    CHECK(decoded == "3 é\n€\n\U0001F600\n");
}

TEST_CASE("the shortest line is decoded before anything follows it") {
    const std::string bytes = GENERATE("3\n"s, "3\r"s, "\uFEFF3\n"s, utf16(u"3\n", false), utf16(u"3\r", true));
    std::string text;
    core::Decoder().feed(bytes, text);
    CHECK(text == "3\n");
}

TEST_CASE("unmarked UTF-16 needs only its first character to be ASCII") {
    CHECK(core::decode_text(utf16(u"3\u30004", GENERATE(false, true))) == "3\u30004");
    CHECK(core::decode_text(utf16(u"3", GENERATE(false, true))) == "3");
}

TEST_CASE("half a character is replaced, not dropped") {
    CHECK(core::decode_text("\xFF\xFE\x33\x00\x34"s) == "3\uFFFD");
    CHECK(core::decode_text("\xFF\xFE\x3D\xD8\x33\x00"s) == "\uFFFD3");
    CHECK(core::decode_text("\xFF\xFE\x33\x00\x00\xDC\x3D\xD8"s) == "3\uFFFD\uFFFD");
    CHECK(core::decode_text("7") == "7");
    CHECK(core::decode_text("").empty());
}

TEST_CASE("lookalikes become plain and the rest stays") {
    CHECK(core::plain_text("\uFEFF1\t2\u00A03\u20094\u202F5\u30006\u200E\u20137\u2212é") == "1 2 3 4 5 6-7-é");
    CHECK(core::trimmed("  a b ") == "a b");
    CHECK(core::trimmed("  ").empty());
    CHECK(core::plain_text("\u202A\uFF3B\uFF13\uFF0C4\uFF3D\u202C \u00D7\xFF") == "[3,4] x\xFF");
}

TEST_CASE("plain text never makes a number of what was none, or one number of two") {
    CHECK(core::plain_text("3² ½ ④ 1⁄2") == "3² ½ ④ 1⁄2");
    CHECK(core::plain_text("3\u200B4\u20635\u20286") == "3 4 5 6");
}

TEST_CASE("letter case is folded in any script") {
    CHECK(core::lower_case("NurSE @[Z") == "nurse @[z");
    CHECK(core::lower_case("MISÈRE Ёж ΟΔΟΣ οδος Straße") == "misère ёж οδοσ οδοσ strasse");
    CHECK(core::lower_case("3² A\xFF\u200B") == "3² a\xFF\u200B");
}

TEST_CASE("a quotation is one short line of valid text") {
    CHECK(core::in_quotes("é\n\x1B\xFF\xED\xA0\x80\u2028") == "\"é???????\"");
    CHECK(core::in_quotes(std::string(31, 'a') + "éé") == '"' + std::string(31, 'a') + "é...\"");
}

TEST_CASE("lines are numbered, blank ones too, and the last needs no line end") {
    CHECK(lines_of("a\r\n\r\nb\rc") == std::vector<std::string>{"a", "", "b", "c"});
    CHECK(lines_of(utf16(u"\uFEFFa\r\nb\r\n", false)) == std::vector<std::string>{"a", "b"});
    CHECK(lines_of("").empty());
}

TEST_CASE("a line past the limit costs only itself") {
    const std::string longest(core::max_line_bytes, '1');
    CHECK(lines_of(longest + "\nb") == std::vector<std::string>{longest, "b"});
    CHECK(lines_of("a\n" + longest + "1\nb") == std::vector<std::string>{"a", "too long", "b"});
    CHECK(lines_of(std::string(1'000'000, '1') + "\nb\n" + longest + "1") ==
          std::vector<std::string>{"too long", "b", "too long"});
}

TEST_CASE("a line past the limit is refused before its end is read") {
    std::istringstream input(std::string(1'000'000, '1'));
    core::LineReader reader(input, [] {});
    CHECK(reader.next().value().too_long);
    CHECK(input.rdbuf()->in_avail() > 800'000);
}

TEST_CASE("a stream that fails is an error, not an end") {
    std::istream input(nullptr);
    CHECK_THROWS_AS(core::LineReader(input, [] {}).next(), core::FileError);

    std::ostream stream(nullptr);
    core::Output output(stream);
    output.put_number(7);
    CHECK_THROWS_AS(output.flush(), core::FileError);
}

TEST_CASE("output does not pile up") {
    std::ostringstream stream;
    core::Output output(stream);
    for (int count = 0; count < 100'000; ++count) {
        output.put_number(1234567890);
    }
    CHECK(stream.str().size() > 900'000);
    output.flush();
    CHECK(stream.str().size() == 1'000'000);
}

TEST_CASE("a seed gives the published SplitMix64 numbers") {
    core::Random random(0);
    CHECK(random.next() == 0xE220A8397B1DCDAFU);
    CHECK(random.next() == 0x6E789E6AA1B965F4U);
}

TEST_CASE("random numbers fill their range and keep within it") {
    core::Random random(1);
    std::set<std::uint64_t> seen;
    std::set<int> tenths;
    for (int draw = 0; draw < 1000; ++draw) {
        seen.insert(random.between(3, 6));
        tenths.insert(static_cast<int>(random.fraction() * 10));
    }
    CHECK(seen == std::set<std::uint64_t>{3, 4, 5, 6});
    CHECK(tenths == std::set<int>{0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
}
