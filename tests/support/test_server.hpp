#pragma once

#include "core/json.hpp"
#include "core/network.hpp"
#include "core/random.hpp"
#include "online/ticket.hpp"

#include <chrono>
#include <functional>
#include <vector>

/// The real service, with its database in a temporary folder and a clock that only the test moves.
class TestServer {
public:
    static constexpr const char* address = "https://games.example.org";

    /// A request that may not have been answered yet.
    struct Pending {
        std::optional<core::Network::Answer> answer;
        std::shared_ptr<void> hold;
    };

    TestServer();
    ~TestServer();

    std::shared_ptr<Pending> begin(const core::Network::Call& call);
    void settle();
    void pass(std::chrono::milliseconds time);
    /// Requests that wait are left without an answer.
    void restart();
    void back_up();
    void restore();

    /// A game that nobody has joined, as a ticket to watch it.
    online::Ticket host(std::string_view game, const core::Json& setup, bool aids = false);
    online::Ticket sit(online::Ticket ticket, const std::string& name);
    core::Json game(const online::Ticket& ticket);
    /// The status of a seat's deed, such as "/resign".
    int act(const online::Ticket& ticket, std::string_view deed, const std::string& body = "{}");

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// One device's way to a `TestServer`. Any other address is unreachable.
class TestNetwork : public core::Network {
public:
    enum class Fate { arrives, request_lost, answer_lost, hangs, repeated_late };

    explicit TestNetwork(TestServer& server) : server_(&server) {}

    std::unique_ptr<Exchange> send(const Call& call) override;
    /// Whatever is under way gets no answer, and no error either.
    void kill_connections() { ++generation_; }
    /// The copies that were `repeated_late` arrive now.
    void deliver_late();
    /// A fifth of all requests meet with some mishap.
    void be_unreliable(std::uint64_t seed);

    std::function<Fate(const Call&)> fate = [](const Call& /*call*/) { return Fate::arrives; };
    std::function<void(const Call&, Answer&)> tamper;
    std::vector<Call> calls;

private:
    class Wire;

    TestServer* server_;
    int generation_ = 0;
    std::vector<Call> late_;
};

inline std::function<TestNetwork::Fate(const core::Network::Call&)> always(TestNetwork::Fate fate) {
    return [fate](const core::Network::Call& /*call*/) { return fate; };
}

/// For the requests whose address ends so. The others arrive.
inline std::function<TestNetwork::Fate(const core::Network::Call&)> only(std::string ending, TestNetwork::Fate fate) {
    return [ending = std::move(ending), fate](const core::Network::Call& call) {
        return call.url.ends_with(ending) ? fate : TestNetwork::Fate::arrives;
    };
}
