#include "server/service.hpp"

#include "server/refusal.hpp"
#include "server/requests.hpp"

#include <nlohmann/json.hpp>

namespace server {
namespace {

constexpr std::chrono::seconds between_tidyings{10};
/// For so long after the storage has failed, the health check fails, and the log says no more of it.
constexpr std::chrono::seconds convalescence{10};

http::Response storage_failure() {
    return http::refusal(503, "the server cannot store games just now; try again soon");
}

/// What a browser asks before it sends a token to another host.
http::Response permission() {
    return {.status = 204,
            .headers = {{"Access-Control-Allow-Methods", "GET, POST"},
                        {"Access-Control-Allow-Headers", "Authorization, Content-Type"},
                        {"Access-Control-Max-Age", "86400"}}};
}

} // namespace

Service::Service(Surroundings surroundings, const Limits& limits, http::Site site)
    : world_(std::move(surroundings)), site_(std::move(site)), requests_(limits.requests),
      all_requests_(limits.all_requests), pages_(limits.pages), gate_(limits),
      games_(world_.archive, world_.jobs, limits, world_.clock()), routes_(games_, requests_, gate_, limits),
      classes_(world_.archive, games_, limits), class_routes_(classes_, games_, gate_), waiting_(limits) {}

http::Hold Service::handle(const http::Request& request, http::Reply reply) {
    http::Hold hold;
    if (std::optional<http::Response> refusal = attempt([&] { hold = route(request, reply, world_.clock()); })) {
        held_.emplace_back(std::move(reply), std::move(*refusal));
    }
    return hold;
}

http::Hold Service::route(const http::Request& request, const http::Reply& reply, Time now) {
    http::Target target = http::parse_target(request.target);
    std::vector<std::string>& path = target.path;
    const bool is_api = !path.empty() && path.front() == "api";
    if (!(is_api ? requests_ : pages_).take(request.address, now)) {
        throw Refusal(429, "this address has sent too many requests; wait a little");
    }
    if (path.empty()) {
        throw Refusal(400, "the request names no path");
    }
    if (!is_api) {
        reply(request.method == "GET" ? site_.answer(target) : http::refusal(405, "a page takes GET"));
        return nullptr;
    }
    if (path.back().empty()) {
        path.pop_back();
    }
    const std::string subject = path.size() > 2 && path[1] == "v1" ? path[2] : "";
    if (request.method == "OPTIONS") {
        reply(permission());
        return nullptr;
    }
    if (subject == "health" && path.size() == 3) {
        reply(request.method == "GET" ? health() : http::refusal(405, "this takes GET"));
        return nullptr;
    }
    if (subject != "games" && subject != "classes") {
        throw Refusal(404, "there is no such request");
    }
    if (!all_requests_.take("", now)) {
        throw Refusal(503, "the server is busy; try again soon");
    }
    path.erase(path.begin(), path.begin() + 3);
    if (subject == "classes") {
        held_.emplace_back(reply, class_routes_.answer(request, target, now));
        return nullptr;
    }
    std::variant<http::Response, Wait> outcome = routes_.answer(request, target, now);
    if (const Wait* wait = std::get_if<Wait>(&outcome)) {
        // It has seen any change that is yet to be told, which must not end its wait.
        if (games_.take_change_of(wait->code)) {
            answer_with_game(wait->code, waiting_.take_all_of(wait->code), now);
        }
        return waiting_.add(wait->code, request.address, wait->until, reply);
    }
    held_.emplace_back(reply, std::get<http::Response>(std::move(outcome)));
    return nullptr;
}

http::Response Service::health() const {
    if (failed_at_ && world_.clock() < *failed_at_ + convalescence) {
        return storage_failure();
    }
    const core::Json json{{"status", "ok"},
                          {"service", "drnim-server"},
                          {"version", DRNIM_VERSION},
                          {"games", world_.archive.count()},
                          {"waiting", waiting_.size()}};
    return http::json_answer(200, json);
}

void Service::settle() {
    const Time now = world_.clock();
    attempt([&] { games_.advance_computers(now); });
    attempt([&] { tidy(now); });
    for (const std::string& code : games_.take_changed()) {
        answer_with_game(code, waiting_.take_all_of(code), now);
    }
    for (auto& [code, reply] : waiting_.take_due(now)) {
        answer_with_game(code, {std::move(reply)}, now);
    }
    attempt([&] { world_.archive.commit(); });
    for (auto& [reply, response] : std::exchange(held_, {})) {
        reply(std::move(response));
    }
}

void Service::close() {
    settle();
    for (const auto& [code, reply] : waiting_.take_due(Time::max())) {
        reply(http::refusal(503, "the server is stopping; try again soon"));
    }
}

std::optional<http::Response> Service::attempt(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Refusal& refusal) {
        return http::refusal(refusal.status(), refusal.what());
    } catch (const core::InputError& error) {
        return http::refusal(400, error.what());
    } catch (const std::exception& error) {
        // What has been half done goes, and with it all that the held answers tell of.
        const Time now = world_.clock();
        failed_at_ = now;
        if (now >= next_complaint_) {
            next_complaint_ = now + convalescence;
            world_.log(error.what());
        }
        world_.archive.roll_back();
        games_.forget();
        for (auto& [reply, response] : held_) {
            response = storage_failure();
        }
        return storage_failure();
    }
}

void Service::answer_with_game(const std::string& code, std::vector<http::Reply> replies, Time now) {
    if (replies.empty()) {
        return;
    }
    http::Response response = http::refusal(404, "no game has that code");
    const std::optional<http::Response> failure = attempt([&] {
        if (std::optional<HostedGame> game = games_.find(code)) {
            response = http::json_response(200, games_.show(std::move(*game), now));
        }
    });
    for (http::Reply& reply : replies) {
        held_.emplace_back(std::move(reply), failure.value_or(response));
    }
}

void Service::tidy(Time now) {
    if (now < next_tidying_) {
        return;
    }
    next_tidying_ = now + between_tidyings;
    if (classes_.tidy(now) || games_.tidy(now)) {
        next_tidying_ = now;
        return;
    }
    requests_.tidy(now);
    pages_.tidy(now);
    gate_.tidy(now);
    routes_.tidy(now);
}

} // namespace server
