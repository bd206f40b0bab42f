#pragma once

#include "online/sheet.hpp"

namespace online {

/// What a player tells the server. Each can be sent again if its answer is lost.
struct Deed {
    enum class Kind { moves, resign, take_back, consent, reaction, hand_over, come_back };

    Kind kind = Kind::moves;
    std::string body = "{}";
};

/// The last part of its address.
std::string_view key_of(Deed::Kind kind);
std::optional<Deed::Kind> deed_named(std::string_view key);

Deed moving(const Sheet& sheet, std::size_t ply, const core::Json& moves);
/// With no `to`, the whole of the last turn.
Deed asking_back(const Sheet& sheet, std::size_t ply, std::optional<std::size_t> to);
Deed answering(const TakeBack& asked, bool agrees);
Deed reacting(Reaction reaction);
Deed handing_over(std::size_t seat);

} // namespace online
