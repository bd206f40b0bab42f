#include "nim_game/classroom/scenes.hpp"
#include "nim_game/gradebook/scenes.hpp"
#include "nim_game/projector/scenes.hpp"
#include "nim_game/scenes/nim_rig.hpp"
#include "support/monkey.hpp"
#include "support/test_server.hpp"

#include <nlohmann/json.hpp>

namespace {

/// A live class on a bad link, whose teacher and other pupils do anything at any time.
class RowdyClass {
public:
    void open(const std::string& line) {
        const core::Json made = ask("classes", {{"assignment", line}}, "");
        teacher = {TestServer::address, made.at("code"), made.at("token")};
        for (const char* name : {"Bo", "=1+1", "Оксана"}) {
            tokens_.push_back(about("pupils", {{"name", name}}, "").at("token"));
        }
    }

    void meddle() {
        network.calls.clear();
        const std::uint64_t roll = random_.below(600);
        const std::uint64_t pupil = 1 + random_.below(4);
        if (roll < 10) {
            const school::Marks marks(3, {static_cast<school::Stage>(roll % 3), 2});
            about("marks", {{"marks", school::marks_json(marks)}}, random_.pick(tokens_));
        } else if (roll < 18) {
            const core::Json pairs = core::Json::array({core::Json::array({4, pupil})});
            about("pair", {{"pairs", pairs}, {"setup", {{"piles", {1, 2}}}}}, teacher.token);
        } else if (roll < 24) {
            about(roll < 21 ? "rename" : "remove", {{"pupil", pupil}, {"name", "Cy"}}, teacher.token);
        } else if (roll == 24) {
            about("delete", core::Json::object(), teacher.token);
        }
    }

    online::Ticket teacher;

private:
    core::Json ask(const std::string& path, const core::Json& body, const std::string& token) {
        return online::json_of(
            server_.begin({online::api_url(TestServer::address, path), token, body.dump()})->answer.value());
    }

    core::Json about(const std::string& deed, const core::Json& body, const std::string& token) {
        return ask("classes/" + teacher.code + "/" + deed, body, token);
    }

    TestServer server_;
    std::vector<std::string> tokens_;
    core::Random random_{5};

public:
    TestNetwork network{server_};
};

/// Each way in, and then the presses that chance would seldom find.
void start_somewhere(NimRig& rig, RowdyClass& lesson, std::size_t turn) {
    const std::vector<std::vector<std::string>> ways{{"pupil", "join", "task-1", "first", "drop-1-1", "end-turn"},
                                                     {"teacher", "pupil-1"},
                                                     {"", "lesson-worths", "show", "play", "next"},
                                                     {"", "own-tasks", "add-level", "choice-1", "hand-out"},
                                                     {"teacher", "pair"},
                                                     {"pupil"},
                                                     {"", "projector"},
                                                     {"teacher", "invite"},
                                                     {"", "results", "local"},
                                                     {"", "lesson-binary", "worksheet"},
                                                     {"pupil", "join", "task-2"},
                                                     {"duel", "play"},
                                                     {"", "lesson-twins", "hand-out", "here"},
                                                     {"", "own-tasks", "add-lab"}};
    const std::vector<std::string>& way = ways[turn % ways.size()];
    lesson.open(turn % 2 == 0 ? "level 1; puzzle 2-2; lab twins" : "board 2; puzzle 1-2; level 2; aids none");
    lesson.network.fate = always(TestNetwork::Fate::arrives);
    if (way.front() == "pupil" || way.front() == "teacher") {
        online::Ticket ticket = lesson.teacher;
        ticket.token = way.front() == "pupil" ? "" : ticket.token;
        rig.launch("--class " + school::class_link(ticket));
    } else if (way.front() == "duel") {
        rig.launch("--opponent human");
    } else {
        rig.launch("");
        rig.shell().open(nim_game::classroom_scene(rig.app()));
    }
    for (const std::string& id : std::span(way).subspan(1)) {
        rig.wait(1);
        if (id == "join") {
            rig.type("Ann");
        }
        // The monkey may have left its own tasks full, or be another player.
        if (rig.has(id)) {
            rig.click(id);
        }
    }
    lesson.network.be_unreliable(turn);
}

} // namespace

int main(int argc, char** argv) {
    RowdyClass lesson;
    NimRig rig;
    rig.network = &lesson.network;
    std::size_t starts = 0;
    long events = 0;
    const auto start = [&]() -> Rig& {
        start_somewhere(rig, lesson, starts++);
        return rig;
    };
    const auto check = [&] {
        require(rig.app().store.take_notices().empty(), "a file was not written or not read back");
        lesson.meddle();
        // It soon wanders out of the classroom, where the other monkey is.
        if (++events % 120 == 0) {
            start();
        }
    };
    return run_monkey(
        argc, argv,
        {.start = start,
         .check = check,
         .scenes = {"classroom", "lesson-plan", "projector", "task-editor", "task-picker", "handout", "enrolment",
                    "tasks", "briefing", "puzzle", "result", "live-class", "class-invitation", "pupil", "pairing",
                    "local-results", "worksheet", "duel", "whose-turn"},
         .board_parts = {"organ-", "drop-", "try-"},
         .pastes = {"lab twins; board 1-2", "level 99", "K7M2XP49C", "", "\xff\xfe;;", "Оксана 李雷",
                    "31 31 31 31 31 31 31", "5 9 capillaries"},
         .share = 0.25});
}
