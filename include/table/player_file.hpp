#pragma once

#include "table/players.hpp"

// A player as one file, to carry to another machine: the name, the picture, and the settings, progress and games of
// every program. These throw core::InputError, naming the cause, or core::FileError if the storage fails.

namespace table {

inline constexpr std::size_t max_player_file_bytes = std::size_t{32} << 20U;

std::string export_player(core::Storage& storage, const Player& player);

/// A player's file, to be looked into without adding the player.
class PlayerFile {
public:
    explicit PlayerFile(std::string_view bytes);

    Player player() const;
    /// One of a program's files, such as "progress". Empty if it is not there.
    const core::Json& document(std::string_view program, std::string_view stem) const;

private:
    std::shared_ptr<const core::Json> json_;
};

struct Imported {
    Player player;
    std::string wanted_name; ///< The file's. The player's has a number after it if that was someone's already.
};
/// Always adds a player, and changes none that is there.
Imported import_player(core::Storage& storage, Players& players, std::string_view bytes);

} // namespace table
