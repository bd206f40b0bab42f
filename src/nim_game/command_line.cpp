#include "nim_game/command_line.hpp"

#include "cli/game_flags.hpp"
#include "cli/run.hpp"
#include "core/choice.hpp"
#include "core/error.hpp"
#include "nim/boards.hpp"
#include "nim/names.hpp"
#include "nim/notation.hpp"
#include "nim_game/app.hpp"
#include "nim_game/paper/worksheet_command.hpp"
#include "nim_game/solve.hpp"

#include <fmt/format.h>

namespace nim_game {
namespace {

constexpr const char* rule_group = "The rule, for the game and for solve";

constexpr const char* introduction = R"(Dr. NIM: a cartoon game of Nim that teaches you to win.

Usage: drnim [OPTIONS]                  Play
       drnim solve [OPTIONS] PILES...   Print a position's verdict and every winning move
       drnim solve [OPTIONS]            The same for each line of standard input
       drnim worksheet --out FILE       Write a worksheet and its answer key as a PDF
)";

constexpr const char* examples = R"(
More rules:
  subtract:1,3,4   Take exactly one of the listed amounts
  dawson           Take exactly two neighbours from anywhere
  grundy           Split a pile into two unequal ones
  fibonacci        One pile: take less than all, and then at most twice the last take
  octal:0.07       Any octal game (solve only)
  capillaries      Cut a tree of vessels (the game only)
  plain/dawson     A rule for each pile

Examples:
  drnim --piles 3,5,7 --misere --opponent nurse
  drnim solve 15 10 3
  drnim solve --json --rule kayles < positions.txt
  drnim worksheet --topic binary --paper letter --out bags.pdf
)";

constexpr cli::Usage usage{.program = "drnim",
                           .introduction = introduction,
                           .examples = examples,
                           .stray_advice = "piles go after --piles or solve"};

struct Options {
    core::Launch launch;
    std::optional<std::string> piles;
    bool first = false;
    bool second = false;
    std::optional<nim::Opponent> opponent;
    bool misere = false;
    std::optional<nim::Count> max_take;
    std::optional<nim::Variant> rule;
    bool json = false;
    std::optional<std::string> assignment;
    std::optional<std::string> live_class;
    WorksheetOptions worksheet;
    std::function<PrintShop()> open_shop;
};

nim::Variant selectable_rule_named(const std::string& name) {
    const std::optional<nim::Variant> rule = nim::rule_named(name);
    // Open Heart belongs to the campaign, and a cap has a flag of its own.
    if (!rule || rule->kind == nim::RuleKind::mixed || (rule->max_take && name.find('/') == std::string::npos)) {
        nim::refuse_rule(verbatim("--rule"), name);
    }
    return *rule;
}

void declare(cli::Flags& flags, Options& options) {
    cli::add_game_flags(flags, options.launch, "Make the same random choices every time");
    flags.add_list(
        {"--piles", cli::game_group, "Skip the title and play this board: 1 to 7 piles of up to 31", "3,4,5"},
        options.piles);
    flags.add_switch({"--first", cli::game_group, "You move first (the default)"}, options.first);
    flags.add_switch({"--second", cli::game_group, "Your opponent moves first"}, options.second);
    flags.add_value(
        {"--opponent", cli::game_group, "intern, nurse, resident, surgeon, nim (the default) or human", "NAME"},
        [&options](const std::string& name) {
            options.opponent = core::choose(verbatim("--opponent"), name, nim::all_opponents);
        });
    flags.add_value(
        {"--assignment", "Classroom", "Do an assignment: its line or link, or twins, binary or worths", "TEXT"},
        [&options](const std::string& text) { options.assignment = text; });
    flags.add_value({"--class", "Classroom", "Join a live class by its link or its code", "TEXT"},
                    [&options](const std::string& text) { options.live_class = text; });

    flags.add_switch({"--misere", rule_group, "Whoever takes the last drop loses"}, options.misere);
    flags.add_number({"--max-take", rule_group, "Take at most N drops a move"}, options.max_take, {.least = 1});
    flags.add_value(
        {"--rule", rule_group, "plain (the default), staircase, wythoff, kayles, or one of those below", "NAME"},
        [&options](const std::string& name) { options.rule = selectable_rule_named(name); });
    flags.add_switch({"--json", "Solve", "Answer each position with one line of JSON"}, options.json);

    cli::add_windowless_command(flags, "solve", {"--piles", "--first", "--second", "--opponent", "--seed"});
    flags.need_command({"--json"}, "solve, as in: drnim solve --json 3 4 5");
    add_worksheet_command(flags, options.worksheet);
    flags.exclude("--first", {"--second"});
    for (const char* command : {"solve", "worksheet"}) {
        flags.exclude(command, {"--assignment", "--class"});
    }
    flags.exclude("--assignment", {"--continue", "--game", "--join", "--class"});
    flags.exclude("--class", {"--continue", "--game", "--join"});
    for (const char* whole_game : {"--continue", "--game", "--join", "--assignment", "--class"}) {
        flags.exclude(whole_game, {"--piles", "--first", "--second", "--opponent", "--misere", "--max-take", "--rule"});
    }
}

nim::Variant variant_of(const Options& options) {
    nim::Variant variant = options.rule.value_or(nim::Variant{});
    if (variant.kind != nim::RuleKind::plain && (options.misere || options.max_take)) {
        throw core::InputError(
            verbatim(fmt::format("{} cannot be combined with --rule {}", options.misere ? "--misere" : "--max-take",
                                 nim::short_rule_text(variant))));
    }
    variant.misere = options.misere;
    if (variant.max_take && options.max_take) {
        throw core::InputError(verbatim("--max-take cannot be combined with a list of caps in --rule"));
    }
    variant.max_take = variant.max_take ? variant.max_take : options.max_take;
    return variant;
}

nim::Counts piles_of(const std::string& text, const cli::Console& console) {
    const nim::TypedPiles typed = nim::read_piles(text);
    if (typed.warning) {
        console.warn(*typed.warning);
    }
    return typed.piles;
}

nim::Setup setup_of(const Options& options, const cli::Console& console) {
    nim::Setup setup;
    setup.variant = variant_of(options);
    setup.piles = options.piles ? piles_of(*options.piles, console) : nim::fitted_board(setup.piles, setup.variant);
    setup.variant = nim::with_usual_trees(setup.variant, setup.piles);
    setup.opponent = options.opponent.value_or(setup.opponent);
    setup.starter = options.second ? nim::Side::opponent : nim::Side::player;
    setup.seed = options.launch.seed.value_or(setup.seed);
    nim::validate(setup);
    return setup;
}

Launch launch_of(const Options& options, const cli::Console& console) {
    if (options.launch.game_line) {
        Table::check_line(*options.launch.game_line);
    }
    Launch launch{options.launch, setup_of(options, console)};
    launch.skip_title = options.piles.has_value();
    launch.assignment = options.assignment;
    launch.live_class = options.live_class;
    launch.has_opponent = options.opponent.has_value();
    return launch;
}

cli::Finished run_solve(const cli::Request& request, const Options& options, const cli::Console& console) {
    const SolveOptions solve{.variant = variant_of(options), .json = options.json};
    if (nim::has_ailment(solve.variant, nim::Ailment::capillaries)) {
        throw core::InputError(verbatim("--rule capillaries can be played, but solve takes only piles"));
    }
    if (request.operands && request.operands != "-") {
        solve_position(*request.operands, solve, console);
        return {};
    }
    return {solve_lines(solve, console) ? 0 : cli::error_status};
}

std::variant<Launch, cli::Finished> act(const cli::Request& request, const Options& options,
                                        const cli::Console& console) {
    if (request.command == "solve") {
        return run_solve(request, options, console);
    }
    if (request.command == "worksheet") {
        write_worksheet(request, options.worksheet, options.launch, options.open_shop, console);
        return cli::Finished{};
    }
    return launch_of(options, console);
}

} // namespace

std::variant<Launch, cli::Finished> run_command_line(const std::vector<std::string>& arguments,
                                                     const cli::Streams& streams,
                                                     std::function<PrintShop()> open_shop) {
    return cli::run(usage, arguments, streams, declare, act, Options{.open_shop = std::move(open_shop)});
}

std::variant<Launch, cli::Finished> run_command_line(const std::vector<std::string>& arguments,
                                                     const cli::Streams& streams) {
    return run_command_line(arguments, streams, [] { return PrintShop{{"assets", "nim"}, {}}; });
}

} // namespace nim_game
