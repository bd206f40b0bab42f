#include "school/csv.hpp"
#include "school/in_tray.hpp"
#include "support/catch.hpp"

using namespace school;

namespace {

Mark mark_after(std::initializer_list<Outcome> outcomes) {
    Mark mark;
    for (const Outcome outcome : outcomes) {
        mark = after(mark, outcome);
    }
    return mark;
}

constexpr Mark alone{Stage::unaided};
constexpr Mark stuck{Stage::begun, 2};

} // namespace

TEST_CASE("a mark only rises") {
    using enum Outcome;
    CHECK(mark_after({opened, missed}) == Mark{Stage::begun, 1});
    CHECK_FALSE(mark_after({missed}).is_stuck());
    CHECK(mark_after({missed, missed}).is_stuck());
    CHECK(mark_after({missed, missed, done_with_help}) == Mark{Stage::helped, 2});
    CHECK(mark_after({done_with_help, done}) == alone);
    CHECK(mark_after({done, opened, missed, done_with_help}) == alone);
    CHECK(mark_after({answered}) == alone);
    CHECK(mark_after({missed, answered, answered}) == Mark{Stage::helped, 1});
    CHECK(merged({stuck, alone}, {{Stage::helped}, {}, alone}) == Marks{{Stage::helped, 2}, alone});
}

TEST_CASE("the highest hurdle counts pupils and not tasks") {
    using nim::Skill;
    const std::vector ideas{Skill::bags, Skill::bags, Skill::bags, Skill::twins};
    std::vector<Pupil> pupils{{.marks = {stuck, stuck, stuck, alone}}, {.marks = {{}, {}, {}, {Stage::helped, 5}}}};
    const auto hurdle = [&] {
        const Hurdle highest = highest_hurdle(pupils, ideas).value();
        return std::tuple(highest.idea, highest.pupils, highest.is_past);
    };
    CHECK(hurdle() == std::tuple(Skill::bags, 1U, false));
    pupils.push_back({.marks = {{}, {}, {}, stuck}});
    CHECK(hurdle() == std::tuple(Skill::twins, 1U, false));

    pupils[0].marks = Marks(4, {Stage::helped, 2});
    pupils[2].marks = Marks(4, alone);
    CHECK(hurdle() == std::tuple(Skill::twins, 2U, true));
    CHECK_FALSE(highest_hurdle(std::span(pupils).last(1), ideas));
}

TEST_CASE("pairs are of pupils who have done about as much") {
    std::vector<Pupil> pupils;
    for (const std::uint64_t done : {3U, 0U, 4U, 1U, 2U}) {
        pupils.push_back({.id = 10 + done, .marks = Marks(done, alone)});
    }
    CHECK(pairs_of(pupils) == std::vector<Pair>{{13, 14}, {11, 12}});
}

TEST_CASE("two exports of one pupil's work count once and two pupils of one name twice") {
    InTray tray;
    CHECK(tray.add("Zoë", "owl", {.works = {{"a", "lab twins", {alone}}}}));
    tray.add("Zoë", "owl", {.works = {{"a", "lab twins", {stuck}}, {"b", "lab bags"}}});
    tray.add("Zoë", "fox", {.works = {{"c", "lab twins"}}});
    tray.add("émile", "cat", {.works = {{"d", "lab twins", {stuck}}}});
    CHECK_FALSE(tray.add("Bo", "cat", {}));
    CHECK(tray.lines() == std::vector<std::string>{"lab twins", "lab bags"});

    std::vector<std::pair<std::string, Marks>> rows;
    for (const Pupil& pupil : tray.pupils_at("lab twins", 1)) {
        rows.emplace_back(pupil.name, pupil.marks);
    }
    CHECK(rows == decltype(rows){{"émile", {stuck}}, {"Zoë", {{Stage::unaided, 2}}}, {"Zoë", {Mark()}}});
}

TEST_CASE("text in a CSV stays text") {
    CHECK(csv_of({{"Zoë, \"Z\"", std::size_t{3}}, {"", "a=b"}}) ==
          "\xEF\xBB\xBF\"Zoë, \"\"Z\"\"\",3\r\n\"\",\"a=b\"\r\n");
    for (const std::string text : {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "＝1", "007", "1/2", ".5"}) {
        CHECK(csv_of({{text}}) == "\xEF\xBB\xBF\"'" + text + "\"\r\n");
    }
}
