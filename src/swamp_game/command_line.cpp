#include "swamp_game/command_line.hpp"

#include "cli/game_flags.hpp"
#include "cli/run.hpp"
#include "core/choice.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "swamp/names.hpp"
#include "swamp/seats.hpp"
#include "swamp_game/app.hpp"
#include "swamp_game/commands/positions.hpp"
#include "swamp_game/commands/progress_bar.hpp"
#include "swamp_game/commands/report.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

/// It gives two, three, four, six or eight players each seat equally often.
constexpr std::uint64_t default_games = 24;
constexpr std::uint64_t default_match_work = 500;
constexpr std::uint64_t most_games = 1'000'000;
constexpr std::uint64_t most_milliseconds = 3'600'000;
constexpr std::uint64_t most_work = 1'000'000'000;
constexpr std::uint64_t most_threads = 256;

constexpr const char* format_group = "The format, for the game and for match; Classic unless these are given";
constexpr const char* command_group = "The commands";

constexpr const char* introduction = R"(Swamp: flies, frogs and snakes fight for a board of hexagons.

Usage: swamp [OPTIONS]                     Play
       swamp moves                         List the actions in each position on standard input
       swamp think [OPTIONS]               Play a whole turn in each position on standard input
       swamp match [OPTIONS] [LEVELS...]   Play games between 2 to 8 computers (hard and medium)

A position is one line of JSON, with a tile's number and turn for each of the cells A to S:
  {"tiles":[[7,0],...],"players":2,"to_move":0,"animals":[{"area":"A0","owner":0,"kind":"fly"},...]}
)";

constexpr const char* examples = R"(
Examples:
  swamp --seats human,hard --seed 7
  swamp --seats human,easy,easy,medium,medium,hard --board 37 --ending feast --start fair
  swamp think --work 1000 --seed 1 < positions.jsonl
  swamp match hard easy --games 100 --ms 10
)";

constexpr cli::Usage usage{.program = "swamp",
                           .introduction = introduction,
                           .examples = examples,
                           .stray_advice = "the commands are moves, think and match, and players go after --seats"};

struct Options {
    core::Launch launch;
    std::optional<std::string> seats;
    std::optional<swamp::Format> format;
    bool teams = false;
    swamp::Strength level = swamp::Strength::hard;
    std::optional<std::uint64_t> milliseconds;
    std::optional<std::uint64_t> work;
    std::optional<std::uint64_t> threads;
    std::optional<std::uint64_t> games;
    bool json = false;
};

/// "easy, newt, ... or master".
std::string level_choices() {
    std::vector<core::Phrase> keys;
    for (const swamp::Strength level : swamp::all_levels) {
        keys.push_back(verbatim(swamp::key_of(level)));
    }
    return core::one_of(std::move(keys)).english();
}

template <typename Part, std::size_t Count>
void add_format_flag(cli::Flags& flags, const cli::Flag& flag, Options& options, Part swamp::Format::*part,
                     const std::array<Part, Count>& choices) {
    flags.add_value(flag, [&options, &choices, part, name = flag.name](const std::string& key) {
        options.format = options.format.value_or(swamp::Format());
        (*options.format).*part = core::choose(verbatim(name), key, choices);
    });
}

void declare_format(cli::Flags& flags, Options& options) {
    add_format_flag(flags, {"--board", format_group, "19, 37 or 61 tiles, for up to 4, 6 or 8 seats"}, options,
                    &swamp::Format::board, swamp::all_board_sizes);
    add_format_flag(flags, {"--ending", format_group, "classic, or feast: enough captures also win", "NAME"}, options,
                    &swamp::Format::ending, swamp::all_finishes);
    add_format_flag(flags, {"--start", format_group, "classic, or fair: no seat is favoured", "NAME"}, options,
                    &swamp::Format::start, swamp::all_starts);
    flags.add_switch({"--teams", format_group, "The first and third seats against the second and fourth"},
                     options.teams);
}

std::optional<swamp::Format> format_of(const Options& options) {
    std::optional<swamp::Format> format = options.format;
    if (options.teams) {
        format = format.value_or(swamp::Format());
        format->teams = true;
    }
    return format;
}

void declare_flags(cli::Flags& flags, Options& options) {
    // Static, since a Flag only points to its help.
    static const std::string level_help = "think: " + level_choices() + " (hard)";
    cli::add_game_flags(flags, options.launch, "The same board every time; in a command, the same choices");
    flags.add_list(
        {"--seats", cli::game_group, "Skip menus and setup; seat 2 to 8 of human and the names of --level", "A,B"},
        options.seats);
    declare_format(flags, options);
    flags.add_value({"--level", command_group, level_help.c_str(), "NAME"}, [&options](const std::string& name) {
        options.level = core::choose(verbatim("--level"), name, swamp::all_levels);
    });
    flags.add_number({"--ms", command_group, "Hard and Master think for N milliseconds a turn (think: 1000)"},
                     options.milliseconds, {.least = 1, .most = most_milliseconds});
    flags.add_number({"--work", command_group, "They make N trials a turn, and so repeat exactly (match: 500)"},
                     options.work, {.least = 1, .most = most_work});
    flags.add_number({"--threads", command_group, "They use N threads (one for each core)"}, options.threads,
                     {.most = most_threads});
    flags.add_number({"--games", command_group, "match: how many games to play (24)"}, options.games,
                     {.least = 1, .most = most_games});
    flags.add_switch({"--json", command_group, "match: report with one line of JSON"}, options.json);
}

void declare(cli::Flags& flags, Options& options) {
    declare_flags(flags, options);
    cli::add_windowless_command(flags, "moves",
                                {"--seats", "--seed", "--level", "--ms", "--work", "--threads", "--games"});
    cli::add_windowless_command(flags, "think", {"--seats", "--games"});
    cli::add_windowless_command(flags, "match", {"--level"});
    flags.need_command({"--level"}, "think; see swamp --help");
    flags.need_command({"--ms", "--work", "--threads"}, "think or match; see swamp --help");
    flags.need_command({"--games", "--json"}, "match; see swamp --help");
    for (const char* reads_a_game : {"moves", "think", "--continue", "--game", "--join"}) {
        flags.exclude(reads_a_game, {"--board", "--ending", "--start", "--teams"});
    }
    flags.exclude("--continue", {"--seats"});
    flags.exclude("--game", {"--seats"});
    flags.exclude("--join", {"--seats"});
    flags.exclude("--ms", {"--work"});
}

void refuse_operands(const cli::Request& request) {
    if (request.operands && request.operands != "-") {
        throw core::InputError(
            verbatim(fmt::format("unexpected {0}; positions come on standard input, as in: swamp {1} < FILE",
                                 core::in_quotes(core::trimmed(*request.operands)), request.command)));
    }
}

swamp::Effort effort_of(const Options& options, swamp::Effort effort) {
    if (options.milliseconds) {
        effort = {.time = std::chrono::milliseconds(*options.milliseconds)};
    }
    if (options.work) {
        effort.work = options.work;
    }
    effort.threads = static_cast<unsigned>(options.threads.value_or(0));
    return effort;
}

std::vector<swamp::Strength> levels_of(const cli::Request& request, const Options& options) {
    if (request.operands && options.seats) {
        throw core::InputError(verbatim("the players are given twice, with and without --seats"));
    }
    const std::string names = options.seats.value_or(request.operands.value_or("hard,medium"));
    std::vector<swamp::Strength> levels;
    for (const std::optional<swamp::Strength> seat : swamp::parse_seats(names)) {
        if (!seat) {
            throw core::InputError(verbatim("a match has no human seat; choose " + level_choices()));
        }
        levels.push_back(*seat);
    }
    return levels;
}

Launch launch_of(const Options& options) {
    if (options.launch.game_line) {
        Table::check_line(*options.launch.game_line);
    }
    Launch launch{options.launch, std::nullopt, format_of(options)};
    if (options.seats) {
        launch.seats = swamp::parse_seats(*options.seats);
        swamp::check_format(launch.format.value_or(swamp::Format()), launch.seats->size());
    }
    return launch;
}

bool run_think(const Options& options, const cli::Console& console) {
    return answer_turns(
        {.level = options.level, .effort = effort_of(options, {}), .seed = options.launch.seed.value_or(0)}, console);
}

void run_match(const cli::Request& request, const Options& options, const cli::Console& console) {
    const Series series{.levels = levels_of(request, options),
                        .games = options.games.value_or(default_games),
                        .seed = options.launch.seed.value_or(0),
                        .effort = effort_of(options, {.work = default_match_work}),
                        .format = format_of(options).value_or(swamp::Format())};
    swamp::check_format(series.format, series.levels.size());
    const auto show = [&](std::uint64_t done) { show_progress(console, done, series.games); };
    show(0);
    const Tally tally = play_series(series, show);
    console.print(options.json ? report_json(series, tally) : report_text(series, tally));
}

std::variant<Launch, cli::Finished> act(const cli::Request& request, const Options& options,
                                        const cli::Console& console) {
    if (request.command.empty()) {
        return launch_of(options);
    }
    if (request.command == "match") {
        run_match(request, options, console);
        return cli::Finished{};
    }
    refuse_operands(request);
    const bool all_good = request.command == "moves" ? answer_moves(console) : run_think(options, console);
    return cli::Finished{all_good ? 0 : cli::error_status};
}

} // namespace

std::variant<Launch, cli::Finished> run_command_line(const std::vector<std::string>& arguments,
                                                     const cli::Streams& streams) {
    return cli::run(usage, arguments, streams, declare, act);
}

} // namespace swamp_game
