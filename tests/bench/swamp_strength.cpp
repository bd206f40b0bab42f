// Prints the table of docs/swamp-computer.md.

#include "swamp/computer.hpp"
#include "swamp/names.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <cmath>
#include <ctime>

namespace {

using namespace swamp;

struct Options {
    int games = 400;
    std::uint64_t seed = 7'000'000;
    std::uint64_t work = 750; // About 50 ms of one core.
    unsigned threads = 1;
    std::vector<int> rows;
};

/// One player of the stronger level, and the weaker in every other seat.
struct Pairing {
    Strength stronger;
    Strength weaker;
    std::size_t players;
};

/// Each level against the one below, for two players, then three, then four.
std::vector<Pairing> ladder() {
    std::vector<Pairing> pairings;
    for (std::size_t players = min_players; players <= max_players; ++players) {
        for (std::size_t rung = 1; rung < all_levels.size(); ++rung) {
            pairings.push_back({all_levels[rung], all_levels[rung - 1], players});
        }
    }
    return pairings;
}

struct Tally {
    int games = 0;
    int wins = 0;
    int draws = 0;
    int turns = 0;
    std::clock_t clock = 0;
};

void play(const Pairing& pairing, const Options& options, std::uint64_t board, std::size_t seat, Tally& tally) {
    Setup setup{.seed = board, .seats = std::vector<std::optional<Strength>>(pairing.players, pairing.weaker)};
    setup.seats[seat] = pairing.stronger;
    Match match(setup);
    const Player stronger = match.player_at(Seat(seat));
    while (!match.state().is_over()) {
        const Player player = match.state().to_move;
        const std::clock_t start = std::clock();
        const auto moves = plan(match, *match.level_of(player), {.work = options.work, .threads = options.threads},
                                board * 100'000 + match.moves().size());
        if (player == stronger) {
            tally.clock += std::clock() - start;
            ++tally.turns;
        }
        for (const Move& move : moves) {
            match.play(move);
        }
    }
    ++tally.games;
    if ((match.state().winner_bits & bit_of(stronger)) != 0) {
        ++(match.state().winners().size() == 1 ? tally.wins : tally.draws);
    }
}

void print_row(const Pairing& pairing, const Options& options) {
    Tally tally;
    for (std::uint64_t board = options.seed; tally.games < options.games; ++board) {
        for (std::size_t seat = 0; seat < pairing.players; ++seat) {
            play(pairing, options, board, seat, tally);
        }
    }
    // Wilson's 95% interval.
    const double z2 = 1.96 * 1.96;
    const double games = tally.games;
    const double middle = (tally.wins + z2 / 2) / (games + z2);
    const double margin = std::sqrt(z2 * (tally.wins * (games - tally.wins) / games + z2 / 4)) / (games + z2);
    fmt::print("| {} | {} | {} | {} | {} | {} | {:.1f}% | {:.1f}–{:.1f}% | {:.2f} |\n", pairing.players,
               key_of(pairing.stronger), key_of(pairing.weaker), tally.games, tally.wins, tally.draws,
               100 * tally.wins / games, 100 * (middle - margin), 100 * (middle + margin),
               1000.0 * static_cast<double>(tally.clock) / CLOCKS_PER_SEC / tally.turns);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    CLI::App app("Plays each of Swamp's levels against the one below");
    const std::vector<Pairing> pairings = ladder();
    Options options;
    app.add_option("--games", options.games, "For each row")->check(CLI::Range(1, 10'000'000));
    app.add_option("--seed", options.seed, "Of the first board");
    app.add_option("--work", options.work, "Hard's units of work for a turn");
    app.add_option("--threads", options.threads, "They change only the time taken")->check(CLI::Range(1, 256));
    app.add_option("--rows", options.rows, "Only these")->check(CLI::Range(1, static_cast<int>(pairings.size())));
    CLI11_PARSE(app, argc, argv);

    fmt::print("| Players | One of | Against | Games | Wins | Draws | Won | 95% interval | CPU ms a turn |\n"
               "|---|---|---|---|---|---|---|---|---|\n");
    int row = 0;
    for (const Pairing& pairing : pairings) {
        ++row;
        if (options.rows.empty() || std::ranges::count(options.rows, row) > 0) {
            print_row(pairing, options);
        }
    }
}
