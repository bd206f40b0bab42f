#pragma once

#include "stock.hpp"
#include "tally.hpp"

#include <deque>
#include <map>
#include <memory>
#include <random>
#include <span>

namespace load {

/// Pairs of players, who each keep a long poll open and send their moves on a second line. Moves fall due at random
/// instants, whatever the server does.
class Crowd {
public:
    static constexpr std::chrono::seconds between_moves{5}; ///< At one table.
    static constexpr std::chrono::seconds time_to_arrive{5};

    /// Its addresses are 127.`network`.x.y, and it opens no more than `files` lines.
    Crowd(Exchange& exchange, std::span<const StoredGame> games, std::uint8_t network, std::size_t files);
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;

    /// A move stays with the tally in which it fell due.
    void count_in(std::shared_ptr<Tally> tally);
    /// Does all that is due.
    void act();

private:
    struct Player {
        Line looks;
        Line moves;
        std::size_t moves_seen = 0;
    };

    struct Delivery {
        Clock::time_point due;
        std::size_t ply = 0;
        std::size_t receiver = 0;
        std::shared_ptr<Tally> tally;
    };

    struct Table {
        StoredGame game;
        std::array<Player, 2> players;
        bool is_moving = false;
        std::optional<Delivery> delivery{};

        Table(StoredGame stored, Exchange& exchange, std::uint32_t address, std::size_t& spare_files);
    };

    void look(Table& table, std::size_t seat);
    void start_move(Table& table, Clock::time_point due);
    void send_move(Table& table);
    void ask(Line& line, std::string request, Clock::duration patience, std::function<void(std::string_view)> take_body,
             std::function<void()> try_again);
    Clock::duration some_time(double least_seconds, double most_seconds);

    std::size_t spare_files_;
    std::deque<Table> tables_;
    std::shared_ptr<Tally> tally_ = std::make_shared<Tally>();
    std::mt19937 random_;
    std::multimap<Clock::time_point, std::function<void()>> agenda_;
    Clock::time_point next_move_;
    std::size_t moves_started_ = 0;
    std::size_t tables_checked_ = 0;
};

} // namespace load
