#include "nim_game/command_line.hpp"

#include "cli/game_flags.hpp"
#include "cli/run.hpp"
#include "cli/standard_streams.hpp"
#include "cli/values.hpp"
#include "core/choice.hpp"
#include "core/error.hpp"
#include "nim/boards.hpp"
#include "nim/names.hpp"
#include "nim/notation.hpp"
#include "nim_game/solve.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

constexpr const char* rule_group = "The rule, for the game and for solve";

constexpr std::array<cli::Flag, 13> known_flags{{
    {"--piles", "3,4,5", cli::game_group, "Skip the title and play this board: 1 to 7 piles of up to 31", true},
    {"--first", nullptr, cli::game_group, "You move first (the default)"},
    {"--second", nullptr, cli::game_group, "Your opponent moves first"},
    {"--opponent", "NAME", cli::game_group, "intern, nurse, resident, surgeon, nim (the default) or human"},
    cli::seed_flag,
    cli::continue_flag,
    {"--misere", nullptr, rule_group, "Whoever takes the last drop loses"},
    {"--max-take", "N", rule_group, "Take at most N drops a move"},
    {"--rule", "NAME", rule_group, "plain (the default), staircase, wythoff or kayles"},
    cli::size_flag,
    cli::fullscreen_flag,
    cli::mute_flag,
    {"--json", nullptr, "Solve", "Answer each position with one line of JSON"},
}};

constexpr const char* introduction = R"(Dr. NIM: a cartoon game of Nim that teaches you to win.

Usage: drnim [OPTIONS]                  Play
       drnim solve [OPTIONS] PILES...   Print a position's verdict and every winning move
       drnim solve [OPTIONS]            The same for each line of standard input
)";

constexpr const char* examples = R"(
Examples:
  drnim --piles 3,5,7 --misere --opponent nurse
  drnim solve 15 10 3
  drnim solve --json --rule kayles < positions.txt
)";

constexpr std::array<const char*, 1> commands{"solve"};

constexpr cli::Syntax syntax{.program = "drnim",
                             .commands = commands,
                             .flags = known_flags,
                             .introduction = introduction,
                             .examples = examples,
                             .stray_advice = "piles go after --piles or solve"};

void refuse_contradictions(const cli::Flags& flags) {
    if (flags.command == "solve") {
        cli::refuse_with(flags, "solve", {"--piles", "--first", "--second", "--opponent", "--seed"});
        cli::refuse_window_flags(flags);
    } else if (flags.has("--json")) {
        throw core::InputError("--json needs solve, as in: drnim solve --json 3 4 5");
    }
    if (flags.has("--first")) {
        cli::refuse_with(flags, "--first", {"--second"});
    }
    if (flags.has("--continue")) {
        cli::refuse_with(flags, "--continue",
                         {"--piles", "--first", "--second", "--opponent", "--misere", "--max-take", "--rule"});
    }
}

nim::Variant variant_of(const cli::Flags& flags) {
    nim::Variant variant{.misere = flags.has("--misere"), .max_take = cli::number_of(flags, "--max-take", 1)};
    if (const std::optional<std::string> name = flags.value("--rule")) {
        const std::optional<nim::RuleKind> kind = nim::rule_named(*name);
        variant.kind =
            kind && kind != nim::RuleKind::mixed ? *kind : core::choose("--rule", *name, nim::selectable_rules);
    }
    if (variant.kind != nim::RuleKind::plain) {
        cli::refuse_with(flags, fmt::format("--rule {}", nim::key_of(variant.kind)), {"--misere", "--max-take"});
    }
    return variant;
}

nim::Setup setup_of(const cli::Flags& flags) {
    nim::Setup setup;
    setup.variant = variant_of(flags);
    const std::optional<std::string> piles = flags.value("--piles");
    setup.piles = piles ? nim::parse_piles(*piles) : nim::fitted_board(setup.piles, setup.variant);
    if (const std::optional<std::string> name = flags.value("--opponent")) {
        setup.opponent = core::choose("--opponent", *name, nim::all_opponents);
    }
    setup.starter = flags.has("--second") ? nim::Side::opponent : nim::Side::player;
    nim::validate(setup);
    return setup;
}

Launch launch_of(const cli::Flags& flags) {
    nim::Setup setup = setup_of(flags);
    Launch launch{cli::read_launch(flags), std::move(setup)};
    launch.setup.seed = launch.seed.value_or(launch.setup.seed);
    launch.skip_title = flags.has("--piles");
    launch.has_rule = flags.has("--rule") || flags.has("--misere") || flags.has("--max-take");
    launch.has_opponent = flags.has("--opponent");
    return launch;
}

cli::Finished run_solve(const cli::Flags& flags, const cli::Console& console) {
    const SolveOptions options{.variant = variant_of(flags), .json = flags.has("--json")};
    if (flags.operands && flags.operands != "-") {
        solve_position(*flags.operands, options, console.out);
        return {};
    }
    return {solve_lines(options, console) ? 0 : cli::error_status};
}

std::variant<Launch, cli::Finished> act(const cli::Flags& flags, const cli::Console& console) {
    refuse_contradictions(flags);
    if (flags.command == "solve") {
        return run_solve(flags, console);
    }
    return launch_of(flags);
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

} // namespace nim_game
