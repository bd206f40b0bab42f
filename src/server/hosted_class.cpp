#include "server/hosted_class.hpp"

#include "core/text.hpp"
#include "server/refusal.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace server {

HostedClass::Member* HostedClass::member_with(std::string_view token) {
    const auto found =
        std::ranges::find_if(members, [token](const Member& each) { return each.lock.opens_with(token); });
    return found == members.end() ? nullptr : &*found;
}

HostedClass::Member& HostedClass::member(std::uint64_t id) {
    const auto found = std::ranges::find(members, id, [](const Member& each) { return each.pupil.id; });
    if (found == members.end()) {
        throw Refusal(422, fmt::format("the class has no pupil {}", id));
    }
    return *found;
}

HostedClass::Member& HostedClass::admit(const std::string& name, const std::string& picture, const std::string& claim) {
    for (Member& each : members) {
        if (each.lock.opens_with(each.lock.token_for(claim))) {
            return each;
        }
    }
    if (members.size() >= school::max_pupils) {
        throw Refusal(403, fmt::format("a class has at most {} pupils", school::max_pupils));
    }
    Member newcomer{.pupil = {.id = joined + 1, .picture = picture, .marks = school::Marks(tasks)},
                    .lock = fresh_lock(claim)};
    rename(newcomer, name);
    ++joined;
    return members.emplace_back(std::move(newcomer));
}

void HostedClass::rename(Member& member, const std::string& name) const {
    for (const Member& other : members) {
        if (other.pupil.id != member.pupil.id && core::lower_case(other.pupil.name) == core::lower_case(name)) {
            throw Refusal(409, "someone in the class has that nickname");
        }
    }
    member.pupil.name = name;
}

std::string stored_text(const HostedClass& hosted) {
    core::Json members = core::Json::array();
    for (const HostedClass::Member& member : hosted.members) {
        members.push_back(
            {{"pupil", school::pupil_json(member.pupil)}, {"lock", lock_json(member.lock)}, {"game", member.game}});
    }
    return core::Json{{"assignment", hosted.assignment},
                      {"tasks", hosted.tasks},
                      {"teacher", lock_json(hosted.teacher)},
                      {"members", members},
                      {"games", hosted.games},
                      {"rematches", hosted.rematches},
                      {"joined", hosted.joined},
                      {"rounds", hosted.rounds}}
        .dump();
}

HostedClass read_stored_class(const std::string& code, const std::string& text) {
    const core::Json json = core::Json::parse(text);
    HostedClass hosted{.code = code,
                       .assignment = json.at("assignment"),
                       .tasks = json.at("tasks"),
                       .teacher = read_lock(json.at("teacher")),
                       .games = json.at("games"),
                       .rematches = json.value("rematches", std::vector<std::string>()),
                       .joined = json.at("joined"),
                       .rounds = json.at("rounds")};
    for (const core::Json& member : json.at("members")) {
        hosted.members.push_back({.pupil = school::read_pupil(member.at("pupil"), hosted.tasks),
                                  .lock = read_lock(member.at("lock")),
                                  .game = member.at("game")});
    }
    return hosted;
}

} // namespace server
