#pragma once

#include "online/errand.hpp"

namespace online {

struct Guest {
    std::string name;
    std::string picture;
    std::string claim{}; ///< Asking again with the same one gives the same seat.
};

/// The few requests that lead into a game. After a failure it can go on from where it was.
class Entry {
public:
    /// What is done before the game is fetched, in this order.
    struct Plan {
        Ticket ticket;
        std::optional<std::string> new_game{}; ///< The body that starts one.
        bool is_rematch = false;
        std::optional<Guest> guest{};
    };

    enum class Failure { unreachable, busy, not_a_server, unknown_code, wrong_key, full, refused };

    /// `network` must outlive this.
    Entry(core::Network& network, Plan plan) : network_(&network), plan_(std::move(plan)) {}

    void advance(Seconds now);
    void try_again() { failure_.reset(); }

    const std::optional<Failure>& failure() const { return failure_; }
    /// Null until it has come. It is yet to be checked by the rules.
    const core::Json* game() const { return game_.get(); }
    const Ticket& ticket() const { return plan_.ticket; }

private:
    enum class Step { create, rematch, sit, find_seat, fetch };

    Step step() const;
    core::Network::Call call() const;
    void take(const core::Json& answer);
    Failure failure_of(int status) const;

    core::Network* network_;
    Plan plan_;
    std::optional<Errand> errand_;
    std::optional<Failure> failure_;
    std::shared_ptr<const core::Json> game_;
};

std::string new_game_body(std::string_view game, const core::Json& setup, bool aids);
std::string fresh_claim();
/// Whether this is one of our servers' answers to `api_url(server, "health")`.
bool is_our_server(const core::Network::Answer& answer);

} // namespace online
