#pragma once

#include "support/test_server.hpp"
#include "table/merging.hpp"
#include "table/samples.hpp"

/// Someone in a seat of a `TestServer`'s game, who talks to its API.
template <typename Game>
struct FarFriend {
    TestServer& server;
    online::Ticket ticket;
    core::Random random{3};

    core::Json game() const { return server.game(ticket); }
    typename Game::Match match() const { return table::read_report<Game>({}, game()).match; }
    bool is_to_move() const { return game().at("to_move") == ticket.seat.value(); }
    int act(std::string_view deed, const core::Json& body = core::Json::object()) const {
        return server.act(ticket, deed, body.dump());
    }

    /// False if it is not their turn.
    bool play_turn() {
        bool has_moved = false;
        while (is_to_move()) {
            const typename Game::Match now = match();
            const core::Json move = Game::move_json(now, Samples<Game>::any_move(now, random));
            if (act("/moves", {{"ply", now.moves().size()}, {"move", move}}) != 200) {
                break;
            }
            has_moved = true;
        }
        return has_moved;
    }
};
