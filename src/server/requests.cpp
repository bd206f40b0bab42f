#include "server/requests.hpp"

#include "core/fields.hpp"
#include "core/person.hpp"
#include "core/text.hpp"
#include "server/refusal.hpp"
#include "server/secrets.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace server {

using core::Json;

Json body_of(const http::Request& request) {
    try {
        return request.body.empty() ? Json::object()
                                    : core::read_object(core::parse_json(request.body), verbatim("it"));
    } catch (const core::InputError& error) {
        throw Refusal(400, fmt::format("the body is malformed: {}", error.what()));
    }
}

std::string token_in(const http::Request& request) {
    constexpr std::string_view scheme = "bearer ";
    const std::string header = core::lower_case(request.authorization);
    return header.starts_with(scheme) ? std::string(core::trimmed(header.substr(scheme.size()))) : "";
}

void require_method(const http::Request& request, std::string_view method) {
    if (request.method != method) {
        throw Refusal(405, fmt::format("this takes {}", method));
    }
}

const Json* find_in(const Json& body, std::string_view key) {
    return core::find_field(body, key, verbatim("the body"));
}

const Json& required(const Json& body, std::string_view key) {
    return core::field(body, key, verbatim("the body"));
}

std::optional<std::size_t> optional_count(const Json& body, std::string_view key) {
    const Json* value = find_in(body, key);
    return value == nullptr ? std::nullopt : std::optional(core::read_count(*value, core::quoted_key(key)));
}

std::size_t required_count(const Json& body, std::string_view key, std::size_t most) {
    return core::read_count(required(body, key), core::quoted_key(key), most);
}

std::string nickname_in(const Json& body) {
    const std::string typed = core::read_text(required(body, "name"), core::quoted_key("name"));
    return by_the_rules([&typed] { return core::required_name(typed); });
}

std::string picture_in(const Json& body) {
    return core::known_picture(core::text_or(body, "picture", ""));
}

std::string claim_in(const Json& body) {
    constexpr std::size_t shortest = 16;
    std::string claim = core::text_or(body, "claim", fresh_claim());
    if (claim.size() < shortest) {
        throw Refusal(400, fmt::format("\"claim\" needs at least {} random characters", shortest));
    }
    return claim;
}

} // namespace server
