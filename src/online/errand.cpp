#include "online/errand.hpp"

#include "core/fields.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace online {

std::optional<core::Network::Answer> Errand::advance(Seconds now) {
    if (!exchange_) {
        if (now < due_) {
            return std::nullopt;
        }
        exchange_ = network_->send(call_);
        gives_up_at_ = now + patience_;
    }
    std::optional<core::Network::Answer> answer = exchange_->take_answer();
    if (!answer && now < gives_up_at_) {
        return std::nullopt;
    }
    exchange_.reset();
    const int status = answer ? answer->status : 0;
    if (status != 0 && status != 408 && status != 429 && status < 500) {
        return answer;
    }
    setback_ = status;
    due_ = now + pause_after(++failures_);
    return std::nullopt;
}

Seconds pause_after(int failures) {
    constexpr Seconds longest = 5;
    return std::min(longest, std::ldexp(0.25, std::min(failures, 8)));
}

std::string api_url(std::string_view server, std::string_view path) {
    return fmt::format("{}/api/v1/{}", server, path);
}

core::Network::Call game_call(const Ticket& ticket, std::string_view rest, std::optional<std::string> body) {
    return {api_url(ticket.server, fmt::format("games/{}{}", ticket.code, rest)), ticket.token, std::move(body)};
}

core::Json json_of(const core::Network::Answer& answer) {
    return core::read_object(core::parse_json(answer.body, core::max_answer_bytes),
                             tr("what a fault is in", "the answer"));
}

} // namespace online
