#pragma once

#include "core/viewpoint.hpp"
#include "online/sheet.hpp"
#include "online/ticket.hpp"

namespace online {

/// What makes a saved game a distant one.
struct Membership {
    Ticket ticket;
    Sheet sheet;               ///< As last heard.
    std::size_t confirmed = 0; ///< How many of the game's moves the server has. Any others are yet to be sent.

    core::Viewpoint viewpoint() const { return {.is_distant = true, .seat = ticket.seat}; }
    /// Null for a watcher.
    const Chair* own_chair() const { return ticket.seat ? &sheet.seats.at(*ticket.seat) : nullptr; }
    bool is_playing() const { return own_chair() != nullptr && own_chair()->is_playing_person(); }
    bool has_resigned() const { return own_chair() != nullptr && own_chair()->resigned; }
    /// Null unless someone waits for this seat to agree to one.
    const TakeBack* awaited_take_back() const;

    bool operator==(const Membership&) const = default;
};

/// Throws core::InputError unless it suits a game of so many seats and moves.
void check_fit(const Membership& membership, std::size_t seats, std::size_t moves);
/// Throws core::InputError.
Membership read_membership(const core::Json& json);
core::Json membership_json(const Membership& membership);

} // namespace online
