// Loads a drnim-server of its own with players, and prints how it fared. See docs/performance.md.

#include "server/sqlite_archive.hpp"
#include "trial.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <linux/magic.h>
#include <sys/resource.h>
#include <sys/vfs.h>

namespace {

using namespace load;
namespace fs = std::filesystem;

constexpr std::size_t lines_a_table = 4;
constexpr std::size_t overload = 10;
/// Long enough for most players to have opened both their lines.
constexpr std::chrono::seconds warming_up = Crowd::time_to_arrive + 2 * Crowd::between_moves;
constexpr std::chrono::seconds recovery{10};

struct Options {
    fs::path server;
    fs::path folder;
    std::size_t players = 5000;
    std::size_t stored = 100'000;
    int seconds = 30;

    std::size_t tables() const { return players / 2; }
    std::chrono::seconds time() const { return std::chrono::seconds(seconds); }
};

std::size_t files_for_lines() {
    constexpr std::size_t other_files = 32;
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    return files.rlim_max - other_files;
}

void check(const Options& options) {
    if (struct statfs disk{}; statfs(options.folder.c_str(), &disk) == 0 && disk.f_type == TMPFS_MAGIC) {
        throw std::runtime_error("the folder is in memory, where a commit costs nothing");
    }
    if (files_for_lines() < lines_a_table * options.tables()) {
        throw std::runtime_error("each player needs two open files; raise ulimit -Hn, or lower --players");
    }
    if (options.stored < overload * options.tables()) {
        throw std::runtime_error("--stored must be at least five times --players");
    }
}

Tally measure_usual_load(Trial& trial, std::span<const StoredGame> games, const Options& options) {
    trial.admit(games.first(options.tables()), lines_a_table * options.tables());
    trial.play_for(warming_up);
    return trial.measure(options.time());
}

Column with_few_stored(const std::vector<Recording>& recordings, const Options& options) {
    const std::vector<StoredGame> games = stock(options.folder / "few", recordings, options.tables());
    std::size_t swamp_games = 0;
    std::size_t swamp_moves = 0;
    for (const StoredGame& game : games) {
        if (game.recording->game.kind == "swamp") {
            ++swamp_games;
            swamp_moves += game.ply;
        }
    }
    fmt::print(stderr, "The usual load: {} games, of which {} are Swamp, {} moves in on average\n", games.size(),
               swamp_games, swamp_moves / swamp_games);
    Trial trial(options.server, options.folder / "few");
    return {"Usual load", measure_usual_load(trial, games, options)};
}

void add_with_many_stored(std::vector<Column>& columns, const std::vector<Recording>& recordings,
                          const Options& options) {
    const fs::path data = options.folder / "many";
    fmt::print(stderr, "Storing {} games\n", options.stored);
    const std::vector<StoredGame> games = stock(data, recordings, options.stored);
    fmt::print(stderr, "The usual load, on a database of {} MB\n",
               fs::file_size(data / server::database_name) / 1'000'000);
    Trial trial(options.server, data);
    columns.push_back(
        {fmt::format("With {} games stored", grouped(options.stored)), measure_usual_load(trial, games, options)});

    const std::size_t spare_files = files_for_lines() - lines_a_table * options.tables();
    fmt::print(stderr, "Ten times the load, with {} open files for the newcomers\n", spare_files);
    trial.admit(std::span(games).subspan(options.tables(), (overload - 1) * options.tables()), spare_files);
    trial.play_for(Crowd::time_to_arrive);
    columns.push_back({"Ten times the load", trial.measure(options.time())});

    fmt::print(stderr, "The usual load again\n");
    trial.dismiss_last_crowd();
    trial.play_for(recovery);
    columns.push_back({fmt::format("Usual load, {} s later", recovery.count()), trial.measure(options.time())});
}

} // namespace

int main(int argc, char* argv[]) {
    Options options;
    CLI::App app("Loads a drnim-server of its own with players, and prints how it fared.");
    app.option_defaults()->always_capture_default();
    app.add_option("--server", options.server, "The program")->required()->check(CLI::ExistingFile);
    app.add_option("--folder", options.folder, "An empty one, on a disk")->required()->check(CLI::ExistingDirectory);
    app.add_option("--players", options.players, "Each pair moves every 5 s")->check(CLI::Range(4, 100'000));
    app.add_option("--stored", options.stored, "Games in the larger database");
    // The recorded games would not outlast more.
    app.add_option("--seconds", options.seconds, "Of each measurement")->check(CLI::Range(1, 45));
    CLI11_PARSE(app, argc, argv);
    try {
        check(options);
        const std::vector<Recording> recordings = record_games();
        std::vector<Column> columns{with_few_stored(recordings, options)};
        add_with_many_stored(columns, recordings, options);
        print_table(columns);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "server_load: {}\n", error.what());
        return 1;
    }
}
