#include "nim/names.hpp"
#include "nim_game/labs/scenes.hpp"
#include "nim_game/outfits.hpp"
#include "nim_game/scenery/room.hpp"
#include "nim_game/scenes.hpp"
#include "nim_rig.hpp"
#include "support/catch.hpp"
#include "support/check_layout.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace {

using Texts = std::vector<std::string>;

/// Each with two hearts.
void win_levels(NimRig& rig, std::size_t count) {
    rig.app().progress.change([levels = rig.app().content.campaign.levels, count](nim_game::Progress& progress) {
        progress.seen_story = true;
        for (std::size_t level = 0; level < count; ++level) {
            progress.levels[levels[level].id] = {.won = true, .unaided = true};
        }
    });
}

std::string word(NimRig& rig, const Phrase& phrase) {
    return rig.shell().context().language.catalogue("").word(phrase);
}

long words_in(NimRig& rig, const nim_game::StoryPanel& panel) {
    std::istringstream text(word(rig, panel.text));
    return std::distance(std::istream_iterator<std::string>(text), {});
}

std::size_t last_level_of(NimRig& rig, std::size_t chapter) {
    const std::vector<nim::Level>& levels = rig.app().content.campaign.levels;
    return static_cast<std::size_t>(std::ranges::find(levels, chapter + 1, &nim::Level::chapter) - levels.begin()) - 1;
}

ui::Drawing room_of(NimRig& rig, std::string_view ward) {
    ui::GuiMemory memory;
    ui::Gui gui(rig.shell().context(), rig.app().theme(), rig.view, memory, std::nullopt);
    draw_room(gui, nim_game::Room(gui, {}, ward));
    return gui.take_drawing();
}

std::string figure_of(nim::Opponent who) {
    return std::string(nim::key_of(who));
}

} // namespace

TEST_CASE("Each ward has its own wall, furniture and music, in every shape of window") {
    const ui::Size window = GENERATE(ui::Size{1280, 720}, ui::Size{844, 390}, ui::Size{390, 844});
    NimRig rig;
    rig.resize(window.w, window.h);
    std::set<std::uint32_t> walls{std::get<ui::Box>(room_of(rig, "").items[0].shape).fill.rgb};
    for (const nim::Chapter& chapter : rig.app().content.campaign.chapters) {
        CAPTURE(chapter.id);
        const ui::Drawing room = room_of(rig, chapter.id);
        CHECK(walls.insert(std::get<ui::Box>(room.items[0].shape).fill.rgb).second);
        std::set<std::string> pieces;
        for (const ui::Item& item : room.items) {
            CHECK(item.layer == ui::Layer::backdrop);
            if (const auto* sprite = std::get_if<ui::Sprite>(&item.shape)) {
                pieces.insert(sprite->art);
            }
        }
        CHECK_FALSE(pieces.empty());
        for (const std::string& piece : pieces) {
            CHECK(piece.starts_with("ward/" + chapter.id));
            CHECK(std::filesystem::exists(rig.assets.find("art/" + piece + ".svg")));
        }
        CHECK(nim_game::music_of(chapter.id) == "ward-" + chapter.id);
    }
    CHECK(nim_game::music_of("") == "play");
}

TEST_CASE("A first press of Story mode leads through a short tale into level 1, and the next to the map") {
    NimRig rig;
    long words = 0;
    rig.click("campaign");
    for (const nim_game::StoryPanel& panel : rig.app().content.opening) {
        REQUIRE(rig.scene() == "story");
        words += words_in(rig, panel);
        rig.key("Enter");
    }
    CHECK(words <= 50);
    CHECK(rig.scene() == "briefing");
    CHECK(rig.shows("1. First Drop"));
    rig.launch();
    rig.click("campaign");
    CHECK(rig.scene() == "map");
}

TEST_CASE("Going back from the tale's first page keeps it for next time") {
    NimRig rig;
    rig.click("campaign");
    rig.click("previous");
    CHECK(rig.scene() == "title");
    rig.click("campaign");
    CHECK(rig.scene() == "story");
}

TEST_CASE("A chapter ends once, with Dr. NIM beaten and the next host met") {
    const std::size_t chapter = GENERATE(0U, 1U, 2U, 3U, 4U);
    NimRig rig;
    const nim::Campaign campaign = rig.app().content.campaign;
    const std::size_t level = last_level_of(rig, chapter);
    win_levels(rig, level + 1);
    rig.shell().open(after_level(rig.app(), level));
    REQUIRE(rig.scene() == "chapter-end");
    CHECK(rig.sprites("nim/face-dismay") == 1);
    CHECK(rig.ear.track == "ward-" + campaign.chapters[chapter].id);
    rig.click("next");
    rig.wait(0.4);
    CHECK(rig.sprites(figure_of(campaign.chapters[chapter + 1].host) + "/body") == 1);
    rig.click("previous");
    for (const nim_game::StoryPanel& panel : rig.app().content.chapter_ends.at(campaign.chapters[chapter].id)) {
        CHECK(words_in(rig, panel) <= 18);
        if (chapter == 2) {
            check_layout(rig);
        }
        rig.click("next");
    }
    CHECK(std::ranges::count(rig.ear.heard, "fanfare") == 1);
    rig.skip_labs();
    CHECK(rig.scene() == (campaign.chapters[chapter].has_exam ? "exam" : "briefing"));

    rig.launch();
    rig.shell().open(after_level(rig.app(), level));
    rig.skip_labs();
    CHECK(rig.scene() == "briefing");
    CHECK(rig.shows(campaign.levels[level + 1].name));
}

TEST_CASE("A chapter's end is not missed by going to the map") {
    NimRig rig;
    win_levels(rig, 5);
    rig.click("campaign");
    rig.click("level-6");
    CHECK(rig.scene() == "chapter-end");
    rig.key("Esc");
    rig.skip_labs();
    CHECK(rig.shows("6. Double Twins"));
}

TEST_CASE("The exam's stop opens after level 16, and locks nothing") {
    NimRig rig;
    win_levels(rig, 15);
    rig.click("campaign");
    rig.click("exam");
    CHECK(rig.shows("win level 16 first"));
    win_levels(rig, 16);
    CHECK_FALSE(rig.control("level-17").state.disabled);
    rig.click("exam");
    CHECK(rig.scene() == "exam");
}

TEST_CASE("A level's flask fills once all its labs are done, and Records counts them") {
    NimRig rig;
    win_levels(rig, 10);
    const std::vector<nim::Skill> labs = rig.app().content.labs_of_level(9);
    REQUIRE(labs.size() == 2);
    rig.click("campaign");
    rig.wait(0.4);
    const long flasks = rig.sprites("icon/flask-empty");
    for (const nim::Skill lab : labs) {
        CHECK(word(rig, rig.control("level-10").value) == "2 hearts of 3, lab not done");
        rig.app().progress.change([lab](nim_game::Progress& progress) { progress.labs_done.insert(lab); });
    }
    CHECK(word(rig, rig.control("level-10").value) == "2 hearts of 3, lab done");
    CHECK(rig.sprites("icon/flask") == 1);
    CHECK(rig.sprites("icon/flask-empty") == flasks - 1);
    rig.click("notebook");
    CHECK(rig.scene() == "notebook");
    rig.launch();
    rig.click("records");
    CHECK(rig.shows("2 / 24"));
    CHECK(rig.shows("Not yet"));
}

TEST_CASE("No event follows a level inside a chapter, and the ending follows the last") {
    NimRig rig;
    CHECK(after_level(rig.app(), 0)->name() == "briefing");
    CHECK(after_level(rig.app(), rig.app().content.campaign.levels.size() - 1)->name() == "ending");
}

TEST_CASE("A host has lines enough for a ward, and shows on the map") {
    NimRig rig;
    win_levels(rig, 1);
    rig.click("campaign");
    rig.wait(0.4);
    const nim_game::Content& content = rig.app().content;
    for (const nim::Chapter& chapter : content.campaign.chapters) {
        CAPTURE(chapter.id);
        CHECK(rig.sprites(figure_of(chapter.host) + "/head") ==
              std::ranges::count(content.campaign.chapters, chapter.host, &nim::Chapter::host));
        const nim_game::Lines& lines = content.lines.at(chapter.host);
        CHECK(lines.at("opening").size() >= 7);
        for (const auto& [moment, others] : content.lines.at(nim::Opponent::nim)) {
            CHECK(lines.at(moment).size() >= 2);
        }
    }
}

TEST_CASE("Hearts unlock the outfits one by one, from the first two levels to nearly the last heart") {
    NimRig rig;
    const int most = static_cast<int>(rig.app().content.most_hearts());
    std::vector<int> prices;
    for (const nim_game::Outfit& outfit : nim_game::all_outfits()) {
        if (outfit.hearts) {
            prices.push_back(*outfit.hearts);
        }
    }
    REQUIRE(prices.size() == nim_game::all_outfits().size() - 1);
    CHECK(std::ranges::adjacent_find(prices, std::greater_equal()) == prices.end());
    CHECK((prices[0] > 0 && prices[0] <= 2 && prices[1] > 2));
    CHECK(prices[prices.size() - 2] <= most * 9 / 10);
    CHECK(nim_game::outfit_named("crown")->hearts == prices.back());
    CHECK((prices.back() > most * 9 / 10 && prices.back() <= most));
    for (const auto& file : std::filesystem::directory_iterator(rig.assets.find("art/outfit"))) {
        CHECK(nim_game::outfit_named(file.path().stem().string()) != nullptr);
    }
}

TEST_CASE("The wardrobe dresses the heart in what is earned, and in nothing else") {
    NimRig rig;
    win_levels(rig, 3);
    rig.click("campaign");
    CHECK(word(rig, rig.control("wardrobe").name) == "Wardrobe: something new");
    rig.click("wardrobe");
    CHECK(rig.focus() == "wear-bow-tie");
    rig.key("Enter");
    rig.click("wear-glasses");
    CHECK(rig.shows("Earn 5 more hearts."));
    rig.click("wear-mortarboard");
    CHECK(rig.shows("Pass the exam"));
    CHECK(rig.app().progress.get().outfit == "bow-tie");
    check_layout(rig);
    rig.click("done");
    CHECK(word(rig, rig.control("wardrobe").name) == "Wardrobe");

    rig.launch();
    CHECK(rig.sprites("outfit/bow-tie") == 1);
    rig.app().progress.change([](nim_game::Progress& progress) { progress.diploma = true; });
    rig.click("wardrobe");
    rig.pad(ui::PadButton::a);
    CHECK(rig.app().progress.get().outfit == "mortarboard");
    rig.click("take-off");
    CHECK(rig.app().progress.get().outfit.empty());
}

TEST_CASE("An outfit that the game does not know draws nothing") {
    NimRig rig;
    const std::size_t bare = rig.shell().frame().drawing.items.size();
    rig.app().progress.change([](nim_game::Progress& progress) { progress.outfit = "../logo"; });
    CHECK(rig.shell().frame().drawing.items.size() == bare);
}
