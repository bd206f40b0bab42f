#include "school/query.hpp"

#include "core/error.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace school {
namespace {

constexpr std::string_view class_key = "class";

Failure failure_of(int status, const core::Json& answer) {
    if (!answer.contains("error")) {
        return Failure::not_a_server;
    }
    switch (status) {
    case 401: return Failure::wrong_token;
    case 403: return Failure::full;
    case 404: return Failure::no_class;
    case 409: return Failure::name_taken;
    default: return Failure::refused;
    }
}

} // namespace

Query::Query(core::Network& network, const online::Ticket& ticket, std::string_view rest,
             std::optional<std::string> body)
    : errand_(network,
              {online::api_url(ticket.server,
                               ticket.code.empty() ? "classes" : fmt::format("classes/{}{}", ticket.code, rest)),
               ticket.token, std::move(body)},
              0) {}

std::optional<Query::End> Query::advance(Seconds now, const Taker& take) {
    constexpr int most_tries = 2;
    const std::optional<core::Network::Answer> answer = errand_.advance(now);
    if (!answer) {
        const bool is_busy = errand_.setback() == 429 || errand_.setback() == 503;
        return errand_.failures() < most_tries ? std::nullopt
                                               : std::optional(End{is_busy ? Failure::busy : Failure::unreachable});
    }
    try {
        const core::Json json = online::json_of(*answer);
        if (answer->status != 200 && answer->status != 201) {
            return End{failure_of(answer->status, json)};
        }
        take(json);
        return End{};
    } catch (const core::InputError&) {
        return End{Failure::not_a_server};
    }
}

online::Ticket read_class_link(std::string_view text) {
    return online::read_invitation(text, class_key);
}

std::string class_link(const online::Ticket& ticket) {
    return online::seat_link("drnim", ticket, class_key);
}

} // namespace school
