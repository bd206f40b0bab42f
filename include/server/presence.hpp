#pragma once

#include "online/ticket.hpp"
#include "server/limits.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace server {

/// Who has been heard from lately. It is never stored, so after a start everyone has the usual time to come back.
class Presence {
public:
    Presence(Time start, std::chrono::seconds patience) : start_(start), patience_(patience) {}

    /// True if they were away.
    bool see(const std::string& code, std::size_t seat, Time now) {
        const bool was_away = is_away(code, seat, now);
        seen_[code].at(seat) = now;
        return was_away;
    }

    bool is_away(const std::string& code, std::size_t seat, Time now) const {
        const auto found = seen_.find(code);
        return now - std::max(start_, found == seen_.end() ? start_ : found->second.at(seat)) >= patience_;
    }

    void tidy(Time now) {
        std::erase_if(seen_, [&](const auto& game) { return now - std::ranges::max(game.second) >= patience_; });
    }

private:
    Time start_;
    std::chrono::seconds patience_;
    std::unordered_map<std::string, std::array<Time, online::max_seats>> seen_;
};

} // namespace server
