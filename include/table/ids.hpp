#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace table {

/// A name for a new game's file or a new player's folder. Later ones sort later.
std::string fresh_id();
/// Whether a name from a file or a folder is one of ours, and so is safe as a part of a path.
bool is_id(std::string_view name);
/// The ID of a game's file, "ID.json". None for any other name.
std::optional<std::string> id_of_file(std::string_view name);

} // namespace table
