#pragma once

#include "crowd.hpp"
#include "server_process.hpp"

#include <list>

namespace load {

/// A server, and the crowds that are playing on it.
class Trial {
public:
    Trial(const std::filesystem::path& program, const std::filesystem::path& data);

    /// They open no more than `files` lines.
    void admit(std::span<const StoredGame> games, std::size_t files);
    void dismiss_last_crowd() { crowds_.pop_back(); }
    /// The tally goes on gaining the moves that arrive late.
    std::shared_ptr<Tally> play_for(std::chrono::seconds time);
    /// The same, with time afterwards for those moves.
    Tally measure(std::chrono::seconds time);

private:
    void count_waiting(const std::shared_ptr<Tally>& tally);

    ServerProcess server_;
    Exchange exchange_;
    std::size_t health_files_ = 1;
    Line health_;
    std::list<Crowd> crowds_;
};

} // namespace load
