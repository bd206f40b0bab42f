#pragma once

#include "core/json.hpp"

#include <atomic>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace table {

/// What a table asks of an engine. Seats count from 0, and every reader throws core::InputError, naming the cause.
template <typename Game>
concept Playable =
    requires(typename Game::Match match, const typename Game::Setup setup, const typename Game::Move move,
             const typename Game::Effort effort, const typename Game::Origin origin, core::Json& json,
             const std::atomic<bool> cancelled, std::size_t number, std::string_view text) {
        // A match is its setup and its moves. `play` throws core::InputError on an illegal one, and changes nothing.
        { match.setup().seed } -> std::convertible_to<std::uint64_t>;
        { match.moves() } -> std::convertible_to<std::vector<typename Game::Move>>;
        match.play(move);
        match.rewind(number);

        { Game::key } -> std::convertible_to<std::string_view>; // The program's name.
        { Game::seat_count(match) } -> std::same_as<std::size_t>;
        { Game::is_computer(match, number) } -> std::same_as<bool>;
        { Game::seat_to_move(match, number) } -> std::same_as<std::size_t>; // After so many moves.
        { Game::is_over(match) } -> std::same_as<bool>;
        { Game::winners(match) } -> std::same_as<std::vector<std::size_t>>;

        // Play at a distance. A side is the seats that win together. Only some games have a move that resigns.
        { Game::api_name } -> std::convertible_to<std::string_view>;
        { Game::sides_in_play(match) } -> std::same_as<std::vector<std::vector<std::size_t>>>;
        { Game::resignation(match) } -> std::same_as<std::optional<typename Game::Move>>;
        { Game::rematch_of(match) } -> std::same_as<typename Game::Setup>;
        { Game::seen_from(setup, setup.viewpoint) } -> std::same_as<typename Game::Setup>;

        // The computer's whole turn. Unless it answers at once, it is planned in the background.
        { Game::plan(match, effort, cancelled) } -> std::same_as<std::vector<typename Game::Move>>;
        { Game::answers_at_once } -> std::convertible_to<bool>;
        { Game::read_effort(json) } -> std::same_as<typename Game::Effort>;
        &Game::effort_json;

        // Files. How a move is written depends on the match's setup alone.
        { Game::read_setup(json) } -> std::same_as<typename Game::Setup>;
        { Game::read_move(match, json) } -> std::same_as<typename Game::Move>;
        { Game::read_origin(json) } -> std::same_as<typename Game::Origin>;
        &Game::setup_json;
        &Game::move_json;
        Game::write_origin(origin, json);

        // Lines of text. A setup's leaves out the seed and has no colon, and a move's has no comma.
        { Game::setup_text(setup) } -> std::same_as<std::string>;
        { Game::parse_setup(text) } -> std::same_as<typename Game::Setup>;
        { Game::move_text(match, move) } -> std::same_as<std::string>;
        { Game::parse_move(match, text) } -> std::same_as<typename Game::Move>;
    };

/// Who makes a seat's moves.
enum class Seat {
    person,
    computer,
    distant ///< Its moves come from a server.
};

} // namespace table
