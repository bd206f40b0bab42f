#include "online/code.hpp"
#include "school_rig.hpp"
#include "support/test_server.hpp"

#include <nlohmann/json.hpp>

#include <list>

namespace {

struct Wire {
    explicit Wire(TestServer& server) : wire(server) {}
    TestNetwork wire;
};

struct Device : Wire, SchoolRig {
    explicit Device(TestServer& server) : Wire(server) {
        network = &wire;
        launch();
    }

    void join(const std::string& link, const std::string& name) {
        own_words += " " + online::spaced(school::read_class_link(link).code);
        launch("--class " + link);
        write("nickname", name);
        choose("join");
    }

    std::string row_of(const std::string& name) {
        wait(2.5);
        for (const ui::Control& row : shell().controls()) {
            if (row.name == verbatim(name)) {
                return row.id;
            }
        }
        return {};
    }
};

/// A teacher at the grid of a new class.
struct Period {
    explicit Period(const std::string& line) {
        teacher.clipboard.content = line;
        teacher.choose({"classroom", "own-tasks", "paste-line", "hand-out", "live"});
        teacher.write("address", "games.example.org");
        teacher.choose({"connect", "copy-link"});
        link = teacher.clipboard.content;
        teacher.own_words += " " + online::spaced(school::read_class_link(link).code);
        teacher.choose("done");
    }

    Device& add(const std::string& name) {
        teacher.own_words += " " + name;
        pupils.emplace_back(server).join(link, name);
        return pupils.back();
    }

    TestServer server;
    Device teacher{server};
    std::list<Device> pupils;
    std::string link;
};

} // namespace

TEST_CASE("Thirty pupils do an assignment over a bad network and the teacher sees it all") {
    Period period("level 2; puzzle 4-9; puzzle 5-9-14");
    Device& teacher = period.teacher;
    check_layout(teacher);
    std::map<std::string, std::string> rows;
    for (int number = 0; number < 30; ++number) {
        const std::string name = number == 0 ? "=1+1" : fmt::format("Zoë {:02}", number);
        Device& pupil = period.add(name);
        pupil.wire.be_unreliable(static_cast<std::uint64_t>(number));
        pupil.do_task(0, number % 3 == 1);
        const std::string first = number % 3 == 1 ? R"("Done with help")" : R"("Done alone")";
        const int alone = number % 3 == 1 ? 0 : 1;
        const std::size_t hard = number % 5 == 0 ? 1 : 2;
        if (number % 5 <= 2) {
            pupil.miss_task(hard);
            pupil.miss_task(hard);
            rows[name] = hard == 1 ? fmt::format(R"(1,{},2,"Twins","",{},"Stuck","Not begun")", alone, first)
                                   : fmt::format(R"(1,{},2,"The Lonely Bag","",{},"Not begun","Stuck")", alone, first);
        } else {
            pupil.do_task(1);
            rows[name] = fmt::format(R"(2,{},0,"","",{},"Done alone","Not begun")", alone + 1, first);
        }
        pupil.wait(40);
        period.pupils.clear();
    }

    CHECK(teacher.value_of(teacher.row_of("Zoë 01")) == "1 of 3 done, Stuck on: The Lonely Bag");
    CHECK(teacher.shows("Most stuck on: The Lonely Bag (12 pupils). See task 3."));
    CHECK_FALSE(teacher.has("pupils"));
    check_layout(teacher);
    teacher.choose("by-task");
    CHECK(teacher.shows("Alone: 20 · With help: 10 · Stuck: 0"));
    CHECK(teacher.shows("Alone: 12 · With help: 0 · Stuck: 6"));
    check_layout(teacher);
    teacher.choose({"done", "csv", "save"});
    std::string expected;
    for (const auto& [name, row] : rows) {
        expected += fmt::format("\"{}{}\",{}\r\n", name == "=1+1" ? "'" : "", name, row);
    }
    const std::string csv = core::read_file(teacher.saved(".csv"));
    CHECK(csv.substr(csv.find('\n') + 1) == expected);
}

TEST_CASE("The largest class with the longest assignment fits the teacher's grid") {
    std::string line;
    for (std::size_t task = 1; task <= school::max_tasks; ++task) {
        line += fmt::format("level {};", task);
    }
    Period period(line);
    const online::Ticket ticket = school::read_class_link(period.link);
    for (std::size_t number = 0; number < school::max_pupils; ++number) {
        const core::Json body{{"name", fmt::format("{}{}", number, std::string(22, 'W'))}};
        period.server.begin(
            {.url = online::api_url(ticket.server, "classes/" + ticket.code + "/pupils"), .body = body.dump()});
    }
    period.teacher.wait(2.5);
    check_layout(period.teacher);
    period.teacher.choose("pupil-60");
    check_layout(period.teacher);
    CHECK(period.add("Late").shows("The class is full"));
}

TEST_CASE("A pupil keeps their place through a lost answer and a restart and an outage") {
    Period period("puzzle 4-9; puzzle 6-6");
    period.add("Ann");
    period.teacher.own_words += " Bo";
    Device& bo = period.pupils.emplace_back(period.server);
    bo.join(period.link, "ann");
    CHECK(bo.shows("Someone in the class has that nickname"));
    check_layout(bo);
    bo.wire.fate = only("/pupils", TestNetwork::Fate::answer_lost);
    bo.join(period.link, "Bo");
    bo.wait(2);
    CHECK(bo.shows("does not answer"));
    bo.wire.fate = always(TestNetwork::Fate::arrives);
    bo.join(period.link, "Bo");
    REQUIRE(bo.scene() == "tasks");

    bo.wire.fate = always(TestNetwork::Fate::request_lost);
    bo.launch("--class " + period.link);
    bo.do_task(0);
    CHECK(bo.shows("your work is kept"));
    check_layout(bo);
    period.server.restart();
    bo.choose("leave");
    bo.wire.fate = always(TestNetwork::Fate::arrives);
    bo.wait(5);
    const std::size_t calls = bo.wire.calls.size();
    bo.wait(20);
    CHECK(bo.wire.calls.size() == calls);

    Device& teacher = period.teacher;
    teacher.launch();
    teacher.choose({"classroom", "results"});
    check_layout(teacher);
    teacher.choose("class-1");
    CHECK(teacher.value_of(teacher.row_of("Bo")) == "1 of 2 done");
    CHECK_FALSE(teacher.has("pupil-3"));
    teacher.wire.fate = always(TestNetwork::Fate::request_lost);
    teacher.wait(5);
    CHECK(teacher.shows("does not answer"));
    check_layout(teacher);
}

TEST_CASE("A mistyped class code can be mended where it is refused") {
    Period period("puzzle 4-9");
    const std::string code = school::read_class_link(period.link).code;
    const auto [typed, cause] =
        GENERATE(std::pair("K7M2XP49C", "no class with that code"), std::pair("K7M", "a code has 9"));
    Device pupil(period.server);
    pupil.launch(fmt::format("--server {} --class {}", TestServer::address, typed));
    CHECK(pupil.shows(cause));
    check_layout(pupil);
    pupil.write("code", code);
    pupil.choose("retry");
    CHECK(pupil.has("nickname"));
}

TEST_CASE("The next class on the same computer starts afresh") {
    Period first("puzzle 4-9");
    Device& computer = first.add("Ann");
    computer.do_task(0);
    first.teacher.choose({"back", "hand-out", "live", "copy-link"});
    computer.join(first.teacher.clipboard.content, "Bo");
    CHECK(computer.marks() == school::Marks(1));
}

TEST_CASE("A teacher pairs pupils for a game and sees who won") {
    Period period("puzzle 4-9; theme classroom");
    Device& teacher = period.teacher;
    Device& ann = period.add("Ann");
    Device& bo = period.add("Bo");
    Device& cy = period.add("Cy");
    bo.do_task(0);
    cy.do_task(0);
    teacher.wait(2.5);
    SECTION("everyone") {
        teacher.choose("pair");
        CHECK(teacher.shows("One is left over"));
    }
    SECTION("two") {
        teacher.choose(teacher.row_of("Bo"));
        teacher.choose("pair");
    }
    check_layout(teacher);
    teacher.choose("board");
    teacher.write("line", "3");
    teacher.choose({"start", "start"});
    for (Device& pupil : period.pupils) {
        pupil.own_words += " Bo Cy";
        pupil.wait(3.5);
    }
    CHECK_FALSE(ann.has("game"));
    CHECK(bo.control("game").name.english() == "Play against Cy");
    check_layout(bo);
    bo.choose("game");
    CHECK(bo.app().has_classroom_theme());
    bo.take(1, 3);
    bo.choose("title");
    bo.wait(3.5);
    CHECK(bo.shows("Beat Cy"));
    if (teacher.scene() == "pupil") {
        teacher.choose("done");
    }
    CHECK(teacher.value_of(teacher.row_of("Cy")) == "1 of 1 done, Lost to Bo");
}

TEST_CASE("A teacher renames and removes a pupil and deletes the class") {
    Period period("puzzle 4-9");
    Device& teacher = period.teacher;
    Device& ann = period.add("Poo");
    Device& bo = period.add("Bo");
    teacher.choose(teacher.row_of("Poo"));
    teacher.write("nickname", "bo");
    teacher.choose("rename");
    CHECK(teacher.shows("Someone in the class has that nickname"));
    teacher.choose(teacher.row_of("Poo"));
    teacher.write("nickname", "Ann");
    teacher.choose("rename");
    ann.wait(3.5);
    CHECK(ann.shows("Your nickname is now Ann"));

    bo.do_task(0);
    teacher.choose(teacher.row_of("Bo"));
    teacher.choose("remove");
    check_layout(teacher);
    teacher.choose("remove");
    CHECK(teacher.row_of("Bo").empty());
    bo.wait(3.5);
    CHECK(bo.shows("taken you off"));
    check_layout(bo);
    bo.choose({"rejoin"});
    bo.write("nickname", "Bo");
    bo.choose("join");
    CHECK(teacher.value_of(teacher.row_of("Bo")) == "1 of 1 done");

    teacher.choose("invite");
    CHECK(teacher.shows("2 pupils have joined"));
    CHECK_FALSE(teacher.shows("Ann"));
    check_layout(teacher);
    teacher.choose({"teachers-key", "copy-link"});
    check_layout(teacher);
    Device tablet(period.server);
    tablet.own_words = teacher.own_words;
    tablet.launch("--class " + teacher.clipboard.content);
    CHECK_FALSE(tablet.row_of("Ann").empty());
    tablet.choose("delete");
    check_layout(tablet);
    tablet.choose("delete");
    CHECK(tablet.scene() == "classroom");
    CHECK(tablet.app().progress.get().school.classes.empty());

    ann.wait(10);
    CHECK(ann.has("hand-in"));
    teacher.choose({"done", "done"});
    teacher.wait(2.5);
    teacher.choose("forget");
    CHECK(teacher.app().progress.get().school.classes.empty());
    ann.launch("--class " + period.link);
    CHECK(ann.shows("has no class with that code"));
}

TEST_CASE("A server's nonsense about a class is an outage and no more") {
    Period period("puzzle 4-9");
    Device& ann = period.add("Ann");
    const std::string nonsense = GENERATE(
        "<html>", "{}", R"({"you":{"id":1,"name":"Ann","marks":7},"pupils":7})",
        R"({"assignment":"lab twins","you":{"id":1,"name":""},"pupils":[{"id":1,"name":"A","game":{"code":"../x"}}]})");
    for (Device* device : {&ann, &period.teacher}) {
        device->wire.tamper = [&](const core::Network::Call&, core::Network::Answer& answer) {
            answer.body = nonsense;
        };
        device->wait(5);
    }
    CHECK(ann.shows("The server does not answer"));
    CHECK(period.teacher.shows("There is no server for these games"));
    ann.wire.tamper = nullptr;
    ann.wait(5);
    CHECK_FALSE(ann.shows("does not answer"));
}
