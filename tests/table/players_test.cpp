#include "core/disk_storage.hpp"
#include "core/files.hpp"
#include "support/catch.hpp"
#include "support/temp_folder.hpp"
#include "table/player_file.hpp"
#include "table/samples.hpp"

#include <nlohmann/json.hpp>

using Catch::Matchers::StartsWith;
using table::Player;
using Names = std::vector<std::string>;

namespace {

struct Household {
    MemoryStorage disk;
    core::Store store{disk};
    table::Players players{store};

    /// As the next launch of either game finds them, sorted.
    Names names() {
        Names found;
        for (const Player& player : table::Players(store).all()) {
            found.push_back(player.name);
        }
        std::ranges::sort(found);
        return found;
    }

    void fill(const std::string& id) {
        const std::string nim = table::folder_of("drnim", id);
        const std::string swamp = table::folder_of("swamp", id);
        disk.files[nim + "/progress.json"] = core::read_file("tests/samples/v1/progress.json");
        disk.files[nim + "/settings.json"] = core::read_file("tests/samples/v1/settings.json");
        disk.files[swamp + "/settings.json"] = core::read_file("tests/samples/v1/swamp/settings.json");
        disk.files[swamp + "/game.json"] = core::read_file("tests/samples/v1/swamp/game.json");
        Copy<nim::Game> copy(disk, {}, nim);
        copy.start(Samples<nim::Game>::people());
        copy.finish();
        copy.start(Samples<nim::Game>::computer_first());
        copy.play(2);
    }

    /// By path within the player's folders, without the name and picture.
    std::map<std::string, core::Json> files_of(const std::string& id) {
        std::map<std::string, core::Json> files;
        for (const std::string program : {"drnim", "swamp"}) {
            const std::string folder = table::folder_of(program, id);
            for (const std::string& path : disk.paths_in(folder)) {
                if (const std::string name = path.substr(folder.size()); !name.starts_with("/player")) {
                    files[program + name] = core::parse_json(disk.files.at(path));
                }
            }
        }
        return files;
    }
};

} // namespace

TEST_CASE_METHOD(Household, "with no files there is one player, and nothing is written") {
    CHECK(players.all() == std::vector{Player{}});
    CHECK(disk.files.empty());
    CHECK(table::folder_of("swamp", players.current().id) == "swamp");
}

TEST_CASE_METHOD(Household, "a name stays text, and never reaches a path") {
    const std::string name =
        GENERATE("李雷", "Оксана", "ليلى", "../../etc", "CON", "a/b\\c", "{0} %s \"x\"", "👩‍👩‍👧‍👦");
    const Player player = players.add(" " + name + "\n", "owl").value();
    players.choose(player.id);
    CHECK(table::Players(store).current() == Player{player.id, name, "owl"});
    CHECK(names() == Names{"", name});
    for (const auto& [path, text] : disk.files) {
        CHECK_THAT(path, Catch::Matchers::Matches("drnim/(players/[0-9a-f-]+/)?players?\\.json"));
    }
}

TEST_CASE_METHOD(Household, "a name that is empty, too long or taken is refused") {
    const Player zoe = players.add("Zoe\u0308", "cat").value();
    CHECK(zoe.name == "Zoë");
    CHECK_THROWS_WITH(players.add(" \u00a0\t", "cat"), "a name needs at least one letter");
    CHECK_THROWS_WITH(players.add(std::string(25, 'a'), "cat"), "a name has at most 24 letters");
    CHECK_THROWS_WITH(players.change("0", "ZOË", "cat"), "someone is called ZOË already");
    players.change(zoe.id, "ZOË", "no such picture");
    CHECK(players.all().back() == Player{zoe.id, "ZOË", "star"});
    while (players.all().size() < table::max_players) {
        players.add(std::to_string(players.all().size()), "cat");
    }
    CHECK_THROWS_WITH(players.add("One more", "cat"), "there is room for 100 players");
}

TEST_CASE_METHOD(Household, "a reset or a deletion touches one player, in both games") {
    players.change("0", "First", "fox");
    const std::string second = players.add("Second", "owl").value().id;
    fill("0");
    fill(second);
    const bool hits_first = GENERATE(true, false);
    const std::string hit = hits_first ? "0" : second;
    const std::string spared = hits_first ? second : "0";
    const auto spared_files = files_of(spared);
    players.choose(hit);
    SECTION("reset") {
        players.reset(hit);
        CHECK(files_of(hit).size() == 2);
        CHECK(files_of(hit).count("drnim/settings.json") + files_of(hit).count("swamp/settings.json") == 2);
        CHECK(names() == Names{"First", "Second"});
    }
    SECTION("delete") {
        players.erase(hit);
        CHECK(files_of(hit).empty());
        CHECK(names() == Names{hits_first ? "Second" : "First"});
        CHECK(table::Players(store).current().id == spared);
    }
    CHECK(files_of(spared) == spared_files);
}

TEST_CASE("a reset that cannot keep the player erases nothing") {
    // A full disk still lets files be deleted.
    struct FullDisk : MemoryStorage {
        void write(const std::string& /*path*/, std::string_view /*bytes*/) override {
            throw core::FileError(verbatim("the disk is full"));
        }
    };
    FullDisk disk;
    disk.files = {{"drnim/progress.json", "{}"}, {"drnim/players/1/player.json", R"({"name": "Ada"})"}};
    core::Store store(disk);
    table::Players players(store);
    CHECK_FALSE(players.reset("0"));
    CHECK(players.all().size() == 2);
    CHECK(disk.files.contains("drnim/progress.json"));
}

TEST_CASE_METHOD(Household, "deleting the last player leaves a nameless one") {
    fill("0");
    players.change("0", "Only", "fox");
    players.erase("0");
    CHECK(players.current() == Player{});
    CHECK(files_of("0").empty());
}

TEST_CASE_METHOD(Household, "a damaged name costs nothing else") {
    const std::string id = players.add("Ada", "owl").value().id;
    fill(id);
    const auto files = files_of(id);
    disk.files[table::folder_of("drnim", id) + "/player.json"] = "{";
    disk.files["drnim/players.json"] = R"({"current": "../.."})";
    CHECK(table::Players(store).current() == Player{});
    CHECK(players.all().back().id == id);
    CHECK(files_of(id) == files);
}

TEST_CASE_METHOD(Household, "an exported player comes back whole, here or elsewhere") {
    fill("0");
    players.change("0", "Оксана", "dragon");
    const std::string file = table::export_player(disk, players.current());
    Household elsewhere;
    const Player arrived =
        table::import_player(elsewhere.disk, elsewhere.players, "\uFEFF" + core::parse_json(file).dump(2)).player;
    CHECK(elsewhere.players.all().back() == Player{arrived.id, "Оксана", "dragon"});
    CHECK(elsewhere.files_of(arrived.id) == files_of("0"));
    CHECK(files_of("0").size() == 7);

    const auto before = files_of("0");
    const table::Imported twin = table::import_player(disk, players, file);
    CHECK(twin.player.name == "Оксана 2");
    CHECK(twin.wanted_name == "Оксана");
    CHECK(files_of("0") == before);
}

TEST_CASE_METHOD(Household, "the player's file of version 1 opens whole") {
    const Player player =
        table::import_player(disk, players, core::read_file("tests/samples/v1/exported-player.json")).player;
    CHECK(player == Player{player.id, "Zoë", "owl"});
    Copy<nim::Game> nim(disk, {}, table::folder_of("drnim", player.id));
    nim.resumed();
    CHECK(nim.moves().empty());
    CHECK(nim.table.record().origin == nim::Game::Origin{nim::Mode::level, "twins"});
    CHECK(nim.table.record().saved_at.time_since_epoch().count() == 1798214400);
    CHECK(nim.table.redo());
    CHECK(nim::counts_of(nim.table.match().position()) == nim::Counts{3, 3});
    CHECK((nim.table.undo() && nim.table.undo()));
    CHECK(nim::counts_of(nim.table.match().position()) == nim::Counts{2, 2});
    Copy<swamp::Game> swamp(disk, {}, table::folder_of("swamp", player.id));
    swamp.resumed();
    CHECK(swamp.moves().size() == 2);
    CHECK(files_of(player.id).at("swamp/progress.json").at("lessons_solved").size() == 1);
    CHECK(store.take_notices().empty());
}

TEST_CASE_METHOD(Household, "a file that is no player's is refused with the cause, and changes nothing") {
    const auto [text, cause] = GENERATE(Catch::Generators::table<std::string, std::string>({
        {"{", "line 1 is not valid JSON"},
        {"[]", "it is not a player's file"},
        {R"({"version": 1, "streak": 3})", "it is not a player's file"},
        {R"({"format": "drnim-player", "version": 2})", "it is from a newer version"},
        {R"({"format": "drnim-player", "name": 3})", "\"name\" must be text"},
        {R"({"format": "drnim-player", "drnim": {"../../x.json": {}}})", "a player has no file \"../../x.json\""},
        {R"({"format": "drnim-player", "swamp": {"games/../x.json": {}}})", "a player has no file"},
        {R"({"format": "drnim-player", "drnim": {"progress.json": 3}})", "progress.json must be an object"},
        {std::string(table::max_player_file_bytes + 1, ' '), "it is larger than"},
    }));
    CHECK_THROWS_WITH(table::import_player(disk, players, text), StartsWith(cause));
    CHECK(disk.files.empty());
}

TEST_CASE_METHOD(Household, "an import that is cut short leaves nothing by the next launch, or the whole player") {
    fill("0");
    players.change("0", "Ada", "owl");
    const std::string file = table::export_player(disk, players.current());
    int kills = 0;
    for (;; ++kills) {
        Household elsewhere;
        elsewhere.disk.changes_before_kill = kills;
        try {
            table::import_player(elsewhere.disk, elsewhere.players, file);
            break;
        } catch (const Killed&) {
            const Player last = elsewhere.players.all().back();
            CHECK(elsewhere.files_of(last.id).size() == (last.name.empty() ? 0 : 5));
            CHECK(table::Players(elsewhere.store).all().back() == last);
            CHECK(elsewhere.files_of(last.id).size() == (last.name.empty() ? 0 : 7));
            for (const auto& [path, text] : elsewhere.disk.files) {
                CHECK(path.find(".importing") == std::string::npos);
            }
        }
    }
    CHECK(kills > 7);
}

TEST_CASE("a launch leaves alone the import that another copy is at") {
    // Another copy is launched after each file that is written.
    struct BusyDisk : core::DiskStorage {
        explicit BusyDisk(const std::filesystem::path& root) : DiskStorage(root), others(root) {}

        void write(const std::string& path, std::string_view bytes) override {
            DiskStorage::write(path, bytes);
            core::Store store(others);
            const table::Players launched(store);
        }

        core::DiskStorage others;
    };
    const TempFolder folder;
    BusyDisk disk(folder.path());
    core::Store store(disk);
    table::Players players(store);
    const std::string file = core::read_file("tests/samples/v1/exported-player.json");
    const Player player = table::import_player(disk, players, file).player;
    CHECK(core::parse_json(table::export_player(disk, player)) == core::parse_json(file));
}
