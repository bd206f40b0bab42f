#pragma once

#include "server/hosted_game.hpp"

#include <array>

namespace load {

/// A whole game between two people, which many tables play again.
struct Recording {
    server::HostedGame game;
    std::array<std::string, 2> tokens{};
    std::string move_list{};              ///< As the API writes it, without the brackets.
    std::vector<std::size_t> move_ends{}; ///< In `move_list`.

    /// How many of its moves an answer shows. Parsing each answer would take the processor from the server.
    std::size_t moves_shown_in(std::string_view answer) const;
};

/// Nim and Swamp by turns, the same on every run.
std::vector<Recording> record_games();

} // namespace load
