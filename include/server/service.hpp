#pragma once

#include "http/site.hpp"
#include "server/class_routes.hpp"
#include "server/game_routes.hpp"
#include "server/waiting_room.hpp"

namespace server {

/// The whole server but its sockets. No answer about a game leaves before all that it tells of is on disk: answers are
/// held until `settle`, which syncs once for all of them.
class Service final : public http::Handler {
public:
    struct Surroundings {
        Archive& archive;
        core::Jobs& jobs;
        std::function<Time()> clock;
        /// Told of failures. It is never given a token, a name or an address.
        std::function<void(const std::string&)> log;
    };

    Service(Surroundings surroundings, const Limits& limits, http::Site site = {});

    http::Hold handle(const http::Request& request, http::Reply reply) override;
    void settle() override;
    void close() override;

private:
    http::Hold route(const http::Request& request, const http::Reply& reply, Time now);
    http::Response health() const;
    /// Runs `work`, and returns the refusal that stands for whatever it throws.
    std::optional<http::Response> attempt(const std::function<void()>& work);
    void answer_with_game(const std::string& code, std::vector<http::Reply> replies, Time now);
    void tidy(Time now);

    Surroundings world_;
    http::Site site_;
    Allowance requests_;
    Allowance all_requests_;
    Allowance pages_;
    Gate gate_;
    Games games_;
    GameRoutes routes_;
    Classes classes_;
    ClassRoutes class_routes_;
    WaitingRoom waiting_;
    std::vector<std::pair<http::Reply, http::Response>> held_;
    Time next_tidying_;
    Time next_complaint_;
    std::optional<Time> failed_at_; ///< When the archive last did.
};

} // namespace server
