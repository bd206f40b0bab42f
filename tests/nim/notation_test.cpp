#include "nim/editing.hpp"
#include "nim/notation.hpp"

#include "core/error.hpp"
#include "nim/boards.hpp"
#include "nim/names.hpp"
#include "nim/setup_line.hpp"

#include "support/catch.hpp"

using Refusal = std::pair<std::string, std::string>;

namespace {

nim::Counts piles_in(std::string_view text) {
    return nim::read_piles(text).piles;
}

} // namespace

TEST_CASE("piles mean the same however they are typed") {
    const std::string text =
        GENERATE("3 4 5", "3,4,5", "3, 4, 5", "3;4;5", "3-4-5", "[3, 4, 5]", "3\t4\t5", " 3  4 5 \r\n", "003,04,5",
                 "3,4,5,", "3;4;5;;;", "3-4-5-", "3 - 4 - 5", "3\u20134\u20135", "3\u00A04\u30005", "\uFEFF3 4 5",
                 "(3,4,5)", "{3 4 5}", "[3,4,5,],", "'3,4,5'", R"("3","4","5")", R"("3, 4, 5")", "3 ,4 ; 5",
                 "\uFF13\uFF0C\uFF14\uFF1B5", "0000000000000000000000003 4 5");
    CAPTURE(text);
    CHECK(piles_in(text) == nim::Counts{3, 4, 5});
}

TEST_CASE("piles run from none to the largest number") {
    CHECK(piles_in("").empty());
    CHECK(piles_in("[ ]").empty());
    CHECK(piles_in("0 18446744073709551615") == nim::Counts{0, UINT64_MAX});
    CHECK(piles_in("003,000,100") == nim::Counts{3, 0, 100});
    for (const char* text : {"1 500 200,", " 1,500,200 ", "1, 500, 200", "[ 1,500,200 ]", "1;500;200", "1-500-200"}) {
        CHECK(piles_in(text) == nim::Counts{1, 500, 200});
    }
    CHECK(nim::is_blank(" ,;\u00A0"));
    CHECK_FALSE(nim::is_blank("[]"));
}

TEST_CASE("bad piles are refused with the cause") {
    const auto [text, message] = GENERATE(values<Refusal>({
        {"3 -4 5", R"(pile "-4" is negative)"},
        {"-4", R"(pile "-4" is negative)"},
        {"3,-4", R"(pile "-4" is negative)"},
        {"3--4", R"(pile "-4" is negative)"},
        {"[3, - 4]", R"(pile "-4" is negative)"},
        {"3 \u22124", R"(pile "-4" is negative)"},
        {"3 4.5", R"(pile "4.5" is not a whole number)"},
        {"3 four", R"(pile "four" is not a number)"},
        {"1e3", R"(pile "1e3" is not a number)"},
        {"-", R"(pile "-" is not a number)"},
        {"[3] [4]", R"(pile "3]" is not a number)"},
        {"[3, 4", R"("[3, 4" does not end with ])"},
        {"'", R"("'" does not end with ')"},
        {"3,,5", R"(a pile is missing before "5"; write 0 for an empty one)"},
        {",5", R"(a pile is missing before "5"; write 0 for an empty one)"},
        {"1,000", R"("1,000" could be one pile or two; write 1000 or 1;000)"},
        {"1,500 2,500", R"("1,500" could be one pile or two; write 1500 or 1;500)"},
        {"12;2\u202F500", R"("2 500" could be one pile or two; write 2500 or 2;500)"},
        {R"("1,500",2)", R"("1,500" could be one pile or two; write 1500 or 1;500)"},
        {R"("2","12,345,678")", R"("12,345" could be one pile or two; write 12345 or 12;345)"},
        {"1 500\t2", R"("1 500" could be one pile or two; write 1500 or 1;500)"},
        {"1\u202F500 2", R"("1 500" could be one pile or two; write 1500 or 1;500)"},
        {"1,500-2", R"("1,500" could be one pile or two; write 1500 or 1;500)"},
        {"1 000", R"("1 000" could be one pile or two; write 1000 or 1;000)"},
        {"250\u00A0000", R"("250 000" could be one pile or two; write 250000 or 250;000)"},
        {"7 1 500 000", R"("500 000" could be one pile or two; write 500000 or 500;000)"},
        {"1,050", R"("1,050" could be one pile or two; write 1050 or 1;050)"},
        {"3²", R"(pile "3²" is not a number)"},
        {"[3\t4", R"("[3 4" does not end with ])"},
        {"18446744073709551616", R"(pile "18446744073709551616" is too large: the limit is 18446744073709551615)"},
    }));
    CHECK_THROWS_WITH(piles_in(text), message);
}

TEST_CASE("a comma that may be a decimal mark is refused") {
    const std::string text = GENERATE("2,5;3,5", "3;2,5", "2,5\t3", R"("2,5",3)", "2,5 3,5", "[2,5; 3]", "2,5-3,5");
    const std::string message =
        R"("2,5" could be a decimal or two piles; write whole numbers with one kind of separator)";
    CHECK_THROWS_WITH(piles_in(text), message);
    CHECK_THROWS_WITH(nim::parse_setup_line(text + " misere"), message);
}

TEST_CASE("piles that only resemble thousands or decimals are read") {
    const auto [text, piles] = GENERATE(values<std::pair<std::string, nim::Counts>>({
        {"1,500", {1, 500}},
        {"1 500", {1, 500}},
        {"1\u00A0500", {1, 500}},
        {"2,5", {2, 5}},
        {"1;000", {1, 0}},
        {"1\t000", {1, 0}},
        {"  5 100  20", {5, 100, 20}},
        {"100 050 007", {100, 50, 7}},
        {"007 100 000", {7, 100, 0}},
        {"1000 000", {1000, 0}},
        {"3,4,5;6", {3, 4, 5, 6}},
        {"3,4 5", {3, 4, 5}},
        {R"("1","500")", {1, 500}},
    }));
    CAPTURE(text);
    CHECK(piles_in(text) == piles);
}

TEST_CASE("an empty cell between tabs is skipped with a warning") {
    for (const char* text : {"3\t\t5", "3\t \t5", "3\t\"\"\t5", "3\t\t\t5\t"}) {
        CHECK(nim::read_piles(text).piles == nim::Counts{3, 5});
        CHECK(nim::read_piles(text).warning == R"(an empty cell before "5" is skipped; write 0 for an empty pile)");
    }
    CHECK(nim::read_piles("\t3\t5").warning == R"(an empty cell before "3" is skipped; write 0 for an empty pile)");
    for (const char* text : {"3\t5", "3\t5\t\t", "\t3 5", "3,\t\t5", "3  5"}) {
        CHECK_FALSE(nim::read_piles(text).warning);
    }
}

TEST_CASE("a setup line is short, and is read in any case and order") {
    const nim::Setup setup{.piles = {3, 5, 7},
                           .variant = {.misere = true, .max_take = 3},
                           .opponent = nim::Opponent::nurse,
                           .starter = nim::Side::opponent};
    CHECK(nim::setup_line(setup) == "3-5-7 misere max3 nurse second");
    CHECK(nim::parse_setup_line(" [3, 5, 7] Second, NURSE\u00A0Max3 Misère\r\n") == setup);
    CHECK(nim::parse_setup_line("3\t5\u00A07\tMISÈRE\tmax3\u202Fnurse second") == setup);
    CHECK(nim::setup_line({.seed = 9}) == "10-10-10");
    CHECK(nim::parse_setup_line("10 10 10") == nim::Setup{});
}

TEST_CASE("every setup survives its line") {
    core::Random random(1);
    for (int round = 0; round < 500; ++round) {
        nim::Setup setup;
        for (int step = 0; step < round % 11; ++step) {
            setup = nim::with_next_rule(setup, 1);
        }
        if (setup.variant.kind == nim::RuleKind::plain) {
            setup.variant.misere = random.below(2) == 0;
            setup.variant.max_take = random.below(2) == 0 ? std::optional(random.between(1, 9)) : std::nullopt;
            setup.opponent = nim::all_opponents.at(random.below(6));
        }
        setup.piles = nim::random_board(setup.variant, random);
        setup.variant = nim::with_trees(setup.variant, setup.piles, random);
        setup.starter = random.below(2) == 0 ? nim::Side::player : nim::Side::opponent;
        setup.varied = random.below(2) == 0;
        REQUIRE(nim::parse_setup_line(nim::setup_line(setup)) == setup);
    }
}

TEST_CASE("a setup line gives each organ its condition, however its list is spaced") {
    const std::string line = "5-7-4-3 subtract:1,3,4/dawson/capillaries:1232/max2 second";
    const nim::Setup setup = nim::parse_setup_line(line);
    CHECK(setup.variant.conditions == std::vector<nim::Condition>{{nim::Ailment::subtract, {1, 3, 4}},
                                                                  {nim::Ailment::dawson},
                                                                  {nim::Ailment::capillaries, {1, 2, 3, 2}},
                                                                  {nim::Ailment::capped, {2}}});
    CHECK(nim::setup_line(setup) == line);
    CHECK(nim::parse_setup_line("5 7 4 3 Second Prescription: 4, 3 1/Double-Clot/capillaries:1232/MAX2") == setup);
}
TEST_CASE("a bad setup line is refused with the cause") {
    const auto [text, message] = GENERATE(values<Refusal>({
        {"", "a setup line starts with its piles, such as 3-5-7"},
        {"3 5 7 banana", R"("banana" is not a word of a setup line)"},
        {"3 5 max 3", R"("max" is not a word of a setup line)"},
        {"3 5 nurse 7", R"("7" is not a word of a setup line)"},
        {"3 5 first second", R"("second" contradicts an earlier word)"},
        {"3 5 max2 max3", R"("max3" contradicts an earlier word)"},
        {"3 5 max2.5", R"(the cap "2.5" is not a whole number)"},
        {"3 5 subtract:0", R"(in the rule "subtract:0", an amount must be at least 1)"},
        {"3 5 dawson/wythoff", R"("wythoff" is not a condition that one organ can have)"},
        {"3 5 dawson grundy", R"("grundy" contradicts an earlier word)"},
        {std::string(2000, '1'), "a setup line has at most 1024 bytes"},
    }));
    CHECK_THROWS_WITH(nim::parse_setup_line(text), message);
}

TEST_CASE("a setup line must be playable") {
    CHECK_THROWS_AS(nim::parse_setup_line(GENERATE("0 0", "32", "3 5 max0", "3 5 kayles misere", "3 5 7 wythoff")),
                    core::InputError);
}

TEST_CASE("a board with a huge cap can be given a condition, and is read back") {
    core::Random random(1);
    const nim::Setup capped = nim::parse_setup_line(GENERATE("3-5-7 max20000", "3-5-7 max18446744073709551615"));
    const nim::Setup setup = nim::with_condition(capped, 0, {.ailment = nim::Ailment::dawson}, random);
    CHECK(nim::parse_setup_line(nim::setup_line(setup)) == setup);
    CHECK_FALSE(nim::make_rule(setup.variant)->is_safe(nim::position_of(setup.piles)));
}

TEST_CASE("a side's name that is far too long is told its own limit") {
    CHECK_THROWS_WITH(nim::side_name(std::string(30, 'a')), "a name has at most 12 letters");
}

TEST_CASE("a refusal does not spell out a rule's trees") {
    const std::string clash = GENERATE("misere", "max3", "nurse");
    CHECK_THROWS_WITH(nim::parse_setup_line("12-12-12-12-12-12-12 capillaries " + clash),
                      Catch::Matchers::Matches(R"(.{1,100}capillaries:.{20}\.\.\..{0,60})"));
}

TEST_CASE("an organ that is added to trees is a tree") {
    const nim::Setup grown = nim::with_piles(nim::parse_setup_line("9-3 capillaries"), {9, 3, 4});
    CHECK(nim::conditions_of(grown.variant, 3).back().ailment == nim::Ailment::capillaries);
    CHECK_NOTHROW(nim::validate(grown));
    const nim::Setup mixed = nim::with_piles(nim::parse_setup_line("9-3 capillaries/dawson"), {9, 3, 4});
    CHECK(nim::conditions_of(mixed.variant, 3).back().ailment == nim::Ailment::plain);
}
