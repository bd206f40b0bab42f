#pragma once

#include <chrono>
#include <cstddef>

namespace server {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;

struct Rate {
    double a_second = 0;
    double burst = 0;
};

/// docs/server.md lists these. Forty pupils behind one address are well within them.
struct Limits {
    // For each address.
    Rate requests{100, 600};
    Rate pages{200, 6000};
    Rate new_games{0.2, 120};
    Rate wrong_guesses{0.5, 120};
    std::size_t waiting_an_address = 300;

    Rate reactions{0.5, 4}; ///< For each seat.

    Rate all_requests{3000, 12'000};
    std::size_t waiting = 12'000;
    std::size_t games = 1'000'000;
    std::size_t classes = 20'000;
    std::size_t games_a_class = 300;
    std::size_t moves_at_once = 200;
    std::size_t remembered_moves = 100'000; ///< Of the games that are kept replayed in memory.
    std::chrono::seconds longest_wait{50};
    std::chrono::seconds until_away{120};
    std::chrono::milliseconds thinking{200};

    // From the last change until it is deleted.
    std::chrono::days keep_empty{1};
    std::chrono::days keep_finished{30};
    std::chrono::days keep_unfinished{90};
    std::chrono::days keep_class{30};
};

} // namespace server
