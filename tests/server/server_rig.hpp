#pragma once

#include "server/failing_archive.hpp"
#include "server/service.hpp"
#include "support/catch.hpp"
#include "support/counting_jobs.hpp"
#include "support/temp_folder.hpp"

#include <nlohmann/json.hpp>

namespace test {

using core::Json;
using namespace std::chrono_literals;

struct Answer {
    int status = 0; ///< 0 until it has come.
    Json json{};
    std::map<std::string, std::string> headers{};

    /// "409 the game is over".
    std::string refusal() const { return std::to_string(status) + ' ' + json.value("error", ""); }
};

/// A request that may not have been answered yet.
struct Call {
    std::shared_ptr<Answer> answer;
    http::Hold hold;

    const Answer* operator->() const { return answer.get(); }
};

/// A game, with the tokens of those who sit in it.
struct Party {
    std::string code;
    std::map<std::size_t, std::string> tokens{}; ///< By seat.

    std::string path(const std::string& rest = "") const { return "/api/v1/games/" + code + rest; }
};

/// The service with a real database and a clock that only the test moves.
class ServerRig {
public:
    explicit ServerRig(const server::Limits& limits = {});

    /// As after a kill: what was not committed is lost. `meanwhile` runs while the database is closed.
    void restart(const std::function<void()>& meanwhile = nullptr);
    void pass(std::chrono::milliseconds time);
    std::filesystem::path database() const { return folder_.path() / server::database_name; }
    /// Of the database and of the files that SQLite keeps beside it.
    std::string stored_bytes() const;

    /// The service is left to settle later.
    Call begin(http::Request request);
    Answer send(const http::Request& request);
    Answer get(const std::string& target, const std::string& token = "");
    Answer post(const std::string& target, const Json& body = Json::object(), const std::string& token = "");

    /// A new game, in which so many people take seats.
    Party host(const Json& body, std::size_t people = 2);
    std::size_t join(Party& party, const std::string& name = "Ann");
    Json game(const Party& party);
    Call begin_act(const Party& party, std::size_t seat, const std::string& deed, const Json& body);
    Answer act(const Party& party, std::size_t seat, const std::string& deed, const Json& body = Json::object());
    /// A deed that must succeed, and the game after it.
    Json must(const Party& party, std::size_t seat, const std::string& deed, const Json& body = Json::object());
    /// The seat to move plays these.
    Json play(const Party& party, const Json& moves);
    Call wait(const Party& party, const std::string& query, const std::string& token = "");

    server::Time now = std::chrono::sys_days(std::chrono::January / 2 / 2027);
    std::string address = "192.0.2.1";
    CountingJobs jobs;
    std::string log;
    std::string answers; ///< Every body that has been sent.

private:
    server::Limits limits_;
    TempFolder folder_;

public:
    std::optional<FailingArchive> archive;
    std::optional<server::Service> service;
};

} // namespace test
