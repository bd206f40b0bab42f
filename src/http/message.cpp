#include "http/message.hpp"

#include <nlohmann/json.hpp>

namespace http {

Response refusal(int status, const std::string& cause) {
    const nlohmann::json body{{"error", cause}};
    Response response{status, std::make_shared<const std::string>(
                                  body.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n')};
    if (status == 429 || status == 503) {
        response.headers.emplace_back("Retry-After", "2");
    } else if (status == 401) {
        response.headers.emplace_back("WWW-Authenticate", "Bearer");
    }
    return response;
}

} // namespace http
