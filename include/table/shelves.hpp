#pragma once

#include "core/json.hpp"

#include <array>
#include <string>
#include <vector>

namespace table {

enum class Shelf {
    played,   ///< Unfinished, and a person has moved in it.
    unplayed, ///< Unfinished, and no person has.
    finished
};

/// The order of a player's games, which spares a launch or a save from reading them all: games.json.
/// It may name a game that is gone or has ended, but leaves out no unfinished one.
struct Shelves {
    /// By `Shelf`, the latest first. Only the last hundred finished games are named.
    std::array<std::vector<std::string>, 3> ids;
    std::string last;     ///< The game that was most recently started or moved in.
    std::string migrated; ///< The id that the game.json of version 1 was given.

    const std::vector<std::string>& of(Shelf shelf) const { return ids.at(static_cast<std::size_t>(shelf)); }
    /// A game that is on that shelf already keeps its place, unless it is brought `to_front`.
    void put(const std::string& id, Shelf shelf, bool to_front);
    /// Whether `put` would have nothing to do.
    bool has_in_place(const std::string& id, Shelf shelf, bool to_front) const;
    void remove(const std::string& id);

    bool operator==(const Shelves&) const = default;
};

/// Throws core::InputError.
Shelves read_shelves(const core::Json& json);
void write_shelves(const Shelves& shelves, core::Json& json);

} // namespace table
