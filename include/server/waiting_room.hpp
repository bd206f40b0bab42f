#pragma once

#include "http/message.hpp"
#include "server/limits.hpp"

#include <map>
#include <unordered_map>

namespace server {

/// The requests that wait for a game to change.
class WaitingRoom {
public:
    explicit WaitingRoom(const Limits& limits) : most_(limits.waiting), most_an_address_(limits.waiting_an_address) {}

    /// Throws `Refusal` if there is no room.
    http::Hold add(const std::string& code, const std::string& address, Time until, http::Reply reply);
    std::vector<http::Reply> take_all_of(const std::string& code);
    /// Those whose time is up, with their games' codes.
    std::vector<std::pair<std::string, http::Reply>> take_due(Time now);
    std::size_t size() const { return state_->waiters.size(); }

private:
    using Key = std::pair<Time, std::uint64_t>;

    struct Waiter {
        std::string code;
        std::string address;
        http::Reply reply;
    };

    /// Shared, since a hold may outlive the room.
    struct State {
        std::map<Key, Waiter> waiters;
        std::multimap<std::string, Key> by_code;
        std::unordered_map<std::string, std::size_t> by_address;

        /// Empty if it has gone already.
        http::Reply take(Key key);
    };

    std::size_t most_;
    std::size_t most_an_address_;
    std::uint64_t count_ = 0;
    std::shared_ptr<State> state_ = std::make_shared<State>();
};

} // namespace server
