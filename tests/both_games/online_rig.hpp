#pragma once

#include "both_games/rigs.hpp"
#include "online/code.hpp"
#include "support/far_friend.hpp"

/// Made before the game, and so outlives it.
struct Wired {
    explicit Wired(TestServer& server) : wire(server) {}
    TestNetwork wire;
};

/// Either game on a device that can reach a `TestServer`.
template <typename Player>
struct Online : Wired, Player {
    using Game = typename Player::Game;
    static constexpr bool is_nim = std::is_same_v<Game, nim::Game>;

    explicit Online(TestServer& server) : Wired(server) {
        this->network = &wire;
        this->own_words = "games.example.org Ann Bo Cy";
        this->launch();
    }

    static core::Json setup() {
        if constexpr (is_nim) {
            return {{"piles", {3, 4, 5}}, {"opponent", "human"}};
        } else {
            return {{"seed", 2}, {"seats", {"human", "human"}}, {"start", "fair"}, {"ending", "feast"}};
        }
    }

    /// Presses a control, and waits for any answer.
    void choose(const std::string& id) {
        this->wait(0.7);
        this->click(id);
        this->wait(0.7);
    }

    void write(const std::string& id, const std::string& text) {
        choose(id);
        chord(*this, "A");
        this->type(text);
    }

    void follow(const online::Ticket& invitation) {
        this->own_words += " " + online::spaced(invitation.code);
        this->launch("--join " + online::seat_link(Game::key, invitation));
        this->wait(0.5);
    }

    void sit(const online::Ticket& invitation, const std::string& name) {
        follow(invitation);
        write("nickname", name);
        choose("sit");
    }

    void from_menu(const std::string& id) {
        this->pad(ui::PadButton::start);
        choose(id);
    }

    const online::Membership& member() { return *this->app().table.membership(); }
    bool is_to_move() { return this->app().table.to_move() == table::Seat::person; }

    /// Until what has come has been shown.
    void catch_up() {
        this->wait(0.3);
        for (int step = 0; step < 3 && this->scene() == "play"; ++step) {
            if constexpr (!is_nim) {
                if (this->has("skip") && this->control("skip").name == tr("Skip ahead")) {
                    this->click("skip");
                }
            }
            this->wait(0.6);
        }
    }

    /// By clicks. False if it is not this screen's turn.
    bool play_turn() {
        catch_up();
        if (this->scene() != "play" || !is_to_move()) {
            return false;
        }
        if constexpr (is_nim) {
            const nim::Match now = this->match();
            this->click_move(now.rule(), now.position(), now.rule().doctor_move(now.position()).value());
        } else {
            const swamp::Match now = this->match();
            for (const swamp::Move& move : swamp::plan(now, swamp::Strength::medium, {}, now.moves().size())) {
                if (!std::holds_alternative<swamp::TakeHome>(move) || !now.last_home()) {
                    this->click_move(now.board(), move);
                }
            }
        }
        catch_up();
        return true;
    }
};

/// A player at a screen, in seat 1 of a game with a friend. Each has had a turn, and the player is to move.
template <typename Player>
struct Sitting {
    using Game = typename Player::Game;

    explicit Sitting(bool aids = false)
        : invitation(server.host(Game::api_name, Online<Player>::setup(), aids)),
          bo{server, server.sit(invitation, "Bo")} {
        ann.sit(invitation, "Ann");
        if constexpr (Online<Player>::is_nim) {
            bo.act("/moves", {{"ply", 0}, {"move", {{"pile", 0}, {"take", 1}}}});
            ann.play_turn();
            bo.act("/moves", {{"ply", 2}, {"move", {{"pile", 1}, {"take", 1}}}});
        } else {
            while (ann.match().position().phase < swamp::Phase::play || !ann.is_to_move()) {
                ann.play_turn();
                bo.play_turn();
                ann.catch_up();
            }
        }
        ann.catch_up();
        REQUIRE(ann.is_to_move());
    }

    TestServer server;
    online::Ticket invitation;
    FarFriend<Game> bo;
    Online<Player> ann{server};
};
