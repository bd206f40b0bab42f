#pragma once

#include <array>
#include <string>
#include <string_view>

// How a player is known, here or to distant friends: a name and a picture.

namespace core {

inline constexpr std::size_t max_name_letters = 24;
inline constexpr std::size_t max_name_bytes = 400;
inline constexpr std::array<std::string_view, 12> player_pictures{
    "star", "heart", "frog", "cat", "owl", "fox", "robot", "panda", "octopus", "bee", "dragon", "rocket"};
/// Of a computer that stands in for a person.
inline constexpr std::string_view computer_picture = "robot";

/// As one line with no spaces at its ends. Throws InputError if it is too long.
std::string tidy_name(std::string_view name, std::size_t most_letters = max_name_letters);
/// The same, but it must have a letter that shows.
std::string required_name(std::string_view name);
/// The first of the pictures stands in for one that is unknown.
std::string known_picture(std::string_view picture);

/// Its name among the assets.
std::string picture_art(std::string_view picture);

} // namespace core
