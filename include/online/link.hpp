#pragma once

#include "online/deed.hpp"
#include "online/errand.hpp"

#include <deque>
#include <functional>

namespace online {

enum class Health {
    fine,
    lost,   ///< No answer comes.
    gone,   ///< The server does not know the game, or the seat.
    garbled ///< What it sends is not a game, or is against the rules.
};

/// The connection to one game. It sends deeds in their order, listens for news, and never stops trying.
class Link {
public:
    /// What the link asks of whoever keeps the game.
    struct Keeper {
        /// Takes the game as the server has it, and returns the revision that is now known. An older one is not just
        /// late if it `is_latest`. Throws core::InputError.
        std::function<std::uint64_t(const core::Json& game, bool is_latest)> take;
        /// The moves that the server does not have yet. They go before any other deed.
        std::function<std::optional<Deed>()> unsent;
        std::function<void(const Deed&)> refused;
    };

    /// `network` must outlive this.
    Link(core::Network& network, Ticket ticket) : network_(&network), ticket_(std::move(ticket)) {}

    void post(Deed deed);
    void advance(Seconds now, const Keeper& keeper);
    /// The device may have slept, and its connections died unnoticed.
    void revive();

    Health health() const { return health_; }
    bool is_posting(Deed::Kind kind) const;
    /// It has heard from the server, or failed to, and has nothing left to send.
    bool is_idle() const { return has_tried_ && !sending_ && deeds_.empty(); }

private:
    struct Sending {
        Deed deed;
        Errand errand;
        Seconds since = 0;
    };

    void listen(Seconds now, const Keeper& keeper);
    void send(Seconds now, const Keeper& keeper);
    /// False if the game could not be read.
    bool deliver(const core::Network::Answer& answer, bool is_latest, const Keeper& keeper);

    core::Network* network_;
    Ticket ticket_;
    std::deque<Deed> deeds_;
    std::optional<Sending> sending_;
    std::optional<Errand> listening_;
    std::optional<std::uint64_t> revision_; ///< None unless the last look succeeded, so that the next does not wait.
    bool is_overtaken_ = false;             ///< A deed's answer has come since that look began.
    bool has_tried_ = false;
    int failed_looks_ = 0;
    Seconds asked_at_ = 0;
    Seconds next_look_ = 0;
    Seconds next_send_ = 0;
    Health verdict_ = Health::fine; ///< On the last answer.
    Health health_ = Health::fine;
};

} // namespace online
