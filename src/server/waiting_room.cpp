#include "server/waiting_room.hpp"

#include "server/refusal.hpp"

#include <algorithm>

namespace server {

http::Hold WaitingRoom::add(const std::string& code, const std::string& address, Time until, http::Reply reply) {
    const auto own = state_->by_address.find(address);
    if (own != state_->by_address.end() && own->second >= most_an_address_) {
        throw Refusal(429, "too many requests from this address are waiting");
    }
    if (size() >= most_) {
        throw Refusal(503, "too many players are waiting; try again soon");
    }
    const Key key{until, ++count_};
    state_->waiters[key] = {code, address, std::move(reply)};
    state_->by_code.emplace(code, key);
    ++state_->by_address[address];
    return {state_.get(), [room = std::weak_ptr(state_), key](void* /*unowned*/) {
                if (const std::shared_ptr<State> state = room.lock()) {
                    state->take(key);
                }
            }};
}

std::vector<http::Reply> WaitingRoom::take_all_of(const std::string& code) {
    std::vector<http::Reply> replies;
    for (auto found = state_->by_code.lower_bound(code); found != state_->by_code.end() && found->first == code;
         found = state_->by_code.lower_bound(code)) {
        replies.push_back(state_->take(found->second));
    }
    return replies;
}

std::vector<std::pair<std::string, http::Reply>> WaitingRoom::take_due(Time now) {
    std::vector<std::pair<std::string, http::Reply>> due;
    while (size() > 0 && state_->waiters.begin()->first.first <= now) {
        std::string code = state_->waiters.begin()->second.code;
        due.emplace_back(std::move(code), state_->take(state_->waiters.begin()->first));
    }
    return due;
}

http::Reply WaitingRoom::State::take(Key key) {
    auto node = waiters.extract(key);
    if (node.empty()) {
        return nullptr;
    }
    Waiter& waiter = node.mapped();
    const auto [first, end] = by_code.equal_range(waiter.code);
    by_code.erase(std::find_if(first, end, [key](const auto& entry) { return entry.second == key; }));
    if (--by_address[waiter.address] == 0) {
        by_address.erase(waiter.address);
    }
    return std::move(waiter.reply);
}

} // namespace server
