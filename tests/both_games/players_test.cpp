#include "core/files.hpp"
#include "rigs.hpp"

namespace fs = std::filesystem;

namespace {

void add_player(Rig& rig, const std::string& name) {
    rig.click("add");
    rig.type(name);
    rig.key("Enter");
}

std::map<fs::path, std::string> files_in(const fs::path& folder) {
    std::map<fs::path, std::string> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files[entry.path().filename()] = core::read_file(entry.path());
        }
    }
    return files;
}

} // namespace

IN_BOTH_GAMES("each player has their own games and settings, and nobody is asked who they are") {
    TestType rig;
    rig.launch(TestType::long_game);
    rig.move();
    const std::string title = rig.title();
    rig.set([](ui::Settings& settings) { settings.text_size = 150; });
    rig.launch();
    rig.click("players");
    add_player(rig, "Mia");
    CHECK(rig.app().context.settings().text_size == 100);
    rig.key("Esc");
    CHECK_FALSE(rig.has("continue"));
    rig.launch();
    CHECK((rig.scene() == "title" && rig.shows("Mia")));
    rig.click("players");
    rig.click("player-1");
    CHECK(rig.app().context.settings().text_size == 150);
    rig.key("Esc");
    rig.click("continue");
    CHECK(rig.title() == title);
}

TEST_CASE("both games have the same players, and each player their own progress") {
    NimPlayer nim;
    nim.launch(NimPlayer::short_game);
    nim.finish();
    SwampPlayer swamp;
    swamp.storage = nim.storage;
    swamp.launch();
    swamp.click("players");
    add_player(swamp, "Оксана");
    nim.launch();
    CHECK(nim.shows("Оксана"));
    CHECK(nim.app().progress.get().results.empty());
    nim.click("players");
    nim.click("player-1");
    CHECK(nim.app().progress.get().results.at(nim::Opponent::nim).wins == 1);
}

IN_BOTH_GAMES("the files of version 1 become the first player, and stay as they were") {
    TestType rig;
    const fs::path folder = rig.file(TestType::Game::key, "").parent_path();
    fs::copy(TestType::samples, folder);
    const std::map<fs::path, std::string> before = files_in(folder);
    rig.launch("--continue");
    CHECK(rig.scene() == "play");
    CHECK(rig.app().context.settings().music_volume == 30);
    CHECK(rig.app().store.take_notices().empty());
    for (const auto& [name, bytes] : before) {
        CHECK(core::read_file(folder / name) == bytes);
    }
}

IN_BOTH_GAMES("resetting and deleting ask first") {
    TestType rig;
    rig.click("players");
    rig.click("rename");
    rig.type("Ada");
    rig.click("picture-owl");
    rig.click("save");
    rig.launch(TestType::long_game);
    rig.move();
    rig.launch();
    const std::string deed = GENERATE("reset", "delete");
    rig.click("players");
    rig.click(deed);
    check_layout(rig);
    rig.key("Enter");
    CHECK(rig.app().table.can_resume());
    rig.click(deed);
    rig.click(deed);
    CHECK(rig.shows(deed == "reset" ? "Ada starts afresh" : "Ada has been deleted"));
    rig.key("Esc");
    CHECK_FALSE(rig.has("continue"));
    CHECK(rig.shows("Ada") == (deed == "reset"));
    CHECK(rig.sprites("player/owl") == (deed == "reset" ? 1 : 0));
}

IN_BOTH_GAMES("a player travels to another machine in one file") {
    TestType here;
    here.click("players");
    add_player(here, "../李雷");
    here.launch(TestType::long_game);
    here.move();
    const std::string title = here.title();
    here.launch();
    here.click("players");
    for (int times = 0; times < 2; ++times) {
        here.click("export");
        here.key("Enter");
    }
    REQUIRE(files_in(here.documents.path()).size() == 2);
    const auto [name, bytes] = *files_in(here.documents.path()).begin();
    CHECK_THAT(name.string(), Catch::Matchers::Matches("player-heart-[0-9-]+\\.json"));

    TestType there;
    there.own_words = "stick " + name.string() + " " + std::string(200, 'a');
    fs::create_directory(there.documents.path() / "stick");
    core::write_file(there.documents.path() / "stick" / name, bytes);
    core::write_file(there.documents.path() / (std::string(200, 'a') + ".JSON"), "[]");
    core::write_file(there.documents.path() / "letter.txt", "");
    there.click("players");
    SECTION("chosen from a folder") {
        there.click("import");
        check_layout(there);
        there.click("entry-1");
        CHECK(there.shows("not a player's file"));
        there.click("entry-2");
        CHECK(there.shows("../李雷"));
        check_layout(there);
        there.click("entry-1");
    }
    SECTION("dropped on the window") {
        there.shell().handle(ui::FileDrop{core::utf8_of(there.documents.path() / "stick" / name)});
    }
    CHECK(there.app().players.current().name == "../李雷");
    there.key("Esc");
    there.click("continue");
    CHECK(there.title() == title);
}

IN_BOTH_GAMES("the players' screens fit every window, with the widest names") {
    TestType rig;
    rig.click("players");
    check_layout(rig);
    for (char last = 'A'; last < 'J'; ++last) {
        add_player(rig, std::string(23, 'W') + last);
    }
    check_layout(rig);
    add_player(rig, std::string(23, 'W') + 'A');
    CHECK(rig.shows("already"));
    check_layout(rig);
    rig.pad(ui::PadButton::a);
    for (int page = 0; page < 3; ++page) {
        check_layout(rig);
        rig.click("letters");
    }
    rig.key("Esc", 2);
    for (const char* tool : {"delete", "export"}) {
        rig.click(tool);
        check_layout(rig);
        rig.key("Esc");
    }
    rig.key("Esc");
    check_layout(rig);
}

IN_BOTH_GAMES("an empty place adds a player, who finds the focus where a launch puts it") {
    TestType rig;
    const std::string at_launch = rig.focus();
    rig.click("players");
    rig.click("vacancy");
    rig.type("Mia");
    rig.key("Enter");
    rig.key("Esc");
    CHECK(rig.app().players.current().name == "Mia");
    CHECK(rig.focus() == at_launch);
}
