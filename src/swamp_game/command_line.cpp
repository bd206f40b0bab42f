#include "swamp_game/command_line.hpp"

#include "cli/game_flags.hpp"
#include "cli/run.hpp"
#include "cli/standard_streams.hpp"
#include "cli/values.hpp"
#include "core/choice.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "swamp/names.hpp"
#include "swamp/seats.hpp"
#include "swamp_game/commands/positions.hpp"
#include "swamp_game/commands/progress_bar.hpp"
#include "swamp_game/commands/report.hpp"

#include <fmt/format.h>

namespace swamp_game {
namespace {

/// It gives two, three or four players each seat equally often.
constexpr std::uint64_t default_games = 24;
constexpr std::uint64_t default_match_work = 500;
constexpr std::uint64_t most_games = 1'000'000;
constexpr std::uint64_t most_milliseconds = 3'600'000;
constexpr std::uint64_t most_work = 1'000'000'000;
constexpr std::uint64_t most_threads = 256;

constexpr const char* command_group = "The commands";

constexpr std::array<cli::Flag, 12> known_flags{{
    {"--seats", "A,B", cli::game_group, "Skip menus and setup; seat 2 to 4 of human, easy, medium and hard", true},
    {cli::seed_flag.name, "N", cli::game_group, "The same board every time; in a command, the same choices"},
    cli::continue_flag,
    cli::size_flag,
    cli::fullscreen_flag,
    cli::mute_flag,
    {"--level", "NAME", command_group, "think: easy, medium or hard (the default)"},
    {"--ms", "N", command_group, "Hard thinks for N milliseconds a turn (think: 1000)"},
    {"--work", "N", command_group, "Hard makes N trials a turn, and so repeats exactly (match: 500)"},
    {"--threads", "N", command_group, "Hard uses N threads (one for each core)"},
    {"--games", "N", command_group, "match: how many games to play (24)"},
    {"--json", nullptr, command_group, "match: report with one line of JSON"},
}};

constexpr const char* introduction = R"(Swamp: flies, frogs and snakes fight for a board of 19 tiles.

Usage: swamp [OPTIONS]                     Play
       swamp moves                         List the actions in each position on standard input
       swamp think [OPTIONS]               Play a whole turn in each position on standard input
       swamp match [OPTIONS] [LEVELS...]   Play games between 2 to 4 computers (hard and medium)

A position is one line of JSON, with a tile's number and turn for each of the cells A to S:
  {"tiles":[[7,0],...],"players":2,"to_move":0,"animals":[{"area":"A0","owner":0,"kind":"fly"},...]}
)";

constexpr const char* examples = R"(
Examples:
  swamp --seats human,hard --seed 7
  swamp think --work 1000 --seed 1 < positions.jsonl
  swamp match hard easy --games 100 --ms 10
)";

constexpr std::array<const char*, 3> commands{"moves", "think", "match"};

constexpr cli::Syntax syntax{.program = "swamp",
                             .commands = commands,
                             .flags = known_flags,
                             .introduction = introduction,
                             .examples = examples,
                             .stray_advice = "the commands are moves, think and match, and players go after --seats"};

void refuse_without(const cli::Flags& flags, std::string_view needed, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        if (flags.has(name)) {
            throw core::InputError(fmt::format("{} needs {}; see swamp --help", name, needed));
        }
    }
}

void refuse_operands(const cli::Flags& flags) {
    if (flags.operands && flags.operands != "-") {
        throw core::InputError(fmt::format("unexpected {0}; positions come on standard input, as in: swamp {1} < FILE",
                                           core::in_quotes(core::trimmed(*flags.operands)), flags.command));
    }
}

swamp::Effort effort_of(const cli::Flags& flags, swamp::Effort effort) {
    if (const std::optional<std::uint64_t> time = cli::number_of(flags, "--ms", 1, most_milliseconds)) {
        cli::refuse_with(flags, "--ms", {"--work"});
        effort = {.time = std::chrono::milliseconds(*time)};
    }
    if (const std::optional<std::uint64_t> work = cli::number_of(flags, "--work", 1, most_work)) {
        effort.work = work;
    }
    effort.threads = static_cast<unsigned>(cli::number_of(flags, "--threads", 0, most_threads).value_or(0));
    return effort;
}

std::vector<swamp::Strength> levels_of(const cli::Flags& flags) {
    if (flags.operands && flags.has("--seats")) {
        throw core::InputError("the players are given twice, with and without --seats");
    }
    const std::string names = flags.value("--seats").value_or(flags.operands.value_or("hard,medium"));
    std::vector<swamp::Strength> levels;
    for (const std::optional<swamp::Strength> seat : swamp::parse_seats(names)) {
        if (!seat) {
            throw core::InputError("a match has no human seat; choose easy, medium or hard");
        }
        levels.push_back(*seat);
    }
    return levels;
}

Launch launch_of(const cli::Flags& flags) {
    refuse_without(flags, "think", {"--level"});
    refuse_without(flags, "think or match", {"--ms", "--work", "--threads"});
    refuse_without(flags, "match", {"--games", "--json"});
    Launch launch{cli::read_launch(flags), std::nullopt};
    if (launch.resume) {
        cli::refuse_with(flags, "--continue", {"--seats"});
    }
    if (const std::optional<std::string> seats = flags.value("--seats")) {
        launch.seats = swamp::parse_seats(*seats);
    }
    return launch;
}

bool run_moves(const cli::Flags& flags, const cli::Console& console) {
    cli::refuse_with(flags, "moves", {"--seats", "--seed", "--level", "--ms", "--work", "--threads", "--games"});
    refuse_operands(flags);
    return answer_moves(console);
}

bool run_think(const cli::Flags& flags, const cli::Console& console) {
    cli::refuse_with(flags, "think", {"--seats", "--games"});
    refuse_operands(flags);
    ThinkOptions options{.effort = effort_of(flags, {}), .seed = cli::number_of(flags, "--seed").value_or(0)};
    if (const std::optional<std::string> name = flags.value("--level")) {
        options.level = core::choose("--level", *name, swamp::all_levels);
    }
    return answer_turns(options, console);
}

void run_match(const cli::Flags& flags, const cli::Console& console) {
    cli::refuse_with(flags, "match", {"--level"});
    const Series series{.levels = levels_of(flags),
                        .games = cli::number_of(flags, "--games", 1, most_games).value_or(default_games),
                        .seed = cli::number_of(flags, "--seed").value_or(0),
                        .effort = effort_of(flags, {.work = default_match_work})};
    const auto show = [&](std::uint64_t done) { show_progress(console, done, series.games); };
    show(0);
    const Tally tally = play_series(series, show);
    console.print(flags.has("--json") ? report_json(series, tally) : report_text(series, tally));
}

std::variant<Launch, cli::Finished> act(const cli::Flags& flags, const cli::Console& console) {
    if (flags.command.empty()) {
        return launch_of(flags);
    }
    cli::refuse_window_flags(flags);
    if (flags.command == "match") {
        run_match(flags, console);
        return cli::Finished{};
    }
    const bool all_good = flags.command == "moves" ? run_moves(flags, console) : run_think(flags, console);
    return cli::Finished{all_good ? 0 : cli::error_status};
}

} // namespace

std::variant<Launch, cli::Finished> run_command_line(const std::vector<std::string>& arguments,
                                                     const cli::Streams& streams) {
    return cli::run(syntax, arguments, streams, act);
}

std::variant<Launch, cli::Finished> run_command_line(const std::vector<std::string>& arguments) {
    cli::StandardStreams standard;
    return run_command_line(arguments, standard.streams());
}

} // namespace swamp_game
