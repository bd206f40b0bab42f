#include "nim_game/scenes.hpp"
#include "support/catch.hpp"
#include "xray_rig.hpp"

#include <algorithm>

namespace {

using nim::XrayStrength;

nim_game::Hearts hearts(NimRig& rig, const std::string& level) {
    return rig.app().progress.get().hearts_of(level);
}

} // namespace

TEST_CASE("A verdict or a hint costs the unaided heart, whatever follows it") {
    NimRig rig;
    rig.open_level(11);
    bool is_helped = true;
    SECTION("bags are not help") {
        is_helped = false;
        rig.click("first");
    }
    SECTION("a glance in the briefing") {
        choose(rig, "full");
        choose(rig, "bags");
        rig.click("first");
    }
    SECTION("marking until the X-ray says that the move wins") {
        rig.click("first");
        choose(rig, "full");
        rig.key("1");
        CHECK(rig.shows("you can win"));
        choose(rig, "none");
    }
    SECTION("hints") {
        rig.click("first");
        rig.key("H", 4);
    }
    rig.key("R");
    rig.launch("--continue");
    rig.key("X");
    rig.play_well();
    CHECK(hearts(rig, "second-opinion").won);
    CHECK(hearts(rig, "second-opinion").unaided == !is_helped);
}

TEST_CASE("On a level the switch alone never brings a verdict") {
    NimRig rig;
    rig.open_level(17);
    rig.key("X");
    CHECK(rig.app().xray.shown() == XrayStrength::bags);
    rig.click("first");
    CHECK_FALSE(rig.game()->helped);
}

TEST_CASE("A hint shows no stronger X-ray than the player chose") {
    NimRig rig("--piles 6,9,12");
    const XrayStrength chosen = GENERATE(XrayStrength::none, XrayStrength::scratch, XrayStrength::bags);
    choose(rig, std::string(key_of(chosen)));
    rig.key("H", 4);
    CHECK(rig.app().xray.shown() == chosen);
}

TEST_CASE("A won level offers its bonus board, which must be won without help") {
    NimRig rig;
    rig.open_level(3);
    CHECK_FALSE(rig.has("bonus"));
    rig.click("first");
    rig.play_well();
    rig.launch();
    rig.open_level(3);
    rig.wait(0.4);
    rig.click("bonus");
    CHECK(rig.shows("without help"));
    rig.click("first");
    const bool hinted = GENERATE(false, true);
    rig.key("H", hinted ? 1 : 0);
    rig.key("R");
    rig.play_well();
    CHECK(rig.title() == "Dr. NIM: you win");
    CHECK(hearts(rig, "two-lungs").practised == !hinted);
}

TEST_CASE("A briefing offers its labs again, and comes back as it was") {
    NimRig rig;
    rig.open_level(1);
    CHECK_FALSE(rig.has("lab"));
    rig.launch();
    rig.open_level(GENERATE(10, 11));
    choose(rig, "scratch");
    rig.click("organ-grid-0-1");
    rig.click("lab");
    CHECK(rig.scene() == "lab");
    rig.skip_labs();
    REQUIRE(rig.scene() == "briefing");
    CHECK(rig.control("organ-grid-0-1").state.selected);
}

TEST_CASE("The exam has no way back and no hint, and says so kindly") {
    NimRig rig;
    rig.shell().open(nim_game::started_game(rig.app(), {.piles = {3, 5, 7}}, {nim::Mode::exam}));
    rig.take(3, 1);
    for (const char* key : {"U", "R", "Y"}) {
        rig.wait(4);
        rig.key(key);
        CHECK(rig.shows("every move stands"));
        CHECK(rig.match().moves().size() == 2);
    }
    rig.key("H");
    CHECK(rig.shows("no hints"));
    CHECK_FALSE(rig.game()->helped);
    CHECK_FALSE((rig.has("undo") || rig.has("hint")));
    rig.key("Esc");
    CHECK_FALSE((rig.has("restart") || rig.has("notebook")));
    rig.click("map");
    CHECK(rig.scene() == "map");
}

TEST_CASE("The menu repeats the level's task, and states the rule in force") {
    const auto [level, rule] = GENERATE(Catch::Generators::table<int, std::string>({{17, "Last drop loses"},
                                                                                    {19, "at most 3, all in one"},
                                                                                    {21, "Last pump wins"},
                                                                                    {22, "same number in both"},
                                                                                    {23, "two side by side"},
                                                                                    {25, "up to 3 from the second"}}));
    CAPTURE(level);
    NimRig rig;
    rig.open_level(level);
    rig.click("first");
    rig.key("Esc");
    rig.click("how-to-play");
    CHECK(rig.shows(rule));
    CHECK(rig.shows("Last drop wins") == (level != 17 && level != 21));
    rig.key("Esc");
    rig.click("task");
    CHECK(rig.shows(rig.app().content.campaign.levels.at(static_cast<std::size_t>(level) - 1).intro));
    rig.key("Esc");
    rig.click("notebook");
    CHECK(rig.scene() == "notebook");
}

TEST_CASE("A hint's hand covers no words") {
    NimRig rig(GENERATE("--piles 6,9,12", "--piles 3,6,17,18,9,9"));
    const ui::Size window = GENERATE(ui::Size{1280, 720}, ui::Size{390, 844}, ui::Size{844, 390});
    rig.resize(window.w, window.h);
    choose(rig, GENERATE("none", "scratch", "full"));
    long hands = 0;
    for (int step = 0; step < 4; ++step) {
        rig.key("H");
        const std::vector<ui::Item> items = rig.shell().frame().drawing.items;
        for (const ui::Item& item : items) {
            const ui::Sprite* hand = std::get_if<ui::Sprite>(&item.shape);
            if (hand == nullptr || hand->art != "icon/hand") {
                continue;
            }
            ++hands;
            CHECK(std::ranges::none_of(items, [&](const ui::Item& other) {
                const ui::Label* label = std::get_if<ui::Label>(&other.shape);
                return label != nullptr && overlap(label->rect, hand->rect.inset(ui::space::hair));
            }));
        }
    }
    CHECK(hands > 0);
}

TEST_CASE("A level's first hint says what it costs") {
    NimRig rig;
    rig.open_level(3);
    rig.click("first");
    rig.settle();
    rig.click("hint");
    CHECK(rig.shows("win without help for another heart"));
}
