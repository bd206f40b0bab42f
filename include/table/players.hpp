#pragma once

#include "core/person.hpp"
#include "core/store.hpp"

#include <span>

namespace table {

inline constexpr std::size_t max_players = 100;
/// Whoever has never made a player is this one, whose files lie where version 1 kept them.
inline constexpr std::string_view first_player = "0";

struct Player {
    std::string id{first_player}; ///< Names the folder, which `name` never does.
    std::string name;             ///< Empty until one is given.
    std::string picture{core::player_pictures.front()};

    bool operator==(const Player&) const = default;
};

/// Where a program keeps a player's settings, progress and games.
std::string folder_of(std::string_view program, const std::string& player);
/// Throws core::InputError.
Player read_player(const core::Json& json, std::string id);
/// Leaves alone the keys that it does not know.
void write_player(const Player& player, core::Json& json);

/// Everyone who plays on this machine, in any of the programs. A player is whoever has files, so there is no list to
/// lose. Changes throw core::InputError for a bad name or too many players, and the store tells of other trouble.
class Players {
public:
    /// Clears up after any import that was cut short. `store` must outlive this.
    explicit Players(core::Store& store);

    const Player& current() const { return current_; }
    /// Oldest first, as they are on disk now. There is always one.
    std::vector<Player> all();
    /// Who plays now, and at the next launch of any program.
    void choose(const std::string& id);

    /// None if it could not be saved.
    std::optional<Player> add(std::string_view name, std::string_view picture);
    void change(const std::string& id, std::string_view name, std::string_view picture);
    /// Erases progress and games, and keeps the name, the picture and the settings. Both are false if a file stays.
    bool reset(const std::string& id);
    bool erase(const std::string& id);

    /// `wanted`, or with a number after it if that is someone's name. Also makes sure that there is room for one more.
    std::string make_room_for(const std::string& wanted);

private:
    std::vector<std::string> ids();
    Player load(const std::string& id);
    bool save(const Player& player);
    std::string checked_name(std::string_view name, const std::string& id);
    bool is_taken(const std::string& name, const std::string& but);
    void make_room();
    bool remove_files(const std::string& id, std::span<const std::string_view> stems);

    core::Store* store_;
    Player current_;
};

} // namespace table
