#pragma once

#include "http/message.hpp"
#include "http/target.hpp"
#include "online/deed.hpp"
#include "server/allowance.hpp"
#include "server/games.hpp"
#include "server/gate.hpp"

#include <variant>

namespace server {

/// The request is to be answered when the game changes, or at this time.
struct Wait {
    std::string code;
    Time until;
};

/// The requests under /api/v1/games. docs/api.md describes them.
class GameRoutes {
public:
    /// All three must outlive this. A long game costs more of `requests`.
    GameRoutes(Games& games, Allowance& requests, Gate& gate, const Limits& limits);

    /// The target's path starts after "games". Throws `Refusal` and core::InputError.
    std::variant<http::Response, Wait> answer(const http::Request& request, const http::Target& target, Time now);
    void tidy(Time now) { reactions_.tidy(now); }

private:
    /// A request about a game that exists.
    struct Visit {
        const http::Request& request;
        Time now;
        HostedGame game;
        std::optional<std::size_t> seat;
    };

    Visit admit(const http::Request& request, const std::string& typed_code, Time now);
    http::Response create(const http::Request& request, Time now);
    std::variant<http::Response, Wait> look(Visit& visit, const http::Target& target) const;
    http::Response sit(Visit& visit);
    void act(Visit& visit, online::Deed::Kind deed);
    void rematch(Visit& visit);

    Games* games_;
    Allowance* requests_;
    Gate* gate_;
    Limits limits_;
    Allowance reactions_;
};

} // namespace server
