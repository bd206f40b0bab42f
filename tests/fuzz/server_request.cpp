#include "../support/counting_jobs.hpp"
#include "fuzz.hpp"
#include "server/service.hpp"
#include "server/sqlite_archive.hpp"

#include <nlohmann/json.hpp>

#include <map>
#include <sstream>

// Each line is a request: METHOD TARGET AUTHORIZATION BODY. tests/samples/server/requests has examples.
// In a target, NIM and SWAMP stand for the codes of two games. An authorization of 0 or 1 is that seat's token.
// CLASS stands for a class, whose teacher is 0 and whose pupils are 1 and 2.

namespace {

using core::Json;

class FuzzedServer {
public:
    FuzzedServer() {
        host("NIM", R"({"game":"nim","setup":{"piles":[1,2,3],"opponent":"human"}})", 2);
        host("SWAMP", R"({"game":"swamp","setup":{"seed":1,"seats":["human","human","human"]}})", 2);
        open_class();
    }

    void send_line(const std::string& line) {
        http::Request request;
        std::istringstream words(line);
        words >> request.method >> request.target >> request.authorization >> std::ws;
        std::getline(words, request.body);
        for (const auto& [name, code] : codes_) {
            if (const std::size_t place = request.target.find(name); place != std::string::npos) {
                request.target.replace(place, name.size(), code);
                if (const auto token = tokens_.find(name + request.authorization); token != tokens_.end()) {
                    request.authorization = "Bearer " + token->second;
                }
            }
        }
        if (request.authorization == "-") {
            request.authorization.clear();
        }
        send(request);
    }

    /// No request may leave a game that cannot be shown.
    void check_games() {
        for (const char* name : {"NIM", "SWAMP"}) {
            online::read_sheet(send({.method = "GET", .target = "/api/v1/games/" + codes_.at(name)}));
        }
    }

private:
    void host(const std::string& name, const std::string& body, int people) {
        const std::string code = send({.method = "POST", .target = "/api/v1/games", .body = body}).at("code");
        codes_[name] = code;
        for (int seat = 0; seat < people; ++seat) {
            tokens_[name + std::to_string(seat)] =
                send({.method = "POST", .target = "/api/v1/games/" + code + "/seats", .body = R"({"name":"Ann"})"})
                    .at("token");
        }
    }

    void open_class() {
        const Json made = send({.method = "POST", .target = "/api/v1/classes", .body = R"({"assignment":"level 1"})"});
        codes_["CLASS"] = made.at("code");
        tokens_["CLASS0"] = made.at("token");
        for (const std::string pupil : {"1", "2"}) {
            tokens_["CLASS" + pupil] = send({.method = "POST",
                                             .target = "/api/v1/classes/" + codes_["CLASS"] + "/pupils",
                                             .body = Json{{"name", pupil}}.dump()})
                                           .at("token");
        }
    }

    Json send(const http::Request& request) {
        std::optional<http::Response> answer;
        const http::Hold hold = service_.handle(request, [&answer](http::Response response) {
            require(!answer);
            answer = std::move(response);
        });
        // A wait ends, and after a few requests a silent player is away.
        now_ += server::Limits().longest_wait;
        service_.settle();
        require(answer && answer->status < 500);
        const Json json = answer->status == 204 ? Json() : Json::parse(*answer->body);
        require(answer->status < 400 || (json.size() == 1 && json.at("error").is_string()));
        return json;
    }

    server::SqliteArchive archive_{":memory:"};
    CountingJobs jobs_;
    server::Time now_{std::chrono::days(20'000)};
    server::Service service_{{archive_, jobs_, [this] { return now_; }, [](const std::string&) { require(false); }},
                             {}};
    std::map<std::string, std::string> codes_;
    std::map<std::string, std::string> tokens_;
};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    constexpr int most_requests = 12;
    FuzzedServer server;
    std::istringstream lines(std::string(data, size));
    std::string line;
    for (int count = 0; count < most_requests && std::getline(lines, line); ++count) {
        server.send_line(line);
    }
    server.check_games();
    return 0;
}
