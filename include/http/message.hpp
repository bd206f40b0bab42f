#pragma once

#include "core/json.hpp"

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace http {

struct Request {
    std::string method;
    std::string target; ///< The path and the query, as they were sent.
    std::string authorization{};
    std::string body{};
    std::string address{}; ///< Whom limits are counted against: an IPv4 address, or an IPv6 network.
};

struct Response {
    int status = 200;
    std::shared_ptr<const std::string> body{}; ///< Many who wait are sent the same.
    std::string type = "application/json";
    std::vector<std::pair<std::string, std::string>> headers{};
};

/// Of text that is JSON already.
Response json_response(int status, std::string text);
Response json_answer(int status, const core::Json& json);
/// `{"error": cause}`.
Response refusal(int status, const std::string& cause);

/// Called once, now or later. It must not call back into whoever calls it.
using Reply = std::function<void(Response)>;
/// A request that waits for news is given up once this is let go.
using Hold = std::shared_ptr<void>;

/// What answers requests.
class Handler {
public:
    virtual ~Handler() = default;
    /// Null unless the request waits for news.
    virtual Hold handle(const Request& request, Reply reply) = 0;
    /// Called when the requests that came together have been handled, and every few milliseconds.
    virtual void settle() = 0;
    /// Answers every request that waits, since the server is stopping.
    virtual void close() = 0;
};

} // namespace http
