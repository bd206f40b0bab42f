#pragma once

#include "support/far_friend.hpp"
#include "support/monkey.hpp"
#include "ui/online/scenes.hpp"

/// The other end of the monkey's distant games: a server, a bad link, and a friend who does anything at any time.
template <typename Game>
class FarMonkey {
public:
    /// Opens the next of the ways into such a game.
    template <typename GameRig>
    void start(GameRig& rig, const core::Json& setup) {
        const std::size_t turn = started_++;
        const online::Ticket invitation = server_.host(Game::api_name, setup, turn % 4 == 1);
        bo_.emplace(FarFriend<Game>{server_, server_.sit(invitation, "Bo")});
        if (turn % 3 == 2) {
            rig.launch("--join " + online::invitation_link(Game::key, invitation));
        } else {
            rig.launch("--join " + online::seat_link(Game::key, server_.sit(invitation, "Ann")));
        }
        network.fate = always(TestNetwork::Fate::arrives);
        rig.wait(0.2);
        network.be_unreliable(random_.next());
        if (turn % 3 == 2) {
            rig.shell().open(ui::online_scene(rig.app()));
            rig.shell().open(turn % 2 == 0 ? ui::server_scene(rig.app()) : ui::hosting_scene(rig.app(), setup));
        } else {
            rig.shell().open(turn % 3 == 0 ? ui::seats_scene(rig.app(), false) : ui::reactions_scene(rig.app()));
        }
    }

    /// After each event.
    void meddle(const table::AnyTable& table) {
        network.calls.clear();
        if (table.membership() == nullptr || !bo_) {
            return;
        }
        const std::uint64_t roll = random_.below(400);
        if (roll < 40) {
            bo_->play_turn();
        } else if (roll < 50) {
            bo_->act("/take-back");
        } else if (roll < 70) {
            bo_->act("/consent", {{"agree", roll % 2 == 0}});
        } else if (roll < 75) {
            bo_->act("/reactions", {{"reaction", "oops"}});
        } else if (roll < 80) {
            server_.pass(std::chrono::seconds(130));
            bo_->act("/hand-over", {{"seat", roll % 2 == 0 ? 1 : 2}});
        } else if (roll < 85) {
            network.deliver_late();
        } else if (roll < 87) {
            bo_->act("/resign");
        }
    }

private:
    TestServer server_;

public:
    TestNetwork network{server_};

private:
    std::optional<FarFriend<Game>> bo_;
    core::Random random_{9};
    std::size_t started_ = 0;
};
