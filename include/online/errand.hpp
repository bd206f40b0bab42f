#pragma once

#include "core/network.hpp"
#include "online/ticket.hpp"

namespace online {

using Seconds = double;

/// One request, made again and again, with longer pauses, while no answer comes or the server is busy.
class Errand {
public:
    static constexpr Seconds usual_patience = 8;

    /// `network` must outlive this. It first goes out at `start`.
    Errand(core::Network& network, core::Network::Call call, Seconds start, Seconds patience = usual_patience)
        : network_(&network), call_(std::move(call)), patience_(patience), due_(start) {}

    /// The answer, once. One that is only trouble is kept in `setback`.
    std::optional<core::Network::Answer> advance(Seconds now);
    /// The next try is made at once.
    void hurry() { due_ = 0; }

    int failures() const { return failures_; }
    /// The status of the last try that failed.
    int setback() const { return setback_; }

private:
    core::Network* network_;
    core::Network::Call call_;
    Seconds patience_;
    Seconds due_; ///< For the next try.
    Seconds gives_up_at_ = 0;
    std::unique_ptr<core::Network::Exchange> exchange_;
    int failures_ = 0;
    int setback_ = 0;
};

Seconds pause_after(int failures);
std::string api_url(std::string_view server, std::string_view path);
/// `rest` is such as "/moves" or "?wait=5".
core::Network::Call game_call(const Ticket& ticket, std::string_view rest, std::optional<std::string> body = {});
/// Throws core::InputError.
core::Json json_of(const core::Network::Answer& answer);

} // namespace online
