#pragma once

#include "online/sheet.hpp"
#include "server/secrets.hpp"

namespace server {

struct PlayedMove {
    std::size_t seat = 0;
    std::string json;
};

/// All that is stored of a game. It can be shown without being replayed.
struct HostedGame {
    std::string code;
    std::string kind;  ///< "nim" or "swamp".
    std::string setup; ///< As JSON.
    online::Sheet sheet{};
    std::vector<Lock> locks{}; ///< By seat.
    std::vector<PlayedMove> moves{};
    std::optional<std::size_t> to_move{}; ///< None once it is over.
    std::vector<std::size_t> winners{};

    /// None for a token that is not one of its own.
    std::optional<std::size_t> seat_of(std::string_view token) const;
    bool has_been_joined() const;
    /// Whether the server is to move: for a computer, or for someone who has resigned.
    bool awaits_server() const;
};

/// The game as the API gives it.
std::string public_json(const HostedGame& game);

/// All but its code, kind, setup and moves, which are stored apart.
std::string stored_state(const HostedGame& game);
void read_stored_state(const std::string& text, HostedGame& game);

} // namespace server
