#include "nim_game/board/xray_view.hpp"
#include "nim_game/scenes.hpp"
#include "support/catch.hpp"
#include "support/check_layout.hpp"
#include "xray_rig.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace {

using nim::XrayStrength;
using ui::PadButton;

std::vector<ui::Rect> bags(NimRig& rig, ui::Color fill = nim_game::xray_color::bag) {
    return boxes(rig, [&](const ui::Box& box) { return box.fill == fill && box.edge_width > 0; });
}

bool is_in_a_bag(NimRig& rig, int organ, int number) {
    const ui::Point centre = drop(rig, organ, number).centre();
    return std::ranges::any_of(bags(rig), [&](const ui::Rect& bag) { return bag.contains(centre); });
}

} // namespace

TEST_CASE("Bags are joined to their twins, and only the verdict marks the lonely ones") {
    NimRig rig("--piles 3,5,7");
    choose(rig, "bags");
    CHECK(bags(rig).size() == 7);
    const std::vector<ui::Rect> lines = twin_lines(rig);
    REQUIRE(lines.size() == 3);
    CHECK(lines.back().centre().x == Approx(drop(rig, 1, 3).centre().x));
    CHECK(lines.back().bottom() < drop(rig, 2, 5).centre().y);
    rig.key("3");
    for (const char* verdict : {"afe", "lonely", "twins", "win!"}) {
        CHECK_FALSE(rig.shows(verdict));
    }
    CHECK_FALSE(rig.game()->helped);
    choose(rig, "full");
    CHECK(rig.shows("Now Not safe to leave After Safe to leave"));
    CHECK(bags(rig, nim_game::xray_color::lonely_bag).empty());
    rig.key("Esc");
    CHECK(bags(rig, nim_game::xray_color::lonely_bag).size() == 1);
    CHECK(twin_lines(rig).size() == 3);
}

TEST_CASE("A click on any drop of a bag takes that bag, and a drag takes the drops that it covers") {
    NimRig rig;
    rig.open_level(10);
    rig.click("first");
    rig.wait(0.4);
    SECTION("a bag of 2") {
        rig.click(GENERATE("drop-3-5", "drop-3-6"));
        CHECK(rig.shows("End turn: take 2"));
        rig.click("drop-3-3");
        CHECK(rig.shows("End turn: take 6"));
    }
    SECTION("a bag with a smaller one after it") {
        rig.shell().handle(ui::PointerMove{drop(rig, 1, 1).centre()});
        CHECK(rig.sprites("drop/hover") == 4);
        rig.click(GENERATE("drop-1-1", "drop-1-4"));
        CHECK(rig.shows("End turn: take 4"));
    }
    SECTION("part of a bag") {
        rig.drag(drop(rig, 1, 4).centre(), drop(rig, 1, 2).centre());
        CHECK(rig.shows("End turn: take 3"));
    }
}

TEST_CASE("A bag that would break the cap is refused") {
    NimRig rig("--piles 4,1 --max-take 3");
    choose(rig, "bags");
    rig.key("1", 2);
    rig.click("drop-1-1");
    CHECK(rig.shows("at most 3 here"));
    CHECK(rig.shows("End turn: take 2"));
}

TEST_CASE("The chooser offers no more than the game allows, and says what counts as help") {
    NimRig rig("--piles 3,5");
    rig.pad(PadButton::rs);
    CHECK(rig.shows("It counts as help"));
    check_layout(rig);
    rig.pad(PadButton::right, 2);
    rig.pad(PadButton::a);
    CHECK(rig.app().xray.shown() == XrayStrength::bags);
    rig.key("X");
    rig.wait(0.4);
    CHECK(bags(rig).empty());
    rig.key("X");
    CHECK(bags(rig).size() == 4);
    rig.shell().open(nim_game::started_game(rig.app(), {.piles = {3, 5}}, {nim::Mode::exam}));
    rig.wait(0.4);
    CHECK(bags(rig).empty());
    rig.key("S");
    CHECK(rig.has("strength-scratch"));
    CHECK_FALSE(rig.has("strength-bags"));
}

TEST_CASE("The weaker X-rays lay out at every size") {
    const std::string board =
        GENERATE("3,6,17,18", "31,31,31,31,31,31,31 --misere", "9,12 --rule wythoff", "5,6,11 --max-take 3");
    CAPTURE(board);
    NimRig rig("--piles " + board);
    choose(rig, "bags");
    check_layout(rig);
    choose(rig, "scratch");
    check_layout(rig);
    rig.key("G");
    check_layout(rig);
}

TEST_CASE("Under a cap no line breaks a set, and only the leftovers go into bags") {
    NimRig rig("--piles 10,19 --max-take 3");
    const ui::Size window = GENERATE(ui::Size{1280, 720}, ui::Size{390, 844}, ui::Size{844, 390});
    rig.resize(window.w, window.h);
    for (const char* strength : {"none", "scratch", "bags"}) {
        choose(rig, strength);
        for (const int first : {1, 5, 9, 13}) {
            CAPTURE(strength, first);
            CHECK(drop(rig, 2, first).y == drop(rig, 2, first + 3).y);
            const ui::Rect next = drop(rig, 2, first + 4);
            CHECK((next.y != drop(rig, 2, first).y || next.x > drop(rig, 2, first + 3).right() + 2));
        }
    }
    CHECK_FALSE(is_in_a_bag(rig, 2, 16));
    CHECK(is_in_a_bag(rig, 2, 17));
    CHECK(bags(rig).size() == 3);
}

TEST_CASE("In Circulation only the chambers that count are bagged") {
    NimRig rig("--piles 2,4,5,3 --rule staircase");
    choose(rig, "bags");
    CHECK(is_in_a_bag(rig, 3, 5));
    CHECK_FALSE(is_in_a_bag(rig, 2, 1));
    CHECK(bags(rig).size() == 3);
    rig.key("2", 3);
    CHECK(twin_lines(rig).size() == 2);
}

TEST_CASE("Bypass's map has a star on each safe square, unless the player is to find them") {
    NimRig rig("--piles 5,7 --rule wythoff");
    choose(rig, "bags");
    CHECK(rig.sprites("icon/star") == 5); // 1-2, 2-1, 3-5, 5-3 and 4-7.
    choose(rig, "scratch");
    CHECK(rig.sprites("icon/star") == 0);
    rig.click("organ-grid-2-2");
    CHECK(rig.sprites("icon/star") == 1);
}
