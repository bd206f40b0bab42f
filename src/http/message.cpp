#include "http/message.hpp"

#include <nlohmann/json.hpp>

namespace http {

Response json_response(int status, std::string text) {
    return {status, std::make_shared<const std::string>(std::move(text))};
}

Response json_answer(int status, const core::Json& json) {
    return json_response(status, core::json_text(json) + '\n');
}

Response refusal(int status, const std::string& cause) {
    Response response = json_answer(status, {{"error", cause}});
    if (status == 429 || status == 503) {
        response.headers.emplace_back("Retry-After", "2");
        response.headers.emplace_back("Access-Control-Expose-Headers", "Retry-After");
    } else if (status == 401) {
        response.headers.emplace_back("WWW-Authenticate", "Bearer");
    }
    return response;
}

} // namespace http
