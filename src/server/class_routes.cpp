#include "server/class_routes.hpp"

#include "core/fields.hpp"
#include "nim/codec.hpp"
#include "online/code.hpp"
#include "server/refusal.hpp"
#include "server/requests.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace server {
namespace {

constexpr std::array<std::string_view, 7> class_verbs{"", "pupils", "marks", "rename", "remove", "pair", "delete"};

std::vector<school::Pair> pairs_in(const core::Json& body) {
    const Phrase what = core::each_of("pairs");
    std::vector<school::Pair> pairs;
    for (const core::Json& pair : core::read_list(required(body, "pairs"), core::quoted_key("pairs"))) {
        if (core::read_list(pair, what).size() != 2) {
            throw Refusal(400, "each of \"pairs\" must hold two ids");
        }
        pairs.push_back({core::read_count(pair[0], what), core::read_count(pair[1], what)});
    }
    if (pairs.empty() || pairs.size() > school::max_pupils / 2) {
        throw Refusal(400, fmt::format("\"pairs\" must hold from 1 to {} pairs", school::max_pupils / 2));
    }
    return pairs;
}

} // namespace

http::Response ClassRoutes::answer(const http::Request& request, const http::Target& target, Time now) {
    if (target.path.empty()) {
        require_method(request, "POST");
        return create(request, now);
    }
    const std::string verb = target.path.size() > 1 ? target.path[1] : "";
    if (target.path.size() > 2 || std::ranges::count(class_verbs, verb) == 0) {
        throw Refusal(404, "there is no such request");
    }
    require_method(request, verb.empty() ? "GET" : "POST");

    const std::optional<std::string> code = online::code_in(target.path[0]);
    std::optional<HostedClass> found = code ? classes_->find(*code) : std::nullopt;
    const bool is_teacher = found && found->teacher.opens_with(token_in(request));
    HostedClass::Member* member = found ? found->member_with(token_in(request)) : nullptr;
    const Gate::Key key = is_teacher || member != nullptr ? Gate::Key::token : Gate::Key::code_alone;
    gate_->admit(request, found ? key : Gate::Key::no_such_code, "class", now);

    HostedClass& hosted = found.value();
    if (verb == "pupils") {
        return join(hosted, body_of(request), now);
    }
    if (verb == "marks") {
        if (member == nullptr) {
            throw Refusal(401, "this needs a pupil's token, as Authorization: Bearer TOKEN");
        }
        take_marks(hosted, *member, body_of(request), now);
    } else if (!verb.empty() && !is_teacher) {
        throw Refusal(401, "this needs the teacher's token, as Authorization: Bearer TOKEN");
    } else if (verb == "delete") {
        classes_->erase(hosted);
        return http::json_answer(200, core::Json::object());
    } else if (!verb.empty()) {
        do_deed(hosted, verb, request, now);
    }
    return show(hosted, is_teacher, member);
}

http::Response ClassRoutes::create(const http::Request& request, Time now) {
    const core::Json body = body_of(request);
    const std::string line = core::read_text(required(body, "assignment"), core::quoted_key("assignment"));
    const std::string claim = fresh_claim();
    const HostedClass hosted =
        classes_->open(by_the_rules([&line] { return school::parse_assignment(line); }), fresh_lock(claim));
    gate_->spend_new_games(request.address, now);
    classes_->save(hosted, now);
    return http::json_answer(201, {{"code", hosted.code}, {"token", hosted.teacher.token_for(claim)}});
}

http::Response ClassRoutes::join(HostedClass& hosted, const core::Json& body, Time now) {
    const std::string claim = claim_in(body);
    const HostedClass::Member& member = hosted.admit(nickname_in(body), picture_in(body), claim);
    classes_->save(hosted, now);
    const core::Json answer{
        {"id", member.pupil.id}, {"name", member.pupil.name}, {"token", member.lock.token_for(claim)}};
    return http::json_answer(201, answer);
}

void ClassRoutes::take_marks(HostedClass& hosted, HostedClass::Member& member, const core::Json& body, Time now) {
    const school::Marks sent = school::read_marks(required(body, "marks"));
    if (sent.size() != hosted.tasks) {
        throw Refusal(422, fmt::format("the assignment has {} tasks, not {}", hosted.tasks, sent.size()));
    }
    if (const school::Marks marks = school::merged(member.pupil.marks, sent); marks != member.pupil.marks) {
        member.pupil.marks = marks;
        classes_->save(hosted, now);
    }
}

void ClassRoutes::pair(HostedClass& hosted, const http::Request& request, Time now) {
    const core::Json body = body_of(request);
    const std::vector<school::Pair> pairs = pairs_in(body);
    const core::Json& board = core::read_object(required(body, "setup"), core::quoted_key("setup"));
    const nim::Setup setup = by_the_rules([&board] { return nim::read_setup(board); });
    // A repeat of a request that was carried out would end the games that it began.
    if (optional_count(body, "rounds").value_or(hosted.rounds) != hosted.rounds) {
        return;
    }
    const std::vector<HostedGame> games = classes_->pair(hosted, pairs, setup, core::flag_or(body, "aids", false));
    gate_->spend_new_games(request.address, now, games.size());
    for (const HostedGame& game : games) {
        games_->add(game, now);
    }
}

void ClassRoutes::do_deed(HostedClass& hosted, std::string_view deed, const http::Request& request, Time now) {
    const core::Json body = body_of(request);
    if (deed == "pair") {
        pair(hosted, request, now);
    } else if (deed == "rename") {
        classes_->rename(hosted, hosted.member(required_count(body, "pupil")), nickname_in(body), now);
    } else {
        classes_->remove(hosted, required_count(body, "pupil"));
    }
    classes_->save(hosted, now);
}

http::Response ClassRoutes::show(const HostedClass& hosted, bool is_teacher, const HostedClass::Member* member) {
    core::Json json{{"code", hosted.code}, {"assignment", hosted.assignment}};
    if (member != nullptr) {
        json["you"] = school::pupil_json(classes_->show(*member));
    }
    if (is_teacher) {
        json["rounds"] = hosted.rounds;
        json["pupils"] = core::Json::array();
        for (const HostedClass::Member& each : hosted.members) {
            json["pupils"].push_back(school::pupil_json(classes_->show(each)));
        }
    }
    return http::json_answer(200, json);
}

} // namespace server
