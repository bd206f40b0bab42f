#include "support/test_server.hpp"

#include "online/entry.hpp"
#include "server/service.hpp"
#include "server/sqlite_archive.hpp"
#include "support/counting_jobs.hpp"
#include "support/temp_folder.hpp"

#include <nlohmann/json.hpp>

using core::Json;
using Call = core::Network::Call;

struct TestServer::Parts {
    TempFolder folder;
    CountingJobs jobs;
    server::Time now = std::chrono::sys_days(std::chrono::January / 2 / 2027);
    std::optional<server::SqliteArchive> archive;
    std::optional<server::Service> service;

    std::filesystem::path file() const { return folder.path() / server::database_name; }

    void stop() {
        service.reset();
        archive.reset();
    }

    void start() {
        // The games' own clocks run far ahead of this one.
        constexpr server::Rate plenty{1, 1e9};
        server::Limits limits{.requests = plenty, .new_games = plenty, .wrong_guesses = plenty};
        limits.all_requests = plenty;
        archive.emplace(file());
        service.emplace(server::Service::Surroundings{*archive, jobs, [this] { return now; },
                                                      [](const std::string& line) { throw std::logic_error(line); }},
                        limits);
    }
};

TestServer::TestServer() : parts_(std::make_unique<Parts>()) {
    parts_->start();
}

TestServer::~TestServer() = default;

std::shared_ptr<TestServer::Pending> TestServer::begin(const Call& call) {
    const auto pending = std::make_shared<Pending>();
    if (!call.url.starts_with(std::string(address) + "/")) {
        pending->answer.emplace();
        return pending;
    }
    pending->hold = parts_->service->handle({.method = call.body ? "POST" : "GET",
                                             .target = call.url.substr(std::string_view(address).size()),
                                             .authorization = call.token.empty() ? "" : "Bearer " + call.token,
                                             .body = call.body.value_or("")},
                                            [asker = std::weak_ptr(pending)](const http::Response& response) {
                                                if (const std::shared_ptr<Pending> waiting = asker.lock()) {
                                                    waiting->answer = {response.status, *response.body};
                                                }
                                            });
    settle();
    return pending;
}

void TestServer::settle() {
    parts_->service->settle();
}

void TestServer::pass(std::chrono::milliseconds time) {
    parts_->now += time;
    settle();
}

void TestServer::restart() {
    parts_->stop();
    parts_->start();
}

void TestServer::back_up() {
    server::back_up(parts_->file(), parts_->folder.path() / "copy");
}

void TestServer::restore() {
    parts_->stop();
    std::filesystem::rename(parts_->folder.path() / "copy", parts_->file());
    parts_->start();
}

online::Ticket TestServer::host(std::string_view game, const Json& setup, bool aids) {
    const Call call{.url = online::api_url(address, "games"), .body = online::new_game_body(game, setup, aids)};
    return {.server = address, .code = online::json_of(begin(call)->answer.value()).at("code")};
}

online::Ticket TestServer::sit(online::Ticket ticket, const std::string& name) {
    const Call call = online::game_call(ticket, "/seats", Json{{"name", name}, {"picture", "fox"}}.dump());
    const Json answer = online::json_of(begin(call)->answer.value());
    ticket.seat = answer.at("seat").get<std::size_t>();
    ticket.token = answer.at("token");
    return ticket;
}

Json TestServer::game(const online::Ticket& ticket) {
    return online::json_of(begin(online::game_call({ticket.server, ticket.code}, ""))->answer.value());
}

int TestServer::act(const online::Ticket& ticket, std::string_view deed, const std::string& body) {
    return begin(online::game_call(ticket, deed, body))->answer.value().status;
}

class TestNetwork::Wire : public Exchange {
public:
    Wire(TestNetwork& network, Call call) : network_(&network), call_(std::move(call)), fate_(network.fate(call_)) {
        if (fate_ != Fate::request_lost && fate_ != Fate::hangs) {
            pending_ = network.server_->begin(call_);
        }
        if (fate_ == Fate::repeated_late) {
            network.late_.push_back(call_);
        }
    }

    std::optional<Answer> take_answer() override {
        if (fate_ == Fate::hangs || generation_ != network_->generation_) {
            return std::nullopt;
        }
        if (fate_ == Fate::request_lost || fate_ == Fate::answer_lost) {
            return Answer();
        }
        network_->server_->settle();
        if (pending_->answer && network_->tamper) {
            network_->tamper(call_, *pending_->answer);
        }
        return pending_->answer;
    }

private:
    TestNetwork* network_;
    Call call_;
    Fate fate_;
    int generation_ = network_->generation_;
    std::shared_ptr<TestServer::Pending> pending_;
};

std::unique_ptr<core::Network::Exchange> TestNetwork::send(const Call& call) {
    calls.push_back(call);
    return std::make_unique<Wire>(*this, call);
}

void TestNetwork::deliver_late() {
    for (const Call& call : std::exchange(late_, {})) {
        server_->begin(call);
    }
}

void TestNetwork::be_unreliable(std::uint64_t seed) {
    fate = [random = core::Random(seed)](const Call& /*call*/) mutable {
        const std::uint64_t roll = random.below(20);
        return roll < 4 ? static_cast<Fate>(roll + 1) : Fate::arrives;
    };
}
