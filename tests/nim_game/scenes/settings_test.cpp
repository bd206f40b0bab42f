#include "core/files.hpp"
#include "nim_rig.hpp"
#include "support/catch.hpp"

namespace {

float text_size_of(NimRig& rig, std::string_view start) {
    rig.wait(1);
    for (const ui::Item& item : rig.shell().frame().drawing.items) {
        const auto* label = std::get_if<ui::Label>(&item.shape);
        if (label != nullptr && label->text.starts_with(start)) {
            return label->size;
        }
    }
    return 0;
}

int ticks_of_a_round(NimRig& rig) {
    rig.launch("--piles 5,5,5");
    rig.key("1");
    rig.key("Enter");
    int ticks = 0;
    for (; rig.title().starts_with("Dr. NIM: his"); ++ticks) {
        rig.shell().tick();
    }
    return ticks;
}

} // namespace

TEST_CASE("Settings apply at once and are remembered") {
    NimRig rig;
    const float usual = text_size_of(rig, "You are the heart");
    rig.click("settings");
    rig.key("Left", 2);
    CHECK(rig.ear.music == 0.5F);
    rig.key("Down", 2);
    rig.key("Right", 5);
    rig.click("fullscreen");
    rig.launch();
    CHECK(rig.ear.music == 0.5F);
    CHECK(rig.app().context.settings().fullscreen);
    CHECK(rig.app().context.settings().text_size == 150);
    CHECK(text_size_of(rig, "You are the heart") >= 1.35F * usual);
}

TEST_CASE("Mute silences all, and from the command line lasts for one run") {
    NimRig rig("--piles 3,3 --mute");
    rig.take(1, 1);
    CHECK(rig.ear.heard.empty());
    CHECK(rig.ear.music == 0);
    rig.set([](ui::Settings& settings) { settings.text_size = 125; });
    rig.launch();
    CHECK(rig.ear.music > 0);
    rig.key("M");
    rig.shell().handle(ui::KeyPress{.key = "M", .repeat = true});
    CHECK(rig.shows("Sound off"));
    rig.launch();
    CHECK(rig.ear.music + rig.ear.effects == 0);
}

TEST_CASE("The heartbeat quickens as the board empties, and has its own switch") {
    NimRig rig("--piles 1,2,31");
    const auto beats = [&] {
        rig.ear.heard.clear();
        rig.wait(10);
        return std::ranges::count(rig.ear.heard, "heartbeat");
    };
    const auto calm = beats();
    rig.take(3, 28);
    CHECK(calm > 5);
    CHECK(beats() > calm * 3 / 2);
    rig.key("Esc");
    rig.click("settings");
    rig.click("heartbeat");
    rig.key("Esc", 2);
    CHECK(beats() == 0);
}

TEST_CASE("Animation speed and reduced motion change how long a round is shown") {
    NimRig rig;
    const int usual = ticks_of_a_round(rig);
    rig.set([](ui::Settings& settings) { settings.animation_speed = 200; });
    CHECK(ticks_of_a_round(rig) < usual * 0.6);
    rig.set([](ui::Settings& settings) { settings.reduced_motion = true; });
    rig.launch();
    rig.wait(ui::tick_length);
    CHECK(rig.shell().frame().next_due == ui::never);
}

TEST_CASE("A window that has lost the player's attention asks for no frames") {
    NimRig rig("--piles 3,4");
    rig.wait(10);
    CHECK(rig.shell().frame().next_due < rig.app().context.now() + 0.1);
    rig.app().context.attended = false;
    CHECK(rig.shell().frame().next_due == ui::never);
}

TEST_CASE("Keys are remapped and reset, and the hints follow them and the device") {
    NimRig rig("--piles 3,5");
    rig.key("Esc");
    rig.click("settings");
    rig.click("keys");
    rig.click("undo");
    rig.key("H");
    CHECK(rig.shows("\"Hint\" has moved to U"));
    rig.launch("--piles 3,5");
    CHECK(rig.shows("H Undo"));
    rig.take(1, 1);
    rig.key("H");
    CHECK(rig.title() == "Dr. NIM: your turn (3 5)");
    rig.pad(ui::PadButton::down);
    CHECK(rig.shows("LB Undo"));
    rig.key("Esc");
    rig.click("settings");
    rig.click("keys");
    rig.click("reset");
    rig.key("Esc", 3);
    CHECK(rig.shows("U Undo"));
}

TEST_CASE("The settings of format 1 open whole") {
    NimRig rig;
    std::filesystem::copy_file("tests/samples/v1/settings.json", rig.file("drnim", "settings.json"));
    rig.launch();
    const ui::Settings expected{30,
                                100,
                                125,
                                150,
                                true,
                                true,
                                true,
                                false,
                                false,
                                "",
                                {{"all_levels", true}, {"classroom", true}, {"heartbeat", false}},
                                {{"hint", "F1"}, {"undo", "Z"}}};
    CHECK(rig.app().context.settings() == expected);
}

TEST_CASE("An unknown or out-of-range setting costs only that setting") {
    NimRig rig;
    const std::filesystem::path file = rig.file("drnim", "settings.json");
    core::write_file(
        file,
        "\xef\xbb\xbf{\"version\": 1, \"music_volume\": 900, \"text_size\": \"big\",\r\n"
        "\"effects_volume\": 20, \"sparkle\": 3, \"keys\": {\"undo\": \"q\", \"hint\": \"Esc\", \"fly\": \"F\"}}");
    rig.launch();
    const ui::Preferences& preferences = rig.app().context.preferences;
    CHECK(preferences.get().music_volume == ui::Settings{}.music_volume);
    CHECK(preferences.get().text_size == 100);
    CHECK(preferences.get().effects_volume == 20);
    CHECK(preferences.keymap().choices() == ui::KeyChoices{{"undo", "Q"}});
    rig.key("M");
    CHECK(core::read_file(file).find("sparkle") != std::string::npos);
}

TEST_CASE("Settings typed by hand need no version, and take any letter case") {
    NimRig rig;
    core::write_file(rig.file("drnim", "settings.json"), R"({"Music_Volume": 30, "KEYS": {"Undo": "q"}})");
    rig.launch();
    CHECK(rig.app().context.settings().music_volume == 30);
    CHECK(rig.app().context.preferences.keymap().choices() == ui::KeyChoices{{"undo", "Q"}});
    rig.set([](ui::Settings& settings) { settings.music_volume = 40; });
    rig.launch();
    CHECK(rig.app().context.settings().music_volume == 40);
    CHECK_FALSE(rig.shows("damaged"));
}

TEST_CASE("A damaged file is named on screen, and play goes on") {
    NimRig rig;
    const std::string name = GENERATE("settings", "progress", "game");
    core::write_file(rig.file("drnim", name + ".json"), "{\"version\": 1, \"oops");
    rig.launch();
    CHECK(rig.shows(name + ".json"));
    rig.key("Enter");
    CHECK(rig.title() == "Dr. NIM: your turn (10 10 10)");
}

TEST_CASE("A folder that cannot be written is told once") {
    NimRig rig;
    core::write_file(rig.home.path() / "drnim", "a file where the folder should be");
    rig.launch("--piles 9,9,9");
    CHECK(rig.shows("where a folder is needed"));
    CHECK(rig.sprites("icon/cross") == 1);
    rig.wait(60);
    rig.take(1, 9);
    CHECK(rig.title() == "Dr. NIM: your turn (0 8 9)");
    CHECK(rig.sprites("icon/cross") == 0);
}

TEST_CASE("Tab goes down the title") {
    NimRig rig;
    for (const std::string id : {"starter", "campaign", "more", "opponent", "players", "my-games"}) {
        rig.key("Tab");
        CHECK(rig.focus() == id);
    }
}

TEST_CASE("A double click on Play marks no drop") {
    NimRig rig;
    rig.double_click("play");
    CHECK(rig.scene() == "play");
    CHECK_FALSE(rig.shows("Locked"));
}
