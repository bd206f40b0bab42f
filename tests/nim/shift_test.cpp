#include "core/error.hpp"
#include "nim/review.hpp"
#include "nim/setup_line.hpp"
#include "search.hpp"
#include "shift_players.hpp"
#include "support/catch.hpp"

#include <set>

using namespace nim;

namespace {

using DeedKind = Deed::Kind;

Operation begun(const char* line, Side starter = Side::player) {
    Operation operation(parse_setup_line(line));
    operation.begin(starter);
    return operation;
}

void start_well(Shift& shift, std::size_t offer) {
    shift.perform({.kind = DeedKind::admit, .index = offer});
    shift.perform(
        {.kind = shift.match().rule().is_safe(shift.match().position()) ? DeedKind::second : DeedKind::first});
}

void save_patient(Shift& shift, std::size_t offer) {
    start_well(shift, offer);
    while (shift.stage() == Shift::Stage::playing) {
        shift.perform(
            {.kind = DeedKind::move, .move = shift.match().rule().doctor_move(shift.match().position()).value()});
    }
    shift.perform({.kind = DeedKind::go_on});
}

void lose_patient(Shift& shift, std::size_t offer = 0) {
    start_well(shift, offer);
    shift.perform({.kind = DeedKind::give_up});
    shift.perform({.kind = DeedKind::go_on});
}

} // namespace

TEST_CASE("In 10,000 shifts, over all grades, every board that is offered is won with no tool") {
    for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
        Shift shift({.seed = seed, .grade = static_cast<int>(seed % top_grade) + 1});
        for (std::size_t step = 0; step < shift_length; ++step) {
            const std::size_t admitted = (seed + step) % 2;
            Operation other(shift.offers().at(1 - admitted).setup);
            other.begin(other.match().rule().is_safe(other.match().position()) ? Side::opponent : Side::player);
            other.play_out();
            save_patient(shift, admitted);
            if (other.is_won() != true || !shift.visits().back().is_won) {
                FAIL("seed " << seed << ", step " << step);
            }
        }
        REQUIRE(shift.is_won());
    }
}

TEST_CASE("The floors grow as promised, and the search agrees on who should start") {
    std::set<Ailment> met;
    int safe = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        for (std::size_t step = 0; step < shift_length; ++step) {
            for (const Patient& patient : patients_at(seed, 1, step, 0)) {
                const Match match(patient.setup);
                INFO(setup_line(patient.setup));
                std::set<Ailment> rare;
                for (const Move& win : match.rule().winning_moves(match.position())) {
                    REQUIRE((patient.setup.variant.kind == RuleKind::plain ||
                             !match.rule().lens_on(match.position()[win.pile]).bags_drops()));
                }
                for (const Condition& condition : conditions_of(patient.setup.variant, patient.setup.piles.size())) {
                    met.insert(condition.ailment);
                    rare.insert(std::max(condition.ailment, Ailment::capped));
                }
                rare.erase(Ailment::capped);
                if (step < patients_per_floor) {
                    REQUIRE((rare.size() <= 1 && patient.setup.piles.size() <= 3));
                    REQUIRE(match.rule().is_safe(match.position()) ==
                            test::Search(patient.setup.variant).is_safe(match.position()));
                }
                REQUIRE((step < 2 * patients_per_floor || patient.setup.piles.size() == 4));
                REQUIRE((patient.setup.opponent == Opponent::nim) == (step + 1 == shift_length));
                safe += match.rule().is_safe(match.position()) ? 1 : 0;
            }
        }
    }
    CHECK(met.size() == 7);
    CHECK((safe > 140 && safe < 220));
}

TEST_CASE("Knowing more wins more shifts, tools help, and the top grade is harder") {
    using test::Knowledge;
    const auto wins = [](Knowledge knowledge, bool uses_tools, int grade = 1) {
        return test::simulate_shifts({knowledge, 5, uses_tools}, grade, 100).wins;
    };
    CHECK(wins(Knowledge::nim_sum, false) < 3);
    CHECK(wins(Knowledge::one_chart, false) < wins(Knowledge::kept_charts, false));
    CHECK(wins(Knowledge::kept_charts, false) < wins(Knowledge::everything, false));
    CHECK(wins(Knowledge::one_chart, false) < wins(Knowledge::one_chart, true));
    CHECK(wins(Knowledge::kept_charts, true, top_grade) < wins(Knowledge::kept_charts, true));
}

TEST_CASE("A shift comes back whole from the text of its deeds") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Shift played = test::ShiftRun({test::Knowledge::one_chart, 10, true, seed % 2 == 0}, seed, 1).shift();
        ShiftLog log{.seed = seed};
        for (const Deed& deed : played.log().deeds) {
            log.deeds.push_back(parse_deed(deed_text(deed)));
        }
        const Shift loaded(log);
        REQUIRE(loaded.log() == played.log());
        REQUIRE(loaded.match().position() == played.match().position());
        REQUIRE(loaded.score() == played.score());
    }
}

TEST_CASE("A deed is read with any kind of space") {
    CHECK(parse_deed("use\u00a0stethoscope\t1") == parse_deed("use stethoscope 1"));
}

TEST_CASE("A deed that is not allowed is refused, and changes nothing") {
    Shift shift({.seed = 1});
    for (const char* text : {"first", "admit 3", "admit 0", "go-on", "use stethoscope 1", "dance", "use hammer 1"}) {
        CHECK_THROWS_AS(shift.perform(parse_deed(text)), core::InputError);
    }
    start_well(shift, 0);
    for (const char* text : {"second", "move 99 from 1", "finish", "use plate 1", "study 1", "study 7"}) {
        CHECK_THROWS_AS(shift.perform(parse_deed(text)), core::InputError);
    }
    CHECK(shift.log().deeds.size() == 2);
}

TEST_CASE("Three lost boards end a shift, and Dr. NIM is met again until he is beaten") {
    Shift shift({.seed = 2});
    while (shift.step() + 1 < shift_length) {
        save_patient(shift, 0);
    }
    const Setup first_try = shift.offers()[0].setup;
    lose_patient(shift);
    CHECK((shift.step() + 1 == shift_length && shift.offers()[0].setup != first_try));
    SECTION("and he is") {
        save_patient(shift, 0);
        CHECK(shift.is_won());
        CHECK(shift.score() == 180 + 2 * Shift::points_per_life + 9 * Shift::points_per_tool);
    }
    SECTION("or he is not") {
        lose_patient(shift);
        lose_patient(shift);
        CHECK((!shift.is_won() && shift.score() == 150));
    }
    CHECK(shift.stage() == Shift::Stage::over);
}

TEST_CASE("A critical patient who is lost costs two lives, or the last") {
    Shift shift({.seed = 2});
    for (const int left : {1, 0}) {
        lose_patient(shift, 1);
        CHECK(shift.lives() == left);
    }
    CHECK(shift.stage() == Shift::Stage::over);
}

TEST_CASE("A lab report on one tree does for every tree, and on a Prescription for no other") {
    int trees = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Shift shift({.seed = seed});
        save_patient(shift, 0);
        start_well(shift, 1);
        for (std::size_t organ = 0; organ < shift.match().setup().piles.size(); ++organ) {
            if (const Deed report{.kind = DeedKind::use, .index = organ, .tool = Tool::report}; shift.allows(report)) {
                shift.perform(report);
                const bool is_tree = shift.condition_at(organ).ailment == Ailment::capillaries;
                trees += is_tree ? 1 : 0;
                REQUIRE(shift.is_reported({Ailment::capillaries, {1, 2}}) == is_tree);
                REQUIRE_FALSE(shift.is_reported({Ailment::subtract, {8, 9}}));
            }
        }
    }
    CHECK(trees > 0);
}

TEST_CASE("A tool is used up, and what it tells lasts until the next move") {
    Shift shift({.seed = 3});
    start_well(shift, 0);
    const Deed listen{.kind = DeedKind::use, .tool = Tool::stethoscope};
    shift.perform(listen);
    CHECK((shift.is_in_use(Tool::stethoscope) && shift.tool_count() == 0 && !shift.allows(listen)));
    shift.perform({.kind = DeedKind::move, .move = shift.match().rule().doctor_move(shift.match().position()).value()});
    CHECK_FALSE(shift.is_in_use(Tool::stethoscope));
}

TEST_CASE("A transfusion or a tourniquet turns a lost board, and leaves the turn with the player") {
    Operation operation = begun("1-2-3");
    SECTION("transfusion") {
        operation.transfuse(2);
        CHECK(counts_of(operation.match().position()) == Counts{1, 2, 4});
    }
    SECTION("tourniquet") {
        operation.tie_off(0);
        CHECK(counts_of(operation.match().position()) == Counts{0, 2, 3});
    }
    CHECK(operation.match().to_move() == Side::player);
    operation.play_out();
    CHECK(operation.is_won() == true);
    CHECK_FALSE(begun("5-1 dawson").can_tie_off(0));
    CHECK_FALSE(begun("5 capillaries").can_transfuse(0));
    CHECK_FALSE(begun("31-1").can_transfuse(0));
}

TEST_CASE("A win is plain only once it has been held, and never on a lost board") {
    Operation operation = begun("13-14-15");
    for (int move = 0; move < 3; ++move) {
        CHECK_FALSE(operation.is_plainly_won(3));
        operation.play(operation.match().rule().winning_moves(operation.match().position()).back());
    }
    CHECK(operation.is_plainly_won(3));
    CHECK_FALSE(begun("1-2-3").is_plainly_won(0));
}

TEST_CASE("The review of a lost board is of the stretch in which the win was thrown away") {
    Operation operation = begun("3-5-7");
    operation.play({.pile = 2, .take = 7});
    operation.transfuse(2);
    operation.give_up();
    CHECK(last_chance(operation.telling_stretch(), Side::player) == std::size_t{0});
}

TEST_CASE("The weekly seed is the ISO year and week") {
    using namespace std::chrono;
    CHECK(weekly_seed(2026y / December / 28) == 202653);
    CHECK(weekly_seed(2027y / January / 3) == 202653);
    CHECK(weekly_seed(2027y / January / 4) == 202701);
    CHECK(weekly_seed(2024y / December / 30) == 202501);
}
