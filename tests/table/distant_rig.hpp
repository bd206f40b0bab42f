#pragma once

#include "support/catch.hpp"
#include "support/far_friend.hpp"

/// A table on a device of its own, with no screen.
template <typename Game>
struct Device {
    using Kind = online::Happening::Kind;

    explicit Device(TestServer& host) : server(host), network(host) { relaunch(); }

    /// As after a kill.
    void relaunch() {
        const std::string id = table ? table->id() : "";
        table.reset();
        table.emplace(store, jobs, "game", typename table::Table<Game>::HouseRules(), &network);
        if (!id.empty()) {
            REQUIRE(table->open(id));
        }
    }

    void enter(const online::Ticket& ticket) {
        table->enter(ticket, server.game(ticket));
        wait(0.2);
    }

    void wait(online::Seconds length) {
        for (const online::Seconds end = now + length; now < end; now += 0.1) {
            if (const std::optional<table::News> news = table->correspond(now)) {
                happenings.insert(happenings.end(), news->happenings.begin(), news->happenings.end());
            }
        }
    }

    bool is_to_move() const { return table->to_move() == table::Seat::person; }
    void move() { table->submit(Samples<Game>::any_move(table->match(), random)); }
    void play_turn() {
        while (is_to_move()) {
            move();
        }
    }
    std::vector<typename Game::Move> moves() const { return table->match().moves(); }
    online::Health health() { return table->link()->health(); }
    long heard(Kind kind) const { return std::ranges::count(happenings, kind, &online::Happening::kind); }

    TestServer& server;
    TestNetwork network;
    MemoryStorage storage;
    core::Store store{storage};
    TestJobs jobs;
    std::optional<table::Table<Game>> table;
    online::Seconds now = 0;
    core::Random random{11};
    std::vector<online::Happening> happenings;
};

/// A device and a friend in a game of two, in which each has had a turn and the device is to move.
template <typename Game>
struct Duel {
    explicit Duel(bool aids = false)
        : invitation(server.host(Game::api_name, Game::setup_json(Samples<Game>::people()), aids)),
          bo{server, server.sit(invitation, "Bo")}, ticket(server.sit(invitation, "Ann")) {
        ann.enter(ticket);
        for (int round = 0; round < 2; ++round) {
            ann.play_turn();
            ann.wait(0.5);
            bo.play_turn();
            ann.wait(0.5);
        }
        REQUIRE(ann.is_to_move());
    }

    TestServer server;
    online::Ticket invitation;
    FarFriend<Game> bo;
    online::Ticket ticket;
    Device<Game> ann{server};
};
