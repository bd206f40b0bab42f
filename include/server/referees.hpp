#pragma once

#include "server/referee.hpp"

#include <list>
#include <unordered_map>

namespace server {

/// The games that were last played in, kept replayed, up to so many moves in all.
class Referees {
public:
    explicit Referees(std::size_t most_moves) : most_weight_(most_moves) {}

    /// In step with the game's moves, and good until the next call. Moves that are played on it must be stored, or
    /// else rewound.
    Referee& of(const HostedGame& game);
    void clear();

private:
    struct Entry {
        std::string code;
        std::uint64_t take_backs = 0;
        std::size_t weight = 0;
        std::unique_ptr<Referee> referee;
    };

    Entry take_out(std::list<Entry>::iterator place);

    std::size_t most_weight_;
    std::size_t weight_ = 0;
    std::list<Entry> entries_; ///< The latest first.
    std::unordered_map<std::string, std::list<Entry>::iterator> by_code_;
};

} // namespace server
