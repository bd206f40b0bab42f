#include "server/gate.hpp"

#include "server/refusal.hpp"

#include <fmt/format.h>

namespace server {

void Gate::admit(const http::Request& request, Key key, std::string_view thing, Time now) {
    if (key == Key::token) {
        return;
    }
    // A right guess must look like a wrong one, but one pupil's guessing must not stop the games of the others.
    if (!wrong_guesses_.has_any(request.address, now)) {
        throw Refusal(429, "this address has tried too many wrong codes; wait a little");
    }
    if (key == Key::no_such_code || !request.authorization.empty()) {
        wrong_guesses_.spend(request.address, now);
        throw key == Key::no_such_code ? Refusal(404, fmt::format("no {} has that code", thing))
                                       : Refusal(401, fmt::format("that token is not one of this {}'s", thing));
    }
}

void Gate::spend_new_games(const std::string& address, Time now, std::size_t count) {
    if (!new_games_.has_any(address, now)) {
        throw Refusal(429, "this address has started too many games; wait a little");
    }
    new_games_.spend(address, now, static_cast<double>(count));
}

void Gate::tidy(Time now) {
    new_games_.tidy(now);
    wrong_guesses_.tidy(now);
}

} // namespace server
