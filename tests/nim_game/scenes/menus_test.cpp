#include "menu_tour.hpp"
#include "nim_game/scenes.hpp"
#include "nim_rig.hpp"
#include "support/audit.hpp"
#include "support/catch.hpp"
#include "support/check_layout.hpp"

#include <string>
#include <utility>
#include <vector>

namespace {

using Texts = std::vector<std::string>;

constexpr ui::Size phone{390, 844};

Texts ids_of(NimRig& rig) {
    Texts ids;
    for (const ui::Control& control : rig.shell().controls()) {
        ids.push_back(control.id);
    }
    return ids;
}

/// Swipes until the control is in sight, as the rig's own `tap` need not.
ui::Rect swipe_to(NimRig& rig, const std::string& id) {
    for (int swipe = 0; swipe < 10; ++swipe) {
        const ui::Control control = rig.control(id);
        if (!control.clip || (control.rect.y >= control.clip->y && control.rect.bottom() <= control.clip->bottom())) {
            return control.rect;
        }
        const float way = control.rect.y < control.clip->y ? 0.3F : -0.3F;
        rig.swipe(control.clip->centre(), control.clip->at(0.5F, 0.5F + way));
    }
    FAIL("no swipe brings " << id << " into sight");
    return {};
}

void touch(NimRig& rig, const std::string& id, float across = 0.5F) {
    rig.tap_at(swipe_to(rig, id).at(across, 0.5F));
}

const nim::Counts& custom_piles(NimRig& rig) {
    return rig.app().progress.get().custom.piles;
}

void win_some_hearts(NimRig& rig, std::size_t count) {
    rig.app().progress.change([levels = rig.app().content.campaign.levels, count](nim_game::Progress& progress) {
        progress.seen_story = true;
        for (std::size_t level = 0; level < count; ++level) {
            progress.levels[levels[level].id] = {.won = true, .unaided = level % 4 != 3, .practised = level % 2 == 0};
        }
    });
}

// Where the parts of an organ's row are on a phone, as shares of its width.
constexpr float at_minus = 0.27F;
constexpr float at_plus = 0.94F;

} // namespace

TEST_CASE("The title has seven controls, and Continue when there is a game") {
    NimRig rig;
    CHECK(ids_of(rig) == Texts{"play", "starter", "campaign", "more", "opponent", "players", "my-games"});
    rig.click("play");
    rig.take(1, 1);
    rig.launch();
    CHECK(ids_of(rig) == Texts{"play", "continue", "starter", "campaign", "more", "opponent", "players", "my-games"});
    check_layout(rig);
}

TEST_CASE("Enter on a fresh title starts Classic against Dr. NIM, in any shape of window") {
    const ui::Size window = GENERATE(ui::Size{1280, 720}, ui::Size{640, 360}, ui::Size{360, 640});
    NimRig rig;
    rig.resize(window.w, window.h);
    rig.key("Enter");
    CHECK(rig.title() == "Dr. NIM: your turn (10 10 10)");
    CHECK(rig.match().setup().opponent == nim::Opponent::nim);
    CHECK(rig.match().setup().variant == nim::Variant{});
}

TEST_CASE("Arrows stop at the ends of the title's bottom row, and reach its corners from above") {
    NimRig rig;
    rig.key("Down", 2);
    rig.key("Left", 8);
    CHECK(rig.focus() == "campaign");
    rig.key("Right", 8);
    CHECK(rig.focus() == "opponent");
    rig.key("Up");
    for (int press = 0; press < 6 && rig.focus() != "players" && rig.focus() != "my-games"; ++press) {
        rig.key("Up");
    }
    rig.key("Left", 3);
    CHECK(rig.focus() == "players");
    rig.key("Right", 3);
    CHECK(rig.focus() == "my-games");
}

TEST_CASE("Every opponent's name plate lays out, and calls the next") {
    NimRig rig;
    for (const std::string figure : {"human", "intern", "nurse", "resident", "surgeon", "nim"}) {
        rig.click("opponent", 0.9F);
        CHECK(rig.sprites(figure + "/body") == 1);
        check_layout(rig);
    }
}

TEST_CASE("Behind a dialog the title shows only its room") {
    NimRig rig;
    REQUIRE(rig.sprites("logo") == 1);
    rig.click("more");
    CHECK_FALSE(rig.shows("Story mode"));
    CHECK_FALSE(rig.shows("You are the heart"));
    CHECK(rig.sprites("logo") == 0);
    CHECK(rig.sprites("nim/body") == 0);
    CHECK(rig.sprites("room/window") == 1);
}

TEST_CASE("Esc leads from a place in the directory back to its sign") {
    NimRig rig;
    rig.know_the_words();
    rig.click("more");
    for (const char* id : {"puzzles", "night-shift", "online", "custom", "classroom", "notebook", "wardrobe", "records",
                           "how-to-play", "story", "settings", "credits"}) {
        CAPTURE(id);
        rig.click(id);
        CHECK(rig.scene() != "directory");
        rig.key("Esc");
        CHECK(rig.scene() == "directory");
        CHECK(rig.focus() == id);
    }
    rig.click("quit");
    CHECK(rig.shell().is_done());
}

TEST_CASE("A finger alone visits every menu on a phone, and starts a custom game") {
    NimRig rig;
    rig.resize(phone.w, phone.h);
    const std::vector<std::pair<std::string, std::string>> pages{{"puzzles", "puzzle-menu"},
                                                                 {"records", "records"},
                                                                 {"wardrobe", "wardrobe"},
                                                                 {"how-to-play", "how-to-play"},
                                                                 {"credits", "credits"}};
    rig.know_the_words();
    touch(rig, "more");
    for (const auto& [id, scene] : pages) {
        touch(rig, id);
        CHECK(rig.scene() == scene);
        touch(rig, "done");
    }
    touch(rig, "back");
    touch(rig, "campaign");
    CHECK(rig.scene() == "story");
    touch(rig, "skip");
    touch(rig, "level-25");
    CHECK(rig.shows("win level 24 first"));
    touch(rig, "title");

    touch(rig, "more");
    touch(rig, "custom");
    touch(rig, "organs", 0.95F);
    touch(rig, "drops-1", at_plus);
    touch(rig, "drops-4", at_minus);
    touch(rig, "misere");
    touch(rig, "starter", 0.8F);
    touch(rig, "start");
    CHECK(rig.title() == "Dr. NIM: his turn (4 5 7 2)");
    CHECK(rig.match().setup().variant.misere);
}

TEST_CASE("A finger fills and empties an organ by dragging along its tube") {
    NimRig rig;
    rig.resize(phone.w, phone.h);
    rig.click("custom");
    const ui::Rect row = swipe_to(rig, "drops-2");
    CHECK(rig.sprites("drop/full") == 3 + 5 + 7);
    rig.swipe(row.centre(), row.at(1, 0.5F));
    CHECK(custom_piles(rig) == nim::Counts{3, 11, 7});
    rig.swipe(row.centre(), row.at(1, 0.5F));
    CHECK(custom_piles(rig) == nim::Counts{3, 31, 7});
    CHECK(rig.sprites("drop/full") == 3 + 31 + 7);
    touch(rig, "drops-2", at_plus);
    CHECK(custom_piles(rig) == nim::Counts{3, 31, 7});
    rig.swipe(row.centre(), row.at(0, 0.5F));
    CHECK(custom_piles(rig) == nim::Counts{3, 0, 7});
}

TEST_CASE("Scrolling the chart by finger changes no organ") {
    NimRig rig;
    rig.resize(360, 640);
    rig.click("custom");
    const ui::Rect row = rig.control("drops-3").rect;
    rig.swipe(row.at(0.8F, 0.5F), row.at(0.8F, -2));
    CHECK(rig.control("drops-3").rect.y < row.y - row.h);
    CHECK(custom_piles(rig) == nim::Counts{3, 5, 7});
}

TEST_CASE("The fullest chart lays out at every size") {
    NimRig rig;
    rig.click("custom");
    rig.type("31-30-0-12-1-31-20 misere max15 resident second");
    REQUIRE(custom_piles(rig).size() == 7);
    check_layout(rig);
    rig.click("rule", 0.95F);
    rig.click("misere");
    REQUIRE(rig.shows("cannot be combined"));
    // The refusal quotes the rule's word in a line, which is the same in every language.
    rig.own_words += " staircase";
    check_layout(rig);
}

TEST_CASE("A veteran's map and records, and the ending, lay out at every size") {
    NimRig rig;
    win_some_hearts(rig, 17);
    rig.app().progress.change([](nim_game::Progress& progress) {
        progress.results = {{nim::Opponent::intern, {1234, 5}}, {nim::Opponent::nim, {16, 1070}}};
        progress.best_streak = 120;
        progress.puzzles_solved = 12345;
    });
    rig.click("records");
    check_layout(rig);
    rig.key("Esc", 2);
    rig.click("campaign");
    check_layout(rig);
    rig.click("level-25");
    check_layout(rig);
    for (rig.shell().open(story_scene(rig.app(), nim_game::Story::ending)); rig.scene() == "ending";
         rig.click("next")) {
        check_layout(rig);
    }
}

TEST_CASE("The map opens with the next level in sight, and as large as any button") {
    NimRig rig;
    rig.resize(360, 640);
    win_some_hearts(rig, 24);
    rig.click("campaign");
    const ui::Control level = rig.control("level-25");
    CHECK(level.is_at(level.rect.centre()));
    CHECK(level.rect.size() == ui::Size{ui::extent::control, ui::extent::control});
}

TEST_CASE("The menus lay out in windows between the usual shapes") {
    const std::vector<ui::Size> windows{{700, 701},  {700, 700}, {640, 480},  {999, 700}, {1000, 560}, {1000, 1000},
                                        {360, 1000}, {600, 700}, {1600, 360}, {760, 360}, {740, 360},  {1920, 1200}};
    const int text_size = GENERATE(100, 150);
    NimRig rig(GENERATE("", "--lang pseudo"));
    rig.set([text_size](ui::Settings& settings) { settings.text_size = text_size; });
    tour_menus(rig, [&](NimRig& /*same*/) {
        // A puzzle is a board, and no menu.
        if (rig.scene() == "puzzle") {
            return;
        }
        rig.wait(0.5);
        for (const ui::Size window : windows) {
            rig.resize(window.w, window.h);
            CAPTURE(rig.scene(), window.w, window.h, text_size);
            CHECK(faults_of(rig, {}) == Texts{});
        }
    });
}

TEST_CASE("The bar under the map opens the level that it names") {
    NimRig rig;
    rig.resize(390, 844);
    for (const char* id : {"campaign", "skip", "level-2", "described"}) {
        rig.tap(id);
    }
    CHECK(rig.scene() == "map");
    CHECK(rig.shows("win level 1 first"));
    rig.tap("title");
    rig.tap("campaign");
    rig.tap("described");
    CHECK((rig.scene() == "briefing" && rig.shows("First Drop")));
}

TEST_CASE("Down goes through all the title's choices") {
    NimRig rig;
    const ui::Size window = GENERATE(ui::Size{1280, 720}, ui::Size{844, 390}, ui::Size{390, 844});
    rig.resize(window.w, window.h);
    for (const char* id : {"starter", "campaign", "more", "opponent"}) {
        rig.key("Down");
        CHECK(rig.focus() == id);
    }
}

TEST_CASE("Browsing the rules keeps the board and the opponent, until something else is changed") {
    NimRig rig;
    rig.click("custom");
    rig.type("3-5-7 nurse");
    const auto step = [&rig](const char* id, int by) { rig.control(id).on_adjust(by); };
    step("rule", -1);
    REQUIRE(custom_piles(rig) == nim::Counts{3});
    step("rule", 1);
    CHECK(rig.shows("3-5-7 nurse"));
    step("rule", -1);
    step("drops-1", 1);
    step("rule", 1);
    CHECK(custom_piles(rig) == nim::Counts{4});
}
