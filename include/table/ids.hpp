#pragma once

#include "online/ticket.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace table {

/// A name for a new game's file or a new player's folder. Later ones sort later.
std::string fresh_id();
/// FNV-1a, which unlike std::hash is the same in every release.
std::uint64_t fingerprint_of(std::string_view text);
/// The same for each visit to a seat, and different for each server, so that none can write over another's game.
std::string distant_id(const online::Ticket& ticket);
bool is_distant_id(std::string_view id);
/// Whether a name from a file or a folder is one of ours, and so is safe as a part of a path.
bool is_id(std::string_view name);
/// The ID of a game's file, "ID.json". None for any other name.
std::optional<std::string> id_of_file(std::string_view name);

} // namespace table
