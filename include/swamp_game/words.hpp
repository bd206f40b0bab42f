#pragma once

#include "swamp/match.hpp"

namespace swamp_game {

/// "Red".
std::string_view name_of(swamp::Seat seat);
std::string_view name_of(swamp::Kind kind);
std::string_view name_of(swamp::Verb verb);
/// "Person" for none.
std::string_view name_of(std::optional<swamp::Strength> level);
std::string_view name_of(const swamp::Match& match, swamp::Player player);

/// The seat of the one person at the table, who can be called "you".
std::optional<swamp::Seat> only_person(const swamp::Setup& setup);
/// "1 fly", "3 flies".
std::string count_of(int count, swamp::Kind kind);
std::string captures_of(const swamp::State& state, swamp::Player player);

/// The rule of an action, in a few words.
std::string_view help_for(swamp::Kind kind, swamp::Verb verb);
/// Why an animal cannot take an action where it stands.
std::string_view obstacle_to(swamp::Kind kind, swamp::Verb verb);
/// "Evolve and eat".
std::string label_of(const swamp::Board& board, const swamp::State& state, const swamp::Action& action);
/// A hint for the player to move.
std::string advice_for(const swamp::Match& match, const swamp::Move& move);
/// The move with this index, as a sentence.
std::string account_of(const swamp::Match& match, std::size_t move);
/// What a player did in their latest turn among the first `shown` moves; empty if they have had none.
std::string last_turn_of(const swamp::Match& match, std::size_t shown, swamp::Player player, std::size_t most_deeds);

/// The window's title after "Swamp: ".
std::string status_of(const swamp::Match& match, const swamp::Position& position);
/// How a finished game was decided.
std::string reason_for_end(const swamp::Match& match);

} // namespace swamp_game
