#include "core/files.hpp"
#include "server/openings.hpp"

using namespace test;

TEST_CASE("the games in a database of version 1 are played on") {
    // The sample was made on the day before the rig's clock starts. It must never be made again.
    const Party nim{"K66N5PYR3", {{0, "7b49cf7068e9eb483f30b2160a8139d5"}, {1, "7865426ba8730050f53ccca98f7f6d17"}}};
    const Party swamp{"0XCH7M5M6", {{0, "26a441b45d8fbffe82d3abc114e81cba"}}};
    ServerRig rig(roomy_limits());
    rig.restart([&rig] { core::write_file(rig.database(), core::read_file("tests/samples/server/v1.sqlite")); });

    const Json game = rig.game(nim);
    CHECK(game["seats"][0]["name"] == "Zoë");
    CHECK(game["seats"][1]["picture"] == "fox");
    CHECK(game["moves"] == Json{take(0, 2), take(1, 1)});
    CHECK(game["reactions"][0]["reaction"] == "oops");
    CHECK(rig.must(nim, 0, "consent", {{"agree", true}})["moves"].size() == 1);
    rig.play(nim, take(0, 1));
    rig.play(nim, take(1, 4));
    CHECK(rig.play(nim, take(2, 5))["winners"] == Json::array({1}));

    CHECK(rig.game(swamp)["moves"].size() == 17);
    CHECK(rig.game(swamp)["aids"] == true);
    CHECK(rig.post(swamp.path("/seats"), {{"name", "Cy"}, {"claim", "the-sample-claim"}}).json["token"] ==
          swamp.tokens.at(0));
    CHECK(swamp::Game::is_over(swamp_match(play_swamp_until(rig, swamp, swamp::Phase::over))));
}

TEST_CASE("the class in a database of version 2 goes on") {
    // The sample was made on the day that the rig's clock starts. It must never be made again.
    const std::string path = "/api/v1/classes/NKT12KC1W";
    const std::string teacher = "fe5033e63a1606e728f13f874e86c7ff";
    const Party pair{"RF0M7NP48", {{0, "fea5594df554259eaa15968344886167"}}};
    ServerRig rig;
    rig.restart([&rig] { core::write_file(rig.database(), core::read_file("tests/samples/server/v2.sqlite")); });

    rig.play(pair, take(0, 2));
    const Json lesson = rig.get(path, teacher).json;
    CHECK(lesson["assignment"] == "title Année 4; lab twins; level 3; aids all");
    CHECK(lesson["pupils"][0]["name"] == "Zoë");
    CHECK(lesson["pupils"][0]["marks"][1] == Json{{"stage", "begun"}, {"misses", 2}});
    CHECK(lesson["pupils"][1]["game"]["result"] == "lost");
    CHECK(rig.post(path + "/pupils", {{"name", "Cy"}}).json["id"] == 3);
}

TEST_CASE("a database that is not ours to use is refused, and left as it is") {
    const TempFolder folder;
    const std::filesystem::path file = folder.path() / server::database_name;
    const auto run = [&file](const std::string& sql) {
        server::Database(file, server::Database::IfMissing::create).run_script(sql);
    };
    std::string cause = "is the database of another program";
    SECTION("a newer version's") {
        server::SqliteArchive(file).count();
        run("PRAGMA user_version = 1000");
        cause = "is from a newer version of the server";
    }
    SECTION("another program's") {
        run("CREATE TABLE games (name)");
    }
    SECTION("another program's, of our version") {
        run("CREATE TABLE games (name); PRAGMA user_version = 1");
    }
    SECTION("another program's, with no table yet") {
        run("PRAGMA application_id = 7");
    }
    SECTION("no database at all") {
        core::write_file(file, std::string(4096, 'x'));
        cause = "not a database";
    }
    const std::string before = core::read_file(file);
    std::string message;
    try {
        server::SqliteArchive(file).count();
    } catch (const core::FileError& error) {
        message = error.what();
    }
    CAPTURE(message);
    CHECK(message.ends_with(cause));
    CHECK((core::read_file(file) == before));
    CHECK(core::list_folder(folder.path()).size() == 1);
}
