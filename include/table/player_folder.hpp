#pragma once

#include "core/storage.hpp"

#include <array>
#include <map>
#include <span>
#include <string>
#include <string_view>

namespace table {

/// All that a program keeps for a player, without ".json"; "games" is also the folder of the games themselves.
/// They are deleted in this order: the old game.json first, or a kill would leave it to be taken in again.
inline constexpr std::array<std::string_view, 5> player_stems{"game", "games", "progress", "settings", "player"};
/// What a reset erases.
inline constexpr std::span<const std::string_view> earned_stems = std::span(player_stems).first(3);
/// The name and the picture, which only the first program keeps.
inline constexpr std::string_view identity_stem = player_stems.back();

/// The texts of files, by path within a player's folder.
using Files = std::map<std::string, std::string>;

/// Makes a new player's folder for each program, so that a kill or a full disk leaves no half of a player.
/// Throws core::FileError.
void import_folders(core::Storage& storage, const std::string& id, const std::map<std::string_view, Files>& by_program);
/// Completes an import that was killed once all of it was written, and removes what any other left.
void settle_imports(core::Storage& storage);

} // namespace table
