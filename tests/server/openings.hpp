#pragma once

#include "server/server_rig.hpp"
#include "swamp/game.hpp"

// Games to host, and moves to make in them.

namespace test {

/// Between two people, on 3, 4 and 5, but for the keys given.
inline Json nim_game(const Json& keys = Json::object(), bool aids = false) {
    Json setup{{"piles", {3, 4, 5}}, {"opponent", "human"}};
    setup.update(keys);
    return {{"game", "nim"}, {"setup", setup}, {"aids", aids}};
}

inline Json take(int pile, int drops) {
    return {{"pile", pile}, {"take", drops}};
}

inline Json at_ply(std::size_t ply, const Json& moves) {
    return {{"ply", ply}, {moves.is_array() ? "moves" : "move", moves}};
}

/// Seat 0 is first in the order of play, and so the last to take a home.
inline Json swamp_game(const std::vector<std::string>& seats, const Json& keys = Json::object(), bool aids = false) {
    Json setup{{"seed", 2}, {"seats", seats}, {"first", 1}};
    setup.update(keys);
    return {{"game", "swamp"}, {"setup", setup}, {"aids", aids}};
}

inline std::vector<std::string> humans(std::size_t count) {
    return {count, "human"};
}

/// Replayed by the engine alone.
inline swamp::Match swamp_match(const Json& game) {
    swamp::Match match(swamp::Game::read_setup(game.at("setup")));
    for (const Json& move : game.at("moves")) {
        match.play(swamp::Game::read_move(match, move));
    }
    return match;
}

/// What Medium would do for the seat to move.
inline Json swamp_turn(const Json& game) {
    const swamp::Match match = swamp_match(game);
    Json moves = Json::array();
    for (const swamp::Move& move : swamp::plan(match, swamp::Strength::medium, {}, match.moves().size())) {
        moves.push_back(swamp::Game::move_json(match, move));
    }
    return moves;
}

/// People play as Medium does, and the server plays the rest, until the game is over or in this phase.
inline Json play_swamp_until(ServerRig& rig, const Party& party, swamp::Phase phase) {
    constexpr int most_turns = 1000;
    for (int turn = 0; turn < most_turns; ++turn) {
        rig.pass(1s);
        const Json game = rig.game(party);
        if (game.at("to_move").is_null() || swamp_match(game).position().phase == phase) {
            return game;
        }
        const Json& chair = game.at("seats").at(game.at("to_move").get<std::size_t>());
        if (chair.at("holder") == "person" && chair.at("resigned") == false) {
            rig.play(party, swamp_turn(game));
        }
    }
    FAIL("the game is stuck");
    return nullptr;
}

/// For tests that look at a long game far more often than people would.
inline server::Limits roomy_limits() {
    return {.requests = {1e6, 1e6}};
}

} // namespace test
