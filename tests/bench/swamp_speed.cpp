// Prints how quickly Hard and Master search, and how well they keep to their time. See docs/swamp-computer.md.

#include "swamp/computer.hpp"

#include <fmt/format.h>

#include <ctime>

namespace {

using namespace swamp;
using Clock = std::chrono::steady_clock;

/// Every `stride`th setup or turn of games between Mediums, short of the last two rounds, in which wins are sure.
std::vector<Match> decisions_in(std::size_t players, const Format& format, std::size_t stride) {
    constexpr std::size_t wanted = 60;
    std::vector<Match> decisions;
    std::size_t count = 0;
    for (std::uint64_t seed = 0; decisions.size() < wanted; ++seed) {
        Match match({.seed = seed, .seats = std::vector<std::optional<Strength>>(players), .format = format});
        std::vector<Match> game;
        while (!match.state().is_over()) {
            if (count++ % stride == 0) {
                game.push_back(match);
            }
            for (const Move& move : plan(match, Strength::medium, {}, seed)) {
                match.play(move);
            }
        }
        std::ranges::copy_if(game, std::back_inserter(decisions),
                             [&](const Match& each) { return each.state().round + 2 < match.state().round; });
    }
    decisions.erase(decisions.begin() + wanted, decisions.end());
    return decisions;
}

/// Of processor time, so that other programs count for less.
double playouts_a_second(const std::vector<Match>& decisions, Strength level, std::uint64_t work) {
    const std::clock_t start = std::clock();
    for (const Match& match : decisions) {
        plan(match, level, {.work = work, .threads = 1}, 1);
    }
    return static_cast<double>(work * decisions.size()) * CLOCKS_PER_SEC / static_cast<double>(std::clock() - start);
}

double longest_answer(const std::vector<Match>& decisions, Strength level, std::chrono::milliseconds time) {
    Clock::duration longest{};
    for (const Match& match : decisions) {
        const Clock::time_point start = Clock::now();
        plan(match, level, {.time = time, .threads = 1}, 1);
        longest = std::max(longest, Clock::now() - start);
    }
    return std::chrono::duration<double, std::milli>(longest).count();
}

void print_rows(std::size_t players, const Format& format, std::uint64_t work) {
    const std::vector<Match> decisions = decisions_in(players, format, players + 1);
    for (const Strength level : {Strength::hard, Strength::master}) {
        fmt::print("| {} | {} | {} | {} | {:.0f} | {:.1f} |\n", key_of(format.board), players, key_of(format.ending),
                   key_of(level), playouts_a_second(decisions, level, work),
                   longest_answer(decisions, level, std::chrono::milliseconds(50)));
        std::fflush(stdout);
    }
}

} // namespace

int main() {
    fmt::print("| Tiles | Seats | Ending | Level | Playouts a second | Longest answer at 50 ms |\n"
               "|---|---|---|---|---|---|\n");
    print_rows(2, {}, 1000);
    print_rows(6, {BoardSize::large, Finish::feast, Start::fair}, 100);
    print_rows(8, {BoardSize::huge, Finish::feast, Start::fair}, 50);
    print_rows(2, {BoardSize::huge}, 50);
}
