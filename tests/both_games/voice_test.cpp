#include "rigs.hpp"
#include "support/blind_player.hpp"
#include "ui/scenes/settings.hpp"

IN_BOTH_GAMES("F2 switches speech for good, and --speak for one run") {
    TestType rig;
    CHECK(BlindPlayer(rig).press("F2").starts_with("Speech is on. F4 tells the keys, and F2 turns speech off.\n"));
    rig.launch("");
    BlindPlayer player(rig);
    CHECK(player.heard().ends_with(", button\n"));
    CHECK(player.press("F2") == "Speech is off. F2 turns it on.\n");
    CHECK(player.press("Tab").empty());
    rig.launch("--speak");
    CHECK_FALSE(BlindPlayer(rig).heard().empty());
    rig.launch("");
    CHECK(BlindPlayer(rig).heard().empty());
}

IN_BOTH_GAMES("a reading key with speech off stays silent, and shows how to turn it on") {
    TestType rig;
    rig.key("F3");
    CHECK(rig.shows("Speech is off. F2 turns it on."));
    CHECK(rig.mouth.said.empty());
}

IN_BOTH_GAMES("a menu says its title, each control that is reached, and each change") {
    TestType rig;
    rig.launch("--speak");
    BlindPlayer player(rig);
    if (!rig.has("settings")) {
        player.choose("More");
    }
    CHECK(player.choose("Settings") == "Settings\nMusic, 70%, slider\n");
    CHECK(player.press("Right") == "80%\n");
    CHECK(player.choose("Reduced motion, Off, switch") == "On\n");
    CHECK(player.press("F3").find("Text size, 100%, slider\n") != std::string::npos);
    CHECK(player.press("D") == "There is no board here.\n");
    CHECK(player.press("Esc").ends_with("button\n"));
    CHECK(rig.ear.music < 0.8F / 2);
}

IN_BOTH_GAMES("the same refusal twice is spoken twice") {
    TestType rig;
    rig.launch("--speak");
    BlindPlayer player(rig);
    player.choose("My games");
    CHECK(player.choose("Paste").starts_with("The clipboard holds no game."));
    CHECK(player.press("Enter").starts_with("The clipboard holds no game."));
}

IN_BOTH_GAMES("typing is echoed, and a new player keeps the language and the voice") {
    TestType rig;
    rig.set([](ui::Settings& settings) { settings.speak = true; });
    BlindPlayer player(rig);
    player.choose("Players");
    CHECK(player.choose("(Add|New)").ends_with(", empty, text box\n"));
    rig.type("Mi");
    CHECK(player.listen() == "M\ni\n");
    rig.type("a");
    CHECK(player.listen() == "a\n");
    rig.set([](ui::Settings& settings) { settings.language = "de"; });
    rig.click("save");
    rig.launch("");
    CHECK(rig.app().players.current().name == "Mia");
    rig.shell().frame();
    CHECK(rig.mouth.said.back().language == "de");
}

IN_BOTH_GAMES("with no voice the player is told once, and plays on") {
    TestType rig;
    rig.launch(std::string(TestType::long_game) + " --speak");
    int told = 0;
    for (int failures = 0; failures < 3; ++failures) {
        rig.mouth.trouble = verbatim("No voice.");
        rig.wait(0.1);
        told += static_cast<int>(std::ranges::count(rig.announced(), "No voice.", &ui::Announcement::text));
    }
    CHECK(told == 1);
    CHECK(rig.move());
}

IN_BOTH_GAMES("a gamepad asks for each reading in turn, with a button that then does nothing else") {
    TestType rig;
    rig.launch(std::string(TestType::long_game) + " --speak");
    rig.move();
    BlindPlayer player(rig);
    std::vector<std::string> by_keys;
    for (const char* key : {"D", "V", "A"}) {
        by_keys.push_back(player.press(key));
    }
    const std::size_t moves = rig.match().moves().size();
    for (const std::string& reading : by_keys) {
        rig.pad(ui::PadButton::back);
        CHECK(player.listen() == reading);
    }
    CHECK((rig.scene() == "play" && rig.match().moves().size() == moves));
}

IN_BOTH_GAMES("a screen reader focuses, presses and steps controls by their ids") {
    using Deed = ui::ControlUse::Deed;
    TestType rig;
    rig.shell().handle(ui::ControlUse{"more"});
    rig.shell().handle(ui::ControlUse{"settings"});
    rig.shell().handle(ui::ControlUse{"effects", Deed::lower});
    CHECK(rig.app().context.settings().effects_volume == 70);
    rig.shell().handle(ui::ControlUse{"mute", Deed::focus});
    CHECK((rig.focus() == "mute" && !rig.app().context.settings().mute));
    rig.shell().handle(ui::ControlUse{"gone"});
    CHECK((rig.scene() == "settings" && rig.focus() == "mute"));
}
