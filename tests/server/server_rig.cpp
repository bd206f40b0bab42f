#include "server/server_rig.hpp"

#include <fstream>
#include <sstream>

namespace test {
namespace {

http::Request request_of(const std::string& method, const std::string& target, const std::string& token,
                         const std::string& body = "") {
    return {.method = method, .target = target, .authorization = token.empty() ? "" : "Bearer " + token, .body = body};
}

} // namespace

ServerRig::ServerRig(const server::Limits& limits) : limits_(limits) {
    restart();
}

void ServerRig::restart(const std::function<void()>& meanwhile) {
    service.reset();
    archive.reset();
    if (meanwhile) {
        meanwhile();
    }
    archive.emplace(database());
    service.emplace(server::Service::Surroundings{*archive, jobs, [this] { return now; },
                                                  [this](const std::string& line) { log += line + '\n'; }},
                    limits_);
}

void ServerRig::pass(std::chrono::milliseconds time) {
    now += time;
    service->settle();
}

std::string ServerRig::stored_bytes() const {
    std::ostringstream bytes;
    for (const auto& entry : std::filesystem::directory_iterator(folder_.path())) {
        if (entry.file_size() > 0) {
            bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
        }
    }
    return bytes.str();
}

Call ServerRig::begin(http::Request request) {
    request.address = address;
    const auto answer = std::make_shared<Answer>();
    return {answer, service->handle(request, [this, answer](const http::Response& response) {
                REQUIRE(answer->status == 0);
                const std::string body = response.body ? *response.body : "null";
                answers += body;
                *answer = {response.status, Json::parse(body), {response.headers.begin(), response.headers.end()}};
            })};
}

Answer ServerRig::send(const http::Request& request) {
    const Call call = begin(request);
    service->settle();
    REQUIRE(call->status != 0);
    return *call.answer;
}

Answer ServerRig::get(const std::string& target, const std::string& token) {
    return send(request_of("GET", target, token));
}

Answer ServerRig::post(const std::string& target, const Json& body, const std::string& token) {
    return send(request_of("POST", target, token, body.dump()));
}

Party ServerRig::host(const Json& body, std::size_t people) {
    const Answer made = post("/api/v1/games", body);
    REQUIRE(made.refusal() == "201 ");
    Party party{made.json.at("code")};
    while (party.tokens.size() < people) {
        join(party);
    }
    return party;
}

std::size_t ServerRig::join(Party& party, const std::string& name) {
    const Answer seated = post(party.path("/seats"), {{"name", name}});
    REQUIRE(seated.refusal() == "201 ");
    const std::size_t seat = seated.json.at("seat");
    party.tokens[seat] = seated.json.at("token");
    return seat;
}

Json ServerRig::game(const Party& party) {
    const Answer answer = get(party.path());
    REQUIRE(answer.refusal() == "200 ");
    return answer.json;
}

Call ServerRig::begin_act(const Party& party, std::size_t seat, const std::string& deed, const Json& body) {
    return begin(request_of("POST", party.path('/' + deed), party.tokens.at(seat), body.dump()));
}

Answer ServerRig::act(const Party& party, std::size_t seat, const std::string& deed, const Json& body) {
    return post(party.path('/' + deed), body, party.tokens.at(seat));
}

Json ServerRig::must(const Party& party, std::size_t seat, const std::string& deed, const Json& body) {
    const Answer answer = act(party, seat, deed, body);
    INFO(deed << ' ' << body);
    REQUIRE(answer.refusal() == "200 ");
    return answer.json;
}

Json ServerRig::play(const Party& party, const Json& moves) {
    const Json before = game(party);
    return must(party, before.at("to_move"), "moves",
                {{"ply", before.at("moves").size()}, {moves.is_array() ? "moves" : "move", moves}});
}

Call ServerRig::wait(const Party& party, const std::string& query, const std::string& token) {
    Call call = begin(request_of("GET", party.path('?' + query), token));
    service->settle();
    return call;
}

} // namespace test
