#include "support/catch.hpp"
#include "support/check_layout.hpp"
#include "swamp_game/presets.hpp"
#include "swamp_game/scenes/swamp_rig.hpp"

using namespace swamp;
using swamp_game::Preset;

namespace {

Setup setup_for(Preset preset) {
    Setup setup{.seed = 5, .seats = {std::nullopt, Strength::medium, Strength::medium}};
    choose_preset(setup, preset);
    std::fill(setup.seats.begin() + 1, setup.seats.end(), Strength::medium);
    return setup;
}

} // namespace

TEST_CASE("New game suggests a Feast for three, a larger board for five, and takes both back") {
    SwampRig rig;
    rig.click("new-game");
    const Format& format = rig.app().setup.format;
    for (const Preset preset : {Preset::feast, Preset::feast, Preset::large, Preset::large, Preset::huge}) {
        rig.click("players", 0.95F);
        CHECK(format == format_of(preset));
    }
    rig.key("Left", 5);
    CHECK(rig.app().setup.seats.size() == 2);
    CHECK(format == Format());
}

TEST_CASE("Classic can still be chosen for three, with a word of warning") {
    SwampRig rig;
    rig.click("new-game");
    rig.click("players", 0.95F);
    rig.click("format");
    rig.click("preset-classic");
    CHECK(rig.shows("Try Feast"));
    rig.click("players", 0.95F);
    rig.click("start");
    CHECK(rig.match().setup().seats.size() == 4);
    CHECK(rig.match().setup().format == Format());
}

TEST_CASE("every preset is chosen by a finger, played to its end, and offered again at the next start") {
    const Preset preset = GENERATE(from_range(swamp_game::all_presets));
    CAPTURE(key_of(preset));
    SwampRig rig("--seed 3");
    for (const std::string id : {"new-game", "format"}) {
        rig.tap(id);
    }
    rig.tap("preset-" + std::string(key_of(preset)));
    rig.tap("start");
    rig.play_out();
    REQUIRE(rig.scene() == "result");
    CHECK(rig.match().setup().format == format_of(preset));
    rig.launch();
    CHECK(rig.app().setup.format == format_of(preset));
}

TEST_CASE("a mix of one's own is made with keys, and seats that it took away come back") {
    SwampRig rig;
    rig.app().setup = setup_for(Preset::huge);
    rig.click("new-game");
    rig.click("format");
    rig.click("board", 0.95F);
    CHECK(rig.app().setup.seats.size() == 4);
    rig.key("Left");
    CHECK(rig.app().setup.seats == setup_for(Preset::huge).seats);
    rig.click("ending", 0.95F);
    CHECK(rig.shows("Grow to 111 animals"));
    rig.key("Esc");
    CHECK(rig.shows("Game: Custom"));
}

TEST_CASE("a Feast shows its target in place of the 35 animals") {
    SwampRig rig("--seats human,easy,easy --ending feast --start fair --seed 1");
    rig.settle();
    CHECK(rig.shows("0/25"));
    CHECK(rig.shows("First to 25 captures wins"));
    CHECK_FALSE(rig.shows("35"));
}

TEST_CASE("the rule book opens at the formats in any game but Classic") {
    const std::string flags = GENERATE("", " --ending feast");
    SwampRig rig("--seats human,human" + flags);
    rig.key("R");
    CHECK(rig.shows("Beyond Classic") == !flags.empty());
}

TEST_CASE("on a phone, a tap on an animal zooms in on a large board, and not on the small one") {
    const bool is_large = GENERATE(false, true);
    SwampRig rig(is_large ? "--seats human,human --board 61" : "--seats human,human");
    rig.resize(390, 844);
    rig.by_touch = true;
    const float before = rig.rect_of("board").w;
    rig.click_area(rig.match().state().ready().first());
    CHECK(rig.has("cancel"));
    CHECK((rig.rect_of("board").w > 1.9F * before) == is_large);
}

TEST_CASE("when the turn comes back, a zoomed board slides to all of one's animals") {
    SwampRig rig("--seats human,easy,easy,easy,easy,easy,easy,easy --board 61 --start fair --seed " +
                 std::to_string(GENERATE(1, 2, 3)));
    rig.settle();
    const ui::Rect window = rig.rect_of("board");
    rig.key("+", 2);
    rig.key("E");
    rig.wait(40);
    for (const Area animal : rig.match().state().ready()) {
        CHECK(window.inset(-20).contains(rig.point_of(rig.match().board(), animal)));
    }
}

TEST_CASE("the window's title names a winning team") {
    SwampRig rig("--seats medium,easy,medium,easy --teams --seed 1");
    rig.play_out();
    CHECK(rig.title() == "Swamp: Red and Yellow win");
}

TEST_CASE("the choice of a format, and a table of any size, fit every window") {
    SwampRig rig;
    rig.click("new-game");
    rig.click("format");
    check_layout(rig);
    for (const std::string preset : {"preset-teams", "preset-huge"}) {
        rig.click(preset);
        check_layout(rig);
        rig.click("format");
    }
}

TEST_CASE("a game of every format fits every window, from its setup to its review") {
    const Setup setup = setup_for(GENERATE(Preset::feast, Preset::teams, Preset::large, Preset::huge));
    SwampRig rig;
    rig.shell().open(swamp_game::started_game(rig.app(), Match(setup)));
    rig.settle();
    check_layout(rig);
    for (const int round : {1, 5}) {
        rig.open_at_round(setup, round);
        check_layout(rig);
    }
    rig.resize(390, 844);
    rig.click("scores");
    check_layout(rig);
    rig.key("Esc");
    rig.resize(1280, 720);
    rig.open_at_round(setup, last_round);
    rig.wait(3);
    check_layout(rig);
    rig.click("review");
    rig.wait(4);
    check_layout(rig);
}
