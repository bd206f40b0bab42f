#pragma once

#include "swamp/match.hpp"

namespace swamp {

/// Each a computer level, or none for a person.
using Seats = std::vector<std::optional<Strength>>;

/// "human", or the level's key.
std::string_view seat_key(std::optional<Strength> seat);
/// In any letter case. Throws core::InputError.
std::optional<Strength> seat_named(std::string_view name);

/// Two to eight seats as people type them: "human,hard", "[Easy; Hard]", "hard vs easy". Throws core::InputError.
Seats parse_seats(std::string_view text);

std::size_t count_of_people(const Setup& setup);
/// The seat of the one person at the table, who can be called "you".
std::optional<Seat> only_person(const Setup& setup);
std::optional<Seat> first_person(const Setup& setup);
/// None if only people play.
std::optional<Strength> strongest_computer(const Setup& setup);

} // namespace swamp
