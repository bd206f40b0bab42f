#pragma once

#include "core/json.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The way to a distant game. The readers throw core::InputError, naming the cause.

namespace online {

inline constexpr std::size_t max_address_bytes = 200;
inline constexpr std::size_t max_invitation_bytes = 1000;
inline constexpr std::size_t token_length = 32;
inline constexpr std::size_t max_seats = 8;
/// What a link calls the code of a game.
inline constexpr std::string_view game_key = "join";

struct Ticket {
    std::string server; ///< "https://example.org/games", with no slash at its end. Empty if it is not known yet.
    std::string code;
    std::string token{}; ///< Empty for a watcher.
    std::optional<std::size_t> seat{};

    bool operator==(const Ticket&) const = default;
};

/// From what a person types or pastes: "example.org", "192.168.1.7:8643", or the address of one of its pages.
/// With no scheme, a number, a port or a local name means HTTP, and any other HTTPS.
/// The likeliest comes first, since a server may itself stand in a folder that is named like a game.
std::vector<std::string> server_addresses(std::string_view typed);
/// Whether no other machine could reach it.
bool is_loopback(std::string_view server);
/// Without its scheme.
std::string_view short_address(std::string_view server);

/// A code, or a link that may stand in a whole message.
Ticket read_invitation(std::string_view text, std::string_view key = game_key);
/// To the game's page on the server, which the desktop reads too. The fragment is never sent to a host.
std::string invitation_link(std::string_view program, const Ticket& ticket, std::string_view key = game_key);
/// The same with any token, which carries the seat to another device.
std::string seat_link(std::string_view program, const Ticket& ticket, std::string_view key = game_key);

std::string read_code(const core::Json& value);
std::string read_token(const core::Json& value);
Ticket read_ticket(const core::Json& json);
core::Json ticket_json(const Ticket& ticket);

} // namespace online
