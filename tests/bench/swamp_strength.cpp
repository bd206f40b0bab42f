// Prints the tables of docs/swamp-computer.md and docs/swamp-master.md.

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
    int milliseconds = 0;     // In place of the work, unless 0.
    unsigned threads = 1;
    std::vector<int> rows;
};

/// One player of the stronger level, and the weaker in every other seat.
struct Pairing {
    Strength stronger;
    Strength weaker;
    std::size_t players;
    Format format{};
};

/// Each level up to Hard against the one below, for two players, then three, then four. Then Master's rivals, and
/// other formats.
std::vector<Pairing> ladder() {
    std::vector<Pairing> pairings;
    for (std::size_t players = min_players; players <= most_players_on(BoardSize::small); ++players) {
        for (std::size_t rung = 1; all_levels[rung] <= Strength::hard; ++rung) {
            pairings.push_back({all_levels[rung], all_levels[rung - 1], players});
        }
    }
    for (const Strength rival : {Strength::hard, Strength::medium, Strength::otter, Strength::rabbit}) {
        pairings.push_back({Strength::master, rival, 2});
    }
    const auto feast_on = [](BoardSize board) { return Format{board, Finish::feast, Start::fair}; };
    for (const auto& [stronger, weaker] :
         {std::pair(Strength::hard, Strength::medium), std::pair(Strength::master, Strength::hard)}) {
        pairings.push_back({stronger, weaker, 2, feast_on(BoardSize::small)});
        pairings.push_back({stronger, weaker, 4, feast_on(BoardSize::small)});
        pairings.push_back({stronger, weaker, 6, feast_on(BoardSize::large)});
    }
    return pairings;
}

/// Other programs take none of it, so a busy machine gives much the same results.
std::chrono::steady_clock::time_point processor_time() {
    const std::chrono::duration<std::clock_t, std::ratio<1, CLOCKS_PER_SEC>> used(std::clock());
    return std::chrono::steady_clock::time_point(used);
}

struct Thinking {
    int turns = 0;
    std::clock_t clock = 0;

    double milliseconds_a_turn() const { return 1000.0 * static_cast<double>(clock) / CLOCKS_PER_SEC / turns; }
};

struct Tally {
    int games = 0;
    int wins = 0;
    int draws = 0;
    Thinking stronger;
    Thinking weaker;
};

void play(const Pairing& pairing, const Options& options, std::uint64_t board, std::size_t seat, Tally& tally) {
    Setup setup{.seed = board,
                .seats = std::vector<std::optional<Strength>>(pairing.players, pairing.weaker),
                .format = pairing.format};
    setup.seats[seat] = pairing.stronger;
    const Effort effort{.time = std::chrono::milliseconds(options.milliseconds),
                        .work = options.milliseconds > 0 ? std::nullopt : std::optional(options.work),
                        .threads = options.threads,
                        .clock = processor_time};
    Match match(setup);
    const Player stronger = match.player_at(Seat(seat));
    while (!match.state().is_over()) {
        const Player player = match.state().to_move;
        const std::clock_t start = std::clock();
        const auto moves = plan(match, *match.level_of(player), effort, board * 100'000 + match.moves().size());
        Thinking& thinking = player == stronger ? tally.stronger : tally.weaker;
        thinking.clock += std::clock() - start;
        ++thinking.turns;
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
    const std::string feast = fmt::format(", Feast on {}", key_of(pairing.format.board));
    fmt::print("| {}{} | {} | {} | {} | {} | {} | {:.1f}% | {:.1f}–{:.1f}% | {:.2f}; {:.2f} |\n", pairing.players,
               pairing.format.is_feast() ? feast : "", key_of(pairing.stronger), key_of(pairing.weaker), tally.games,
               tally.wins, tally.draws, 100 * tally.wins / games, 100 * (middle - margin), 100 * (middle + margin),
               tally.stronger.milliseconds_a_turn(), tally.weaker.milliseconds_a_turn());
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    CLI::App app("Plays each of Swamp's levels against the one below");
    const std::vector<Pairing> pairings = ladder();
    Options options;
    app.add_option("--games", options.games, "For each row")->check(CLI::Range(1, 10'000'000));
    app.add_option("--seed", options.seed, "Of the first board");
    app.add_option("--work", options.work, "The units of work for a turn of Hard's or Master's");
    app.add_option("--ms", options.milliseconds, "Their processor time for a turn, in place of that")
        ->check(CLI::Range(1, 3'600'000));
    app.add_option("--threads", options.threads, "They change only the time taken")->check(CLI::Range(1, 256));
    app.add_option("--rows", options.rows, "Only these")->check(CLI::Range(1, static_cast<int>(pairings.size())));
    CLI11_PARSE(app, argc, argv);

    fmt::print("| Players | One of | Against | Games | Wins | Draws | Won | 95% interval | CPU ms a turn, of each |\n"
               "|---|---|---|---|---|---|---|---|---|\n");
    int row = 0;
    for (const Pairing& pairing : pairings) {
        ++row;
        if (options.rows.empty() || std::ranges::count(options.rows, row) > 0) {
            print_row(pairing, options);
        }
    }
}
