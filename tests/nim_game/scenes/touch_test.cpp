#include "nim_game/scenery/room.hpp"
#include "nim_game/scenes.hpp"
#include "nim_rig.hpp"
#include "support/audit.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

namespace {

using Phase = ui::Touch::Phase;
using Ids = std::vector<std::string>;

constexpr ui::Size upright{390, 844};
constexpr ui::Size sideways{844, 390};
constexpr ui::Size desktop{1280, 720};

void hold(NimRig& rig, ui::Size window) {
    rig.resize(window.w, window.h);
}

ui::Point drop_centre(NimRig& rig, std::size_t organ, nim::Count number) {
    return rig.rect_of(fmt::format("drop-{}-{}", organ, number)).centre();
}

Ids marked(NimRig& rig) {
    Ids ids;
    for (const ui::Control& control : rig.shell().controls()) {
        if (control.id.starts_with("drop-") && control.state.selected) {
            ids.push_back(control.id.substr(5));
        }
    }
    return ids;
}

/// Drags from the last drop of the move to the first.
void touch_move(NimRig& rig, const nim::Position& position, const nim::Move& move) {
    std::vector<nim::Spot> spots = nim::marked_spots(position, move);
    spots.resize(move.both ? move.take : spots.size());
    const std::size_t organ = spots.front().organ + 1;
    const nim::Grip grip = rig.match().rule().grip(organ - 1);
    if (move.take == 1 && rig.app().xray.on && !grip.is_listed && !grip.is_tree) {
        // A tap on the drop would take its whole bag.
        rig.tap(fmt::format("organ-{}", organ), 0.02F);
    } else {
        rig.swipe(drop_centre(rig, organ, spots.back().place + 1), drop_centre(rig, organ, spots.front().place + 1));
    }
    if (move.both) {
        rig.tap("both");
    }
    rig.tap("end-turn");
    rig.settle();
}

/// Each move is the doctor's own choice, and must be the very one that is made.
void touch_to_the_end(NimRig& rig) {
    rig.settle();
    while (rig.scene() == "play") {
        const nim::Match now = rig.match();
        const nim::Move move = now.rule().doctor_move(now.position()).value();
        touch_move(rig, now.position(), move);
        REQUIRE(rig.match().moves().size() > now.moves().size());
        REQUIRE(rig.match().moves()[now.moves().size()] == move);
    }
}

} // namespace

TEST_CASE("A finger alone wins under every rule, with the phone either way up") {
    const ui::Size window = GENERATE(upright, sideways);
    const bool xray = GENERATE(false, true);
    const std::string board =
        GENERATE("10,10,10", "1,3,5,7 --misere --second", "5,6,11 --max-take 3 --second", "2,4,5,3 --rule staircase",
                 "9,12 --rule wythoff", "5,7 --rule kayles", "31,30,29,28,27,26,25", "5,9 --rule subtract:1,3,4",
                 "6,7 --rule dawson", "9,11 --rule grundy", "30 --rule fibonacci", "11 --rule capillaries:12334212332");
    CAPTURE(window.w, xray, board);
    NimRig rig("--piles " + board);
    hold(rig, window);
    if (xray) {
        rig.tap("xray");
    }
    touch_to_the_end(rig);
    CHECK(rig.title() == "Dr. NIM: you win");
}

TEST_CASE("A finger alone wins the level in which each organ has its own rule") {
    NimRig rig;
    rig.open_level(25);
    hold(rig, GENERATE(upright, sideways));
    rig.tap("first");
    touch_to_the_end(rig);
    CHECK(rig.title() == "Dr. NIM: you win");
}

TEST_CASE("A drag marks the drops that it covers") {
    NimRig rig("--piles 10,10,10");
    hold(rig, GENERATE(upright, sideways, desktop));
    const auto drag = GENERATE(&Rig::swipe, &Rig::drag);
    const Ids four{"2-7", "2-8", "2-9", "2-10"};
    SECTION("from the last") {
        (rig.*drag)(drop_centre(rig, 2, 10), drop_centre(rig, 2, 7));
        CHECK(marked(rig) == four);
    }
    SECTION("towards the last") {
        (rig.*drag)(drop_centre(rig, 2, 7), drop_centre(rig, 2, 10));
        CHECK(marked(rig) == four);
    }
    SECTION("or as many at the end, if it covers others") {
        (rig.*drag)(drop_centre(rig, 2, 1), drop_centre(rig, 2, 4));
        CHECK(marked(rig) == four);
    }
    SECTION("from beside the drops") {
        const ui::Rect panel = rig.rect_of("organ-2");
        (rig.*drag)({panel.right() - 4, drop_centre(rig, 2, 10).y}, drop_centre(rig, 2, 7));
        CHECK(marked(rig) == four);
    }
    SECTION("and from a marked drop, it puts back those that it passes") {
        rig.tap("drop-2-3");
        (rig.*drag)(drop_centre(rig, 2, 3), drop_centre(rig, 2, 7));
        CHECK(marked(rig) == four);
    }
    SECTION("and keeps to its organ") {
        (rig.*drag)(drop_centre(rig, 2, 10), drop_centre(rig, 3, 7));
        CHECK(marked(rig) == four);
    }
    SECTION("but none in a locked organ") {
        rig.tap("drop-2-7");
        (rig.*drag)(drop_centre(rig, 1, 10), drop_centre(rig, 1, 2));
        CHECK(marked(rig) == four);
        CHECK(rig.shows("One organ a turn"));
    }
}

TEST_CASE("A drag follows the pointer there and back, with a sound for each change") {
    NimRig rig("--piles 3,10,4");
    rig.touch(Phase::down, drop_centre(rig, 2, 10));
    rig.touch(Phase::move, drop_centre(rig, 2, 6));
    CHECK(marked(rig).size() == 5);
    rig.ear.heard.clear();
    rig.touch(Phase::move, drop_centre(rig, 2, 6) + ui::Point{3, 3});
    CHECK(rig.ear.heard.empty());
    rig.touch(Phase::move, drop_centre(rig, 2, 10));
    CHECK(marked(rig) == Ids{"2-10"});
    CHECK(rig.ear.has_heard("unmark"));
}

TEST_CASE("A drag marks no more than the rule allows") {
    SECTION("under a cap") {
        NimRig rig("--piles 10,10,10 --max-take 3");
        rig.swipe(drop_centre(rig, 1, 10), drop_centre(rig, 1, 2));
        CHECK(marked(rig) == Ids{"1-8", "1-9", "1-10"});
    }
    SECTION("from both organs") {
        NimRig rig("--piles 2,4 --rule wythoff");
        rig.tap("both");
        rig.swipe(drop_centre(rig, 2, 4), drop_centre(rig, 2, 1));
        CHECK(marked(rig) == Ids{"1-1", "1-2", "2-3", "2-4"});
    }
}

TEST_CASE("In a vein a drag marks the drop and its neighbour") {
    NimRig rig("--piles 9 --rule kayles --opponent human");
    hold(rig, GENERATE(upright, sideways, desktop));
    rig.swipe(drop_centre(rig, 1, 5), drop_centre(rig, 1, 1));
    CHECK(marked(rig) == Ids{"1-4", "1-5"});
    rig.swipe(drop_centre(rig, 1, 5), drop_centre(rig, 1, 6));
    CHECK(marked(rig) == Ids{"1-5", "1-6"});
    rig.tap("end-turn");
    rig.settle();
    rig.swipe(drop_centre(rig, 1, 4), drop_centre(rig, 1, 8));
    CHECK(marked(rig) == Ids{"1-4"});
}

TEST_CASE("A drag that is called off puts the marking back") {
    NimRig rig("--piles 10,10,10");
    hold(rig, upright);
    if (GENERATE(false, true)) {
        rig.tap("xray");
    }
    const bool had_marks = GENERATE(false, true);
    if (had_marks) {
        rig.tap("more");
    }
    const ui::Point far = drop_centre(rig, 1, 3);
    rig.touch(Phase::down, drop_centre(rig, 1, 8));
    rig.touch(Phase::move, far);
    REQUIRE(rig.shows("End turn: take 6"));
    rig.touch(Phase::down, {5, 5}, 2);
    rig.touch(Phase::up, far);
    rig.touch(Phase::up, {5, 5}, 2);
    CHECK(rig.shows(had_marks ? "End turn: take 1" : "Mark some drops"));
}

TEST_CASE("A drag does not outlive its turn") {
    NimRig rig("--piles 10,10,10 --opponent human");
    rig.shell().handle(ui::PointerDown{drop_centre(rig, 1, 10)});
    rig.key("Enter");
    rig.settle();
    rig.key("U");
    rig.shell().handle(ui::PointerMove{drop_centre(rig, 1, 2)});
    CHECK(marked(rig).empty());
}

TEST_CASE("A trembling finger on tiny drops is still a tap") {
    NimRig rig("--piles 31,31,31,31,31,31,31 --rule kayles");
    hold(rig, upright);
    const ui::Point at = drop_centre(rig, 4, 16);
    rig.swipe(at, lerp(at, drop_centre(rig, 4, 17), 0.7F));
    CHECK(marked(rig) == Ids{"4-16"});
}

TEST_CASE("On a phone two buttons step the marks by one") {
    const ui::Size window = GENERATE(upright, sideways);
    SECTION("at the end of a pile") {
        NimRig rig("--piles 31,31,31,31,31,31,31");
        hold(rig, window);
        rig.tap("drop-5-30");
        rig.tap("more");
        CHECK(marked(rig) == Ids{"5-29", "5-30", "5-31"});
        rig.tap("fewer");
        rig.tap("fewer");
        CHECK(marked(rig) == Ids{"5-31"});
    }
    SECTION("along a vein") {
        NimRig rig("--piles 31,31 --rule kayles");
        hold(rig, window);
        rig.tap("drop-2-16");
        CHECK(rig.rect_of("more").x < rig.rect_of("fewer").x);
        rig.tap("more");
        CHECK(marked(rig) == Ids{"2-15", "2-16"});
        rig.tap("more");
        CHECK(marked(rig) == Ids{"2-15"});
    }
}

TEST_CASE("A finger clears, undoes, redoes, restarts and takes a hint") {
    NimRig rig("--piles 3,5,7");
    hold(rig, GENERATE(upright, sideways));
    rig.tap("drop-3-4");
    rig.tap("back");
    CHECK(marked(rig).empty());
    for (int step = 0; step < 4; ++step) {
        rig.tap("hint");
    }
    rig.tap("end-turn");
    rig.settle();
    const std::string after = rig.title();
    CHECK(rig.match().rule().is_safe(rig.match().position_at(1)));
    rig.tap("undo");
    CHECK(rig.title() == "Dr. NIM: your turn (3 5 7)");
    rig.tap("back");
    rig.tap("redo");
    CHECK(rig.title() == after);
    rig.tap("back");
    rig.tap("restart");
    CHECK(rig.title() == "Dr. NIM: your turn (3 5 7)");
}

TEST_CASE("A finger drags through a review, and mends the mistake") {
    NimRig rig("--piles 3,5,7");
    rig.take(3, 7);
    rig.take(1, 3);
    hold(rig, GENERATE(upright, sideways));
    rig.tap("review");
    const ui::Rect timeline = rig.rect_of("timeline");
    rig.swipe(timeline.at(0.5F, 0.5F), timeline.at(0.93F, 0.5F));
    CHECK(rig.shows("MOVE 4 OF 4"));
    rig.tap("try-again");
    rig.tap("try-again");
    rig.tap("drop-1-3");
    rig.tap("end-turn");
    rig.settle();
    CHECK(rig.shows("CORRECT"));
}

TEST_CASE("Turning the phone keeps the marks, the drag and the move that is being shown") {
    NimRig rig("--piles 10,10,10");
    hold(rig, upright);
    rig.touch(Phase::down, drop_centre(rig, 2, 10));
    rig.touch(Phase::move, drop_centre(rig, 2, 8));
    hold(rig, sideways);
    rig.touch(Phase::up, {5, 5});
    CHECK(marked(rig) == Ids{"2-8", "2-9", "2-10"});
    hold(rig, upright);
    CHECK(marked(rig) == Ids{"2-8", "2-9", "2-10"});
    rig.tap("end-turn");
    int turns = 0;
    for (; rig.title().starts_with("Dr. NIM: his turn"); ++turns) {
        hold(rig, turns % 2 == 0 ? sideways : upright);
        CHECK(faults_of(rig, NimRig::board_parts()) == Ids{});
        rig.wait(0.1);
    }
    CHECK(turns > 5);
    CHECK(rig.match().position_at(1) == nim::position_of({10, 7, 10}));
    CHECK(rig.sprites("drop/full") == static_cast<long>(nim::total_drops(rig.match().position())));
}

TEST_CASE("On a phone the rule is on show, and the Classic drops are as large as a fingertip") {
    NimRig rig("--piles 10,10,10 --misere");
    const ui::Size window = GENERATE(upright, sideways);
    hold(rig, window);
    const ui::Rect cell = rig.rect_of("drop-3-10");
    CHECK(std::min(cell.w, cell.h) * window.w / rig.view.w >= 44);
    for (const char* button : {"xray", "hint"}) {
        rig.tap(button);
        CHECK(rig.shows("Take any number from one organ. The last drop loses."));
    }
}

TEST_CASE("Every line of every opponent fits its bubble in the smallest windows") {
    NimRig rig("--piles 3,4");
    rig.show_in(GENERATE("pseudo", "de", "es", "fr", "pt_BR", "uk"));
    hold(rig, GENERATE(ui::Size{360, 640}, ui::Size{640, 360}));
    const ui::Theme theme;
    const ui::Canvas canvas(rig.shell().context(), theme, rig.view);
    const ui::Size room = nim_game::Room(canvas).doctor_speech.inset(ui::space::medium).size();
    for (const auto& [speaker, moments] : rig.app().content.lines) {
        for (const auto& [moment, lines] : moments) {
            for (const std::string& line : lines) {
                CAPTURE(line);
                CHECK(canvas.fits(core::authored(line), room, ui::paragraph(ui::type::body)));
            }
        }
    }
}
