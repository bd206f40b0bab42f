#include "core/files.hpp"
#include "server/openings.hpp"

using namespace test;

namespace {

Json marks_of(const std::string& first, const std::string& second = "untouched", int misses = 0) {
    return Json::array({{{"stage", first}, {"misses", 0}}, {{"stage", second}, {"misses", misses}}});
}

struct Lesson {
    explicit Lesson(ServerRig& server) : rig(&server) {
        const Json made = server.post("/api/v1/classes", {{"assignment", "Lab twins; level 3; aids none"}}).json;
        path = "/api/v1/classes/" + made.at("code").get<std::string>();
        teacher = made.at("token");
    }

    std::string join(const std::string& name) const {
        return rig->post(path + "/pupils", {{"name", name}}).json.at("token");
    }

    Answer order(const std::string& deed, const Json& body = Json::object()) const {
        return rig->post(path + "/" + deed, body, teacher);
    }

    Answer pair(const Json& pairs) const { return order("pair", {{"pairs", pairs}, {"setup", {{"piles", {2}}}}}); }
    Json pupils() const { return rig->get(path, teacher).json.at("pupils"); }
    Json game_of(const std::string& token) const { return rig->get(path, token).json.at("you").at("game"); }

    ServerRig* rig;
    std::string path;
    std::string teacher;
};

const Json first_two = Json::array({Json::array({1, 2})});

} // namespace

TEST_CASE("only the teacher's token shows a class's results or changes the class") {
    ServerRig rig;
    const Lesson lesson(rig);
    const Lesson other(rig);
    const std::string ann = lesson.join("Ann");
    const std::string bo = lesson.join("Bo");
    rig.post(lesson.path + "/marks", {{"marks", marks_of("unaided")}}, ann);

    const Json anyone = rig.get(lesson.path).json;
    CHECK(anyone.size() == 2);
    CHECK(anyone["assignment"] == "lab twins; level 3; aids none");
    const Json bos = rig.get(lesson.path, bo).json;
    CHECK(bos["you"]["name"] == "Bo");
    CHECK(bos.dump().find("Ann") == std::string::npos);
    CHECK(lesson.pupils()[0]["marks"] == marks_of("unaided"));
    CHECK(rig.get(lesson.path, other.teacher).status == 401);

    const Json body{{"pupil", 1}, {"name", "X"}, {"pairs", first_two}, {"setup", {{"piles", {2}}}}};
    for (const char* deed : {"/rename", "/remove", "/pair", "/delete"}) {
        for (const std::string& token : {std::string(), bo, other.teacher}) {
            CHECK(rig.post(lesson.path + deed, body, token).status == 401);
        }
    }
    CHECK(lesson.order("marks", {{"marks", marks_of("helped")}}).status == 401);
    CHECK(lesson.pupils().size() == 2);
    for (const std::string& token : {lesson.teacher, ann}) {
        CHECK(rig.stored_bytes().find(token) == std::string::npos);
    }
}

TEST_CASE("marks may come twice or late and outlast a kill") {
    ServerRig rig;
    const Lesson lesson(rig);
    const Json asking{{"name", "Ann"}, {"claim", "sixteen-letters-or-more"}};
    const std::string ann = rig.post(lesson.path + "/pupils", asking).json["token"];
    CHECK(rig.post(lesson.path + "/pupils", asking).json["token"] == ann);
    for (const Json& marks : {marks_of("unaided", "begun", 2), marks_of("begun"), marks_of("unaided", "begun", 2)}) {
        CHECK(rig.post(lesson.path + "/marks", {{"marks", marks}}, ann).status == 200);
    }
    rig.archive->fault = FailingArchive::Fault::commit;
    CHECK(rig.post(lesson.path + "/marks", {{"marks", marks_of("unaided", "helped")}}, ann).status == 503);
    rig.restart();
    REQUIRE(lesson.pupils().size() == 1);
    CHECK(lesson.pupils()[0]["marks"] == marks_of("unaided", "begun", 2));
}

TEST_CASE("a bad request about a class is refused with its cause and changes nothing") {
    ServerRig rig;
    const Lesson lesson(rig);
    const std::string ann = lesson.join("Zoë");
    lesson.join("Bo");
    const Json before = lesson.pupils();
    CHECK(rig.post("/api/v1/classes", {{"assignment", "lab x"}}).refusal() == "422 there is no lab \"x\"");
    CHECK(rig.post("/api/v1/classes").status == 400);
    CHECK(rig.get("/api/v1/classes/K7M2XP49C").refusal() == "404 no class has that code");
    CHECK(rig.get(lesson.path + "/delete", lesson.teacher).status == 405);
    CHECK(rig.post(lesson.path + "/pupils", {{"name", " ZOË"}}).refusal() ==
          "409 someone in the class has that nickname");
    CHECK(rig.post(lesson.path + "/pupils", {{"name", " "}}).status == 422);
    CHECK(rig.post(lesson.path + "/marks", {{"marks", Json::array()}}, ann).refusal() ==
          "422 the assignment has 2 tasks, not 0");
    CHECK(rig.post(lesson.path + "/marks", {{"marks", marks_of("perfect")}}, ann).status == 400);
    CHECK(lesson.order("rename", {{"pupil", 1}, {"name", "bo"}}).status == 409);
    CHECK(lesson.order("rename", {{"pupil", 3}, {"name", "Cy"}}).refusal() == "422 the class has no pupil 3");
    CHECK(lesson.pair({{1, 2}, {2, 1}}).refusal() == "422 pupil 2 is named twice");
    CHECK(lesson.pair(Json::array({Json::array({1})})).status == 400);
    CHECK(lesson.pupils() == before);
    CHECK(rig.archive->count() == 0);
}

TEST_CASE("paired pupils play with their own tokens and the teacher sees who won") {
    ServerRig rig;
    const Lesson lesson(rig);
    const std::string ann = lesson.join("Ann");
    const std::string bo = lesson.join("Bo");
    const Json asking{{"pairs", Json::array({Json::array({2, 1})})}, {"setup", {{"piles", {2}}}}, {"rounds", 0}};
    CHECK(lesson.order("pair", asking).json["rounds"] == 1);
    CHECK(lesson.order("pair", asking).json["rounds"] == 1);
    CHECK(rig.archive->count() == 1);

    const Party party{lesson.game_of(ann)["code"], {{0, bo}, {1, ann}}};
    CHECK(lesson.game_of(bo) == Json{{"code", party.code}, {"partner", "Ann"}, {"result", "playing"}});
    CHECK(rig.game(party)["aids"] == false);
    lesson.order("rename", {{"pupil", 2}, {"name", "Bob"}});
    CHECK(rig.game(party)["seats"][0]["name"] == "Bob");
    rig.play(party, take(0, 2));
    CHECK(lesson.pupils()[0]["game"] == Json{{"code", party.code}, {"partner", "Bob"}, {"result", "lost"}});
    CHECK(lesson.pupils()[1]["game"]["result"] == "won");
}

TEST_CASE("a nickname leaves the disk with its pupil or its class") {
    ServerRig rig;
    const Lesson lesson(rig);
    const std::string rude = lesson.join("Rumpelstiltskin");
    const std::string bo = lesson.join("Bo");
    lesson.pair(first_two);
    const Party party{lesson.game_of(bo)["code"], {{0, rude}, {1, bo}}};
    rig.play(party, take(0, 2));
    rig.must(party, 0, "rematch");
    REQUIRE(rig.stored_bytes().find("Rumpelstiltskin") != std::string::npos);

    SECTION("renamed") {
        lesson.order("rename", {{"pupil", 1}, {"name", "Ann"}});
    }
    SECTION("removed") {
        CHECK(lesson.order("remove", {{"pupil", 1}}).json["pupils"].size() == 1);
        CHECK(lesson.order("remove", {{"pupil", 1}}).status == 200);
        CHECK(rig.get(lesson.path, rude).status == 401);
        CHECK(lesson.game_of(bo).is_null());
    }
    SECTION("deleted") {
        CHECK(lesson.order("delete").status == 200);
        CHECK(rig.get(lesson.path, lesson.teacher).status == 404);
        CHECK(rig.archive->count() == 0);
    }
    SECTION("expired") {
        rig.pass(std::chrono::days(30) - 20s);
        CHECK(lesson.pupils().size() == 2);
        rig.pass(20s);
        CHECK(rig.get(lesson.path).status == 404);
    }
    SECTION("deleted after the first game has expired, but not its rematch") {
        rig.pass(1h);
        rig.post(lesson.path + "/marks", {{"marks", marks_of("unaided")}}, bo);
        rig.pass(std::chrono::days(30) - 30min);
        REQUIRE(rig.archive->count() == 1);
        CHECK(lesson.order("delete").status == 200);
        CHECK(rig.archive->count() == 0);
    }
    for (int beat = 0; beat < 3; ++beat) {
        rig.pass(10s);
    }
    CHECK(rig.stored_bytes().find("Rumpelstiltskin") == std::string::npos);
}

TEST_CASE("a full class behind one address is within the limits") {
    ServerRig rig;
    const Lesson lesson(rig);
    std::vector<std::string> tokens;
    Json pairs = Json::array();
    for (std::size_t pupil = 1; pupil <= school::max_pupils; ++pupil) {
        // Each mistypes the code once.
        REQUIRE(rig.get("/api/v1/classes/K7M2XP49C").status == 404);
        REQUIRE(rig.get(lesson.path).status == 200);
        tokens.push_back(lesson.join("Pupil " + std::to_string(pupil)));
        if (pupil % 2 == 0) {
            pairs.push_back({pupil - 1, pupil});
        }
    }
    CHECK(rig.post(lesson.path + "/pupils", {{"name", "Late"}}).refusal() == "403 a class has at most 60 pupils");
    for (int round = 0; round < 3; ++round) {
        REQUIRE(lesson.pair(pairs).status == 200);
        for (const std::string& token : tokens) {
            REQUIRE(rig.get(lesson.path, token).status == 200);
        }
        rig.pass(3s);
    }
    CHECK(lesson.pupils().size() == school::max_pupils);
}

TEST_CASE("guessing at classes is limited as guessing at games is") {
    ServerRig rig(server::Limits{.wrong_guesses = {0.5, 2}});
    const Lesson lesson(rig);
    const std::string ann = lesson.join("Ann");
    CHECK(rig.get("/api/v1/games/K7M2XP49C").status == 404);
    CHECK(rig.get(lesson.path, std::string(32, 'a')).status == 401);
    CHECK(rig.get(lesson.path).status == 429);
    CHECK(rig.get(lesson.path, ann).status == 200);
}

TEST_CASE("a database of version 1 gains classes") {
    ServerRig rig;
    rig.restart([&rig] { core::write_file(rig.database(), core::read_file("tests/samples/server/v1.sqlite")); });
    const Lesson lesson(rig);
    lesson.join("Ann");
    CHECK(lesson.pupils().size() == 1);
    CHECK(rig.get("/api/v1/games/K66N5PYR3").json["moves"].size() == 2);
}

TEST_CASE("a pairing needs room for all its games, and a setup that is an object") {
    ServerRig rig({.games = 1});
    const Lesson lesson(rig);
    for (const char* name : {"Ann", "Bo", "Cy", "Di"}) {
        lesson.join(name);
    }
    const Answer refused = lesson.pair(Json::parse("[[1,2],[3,4]]"));
    CHECK(refused.refusal() == "503 the server has no room for another game");
    CHECK(refused.headers.at("Access-Control-Expose-Headers") == "Retry-After");
    CHECK(rig.archive->count() == 0);
    CHECK(lesson.order("pair", {{"pairs", first_two}, {"setup", 5}}).status == 400);
    CHECK(lesson.pair(first_two).status == 200);
}

TEST_CASE("a damaged class expires like any other") {
    ServerRig rig;
    const Lesson lesson(rig);
    rig.restart([&rig] {
        server::Database(rig.database(), server::Database::IfMissing::fail).run("UPDATE classes SET state = '{}'");
    });
    rig.pass(std::chrono::days(31));
    CHECK(rig.archive->count_classes() == 0);
    CHECK(rig.get("/api/v1/health").status == 200);
}
