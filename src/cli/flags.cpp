#include "cli/flags.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace cli {
namespace {

constexpr const char* operands_name = "OPERANDS";

void declare(CLI::App& app, const Flag& flag) {
    CLI::Option* const option =
        flag.value == nullptr ? app.add_flag(flag.name) : app.add_option(flag.name)->type_name(flag.value);
    option->description(flag.help)->group(flag.group)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    option->allow_extra_args(flag.is_list);
}

void declare_all(CLI::App& app, const Syntax& syntax) {
    app.allow_extras()->allow_windows_style_options(false);
    app.set_help_flag();
    for (const Flag& flag : syntax.flags) {
        declare(app, flag);
    }
    app.add_flag("-h,--help")->description("Print this help")->group("Other");
    app.add_flag("--version")->description("Print the version")->group("Other");
    for (const char* const name : syntax.commands) {
        CLI::App& command = *app.add_subcommand(name)->ignore_case()->fallthrough();
        command.add_option(operands_name)->expected(0, -1)->allow_extra_args();
    }
    app.require_subcommand(0, 1);
}

std::string help_of(const CLI::App& app, const Syntax& syntax) {
    CLI::Formatter formatter;
    formatter.column_width(20);
    std::string help = syntax.introduction;
    for (const std::string& group : app.get_groups()) {
        const auto in_group = [&group](const CLI::Option* option) { return option->get_group() == group; };
        help += formatter.make_group(group, false, app.get_options(in_group));
    }
    return help + syntax.examples;
}

/// Whether an argument is the flag, alone or with "=" and a value.
bool is_flag(std::string_view argument, const Flag& flag) {
    return argument.substr(0, argument.find('=')) == flag.name;
}

/// CLI11 reads from the back. It would also split "[3,,4]" by rules of its own and take "-.5" for a flag, unless a
/// space comes first. "--" would end a command, and is never needed, as no operand looks like a flag.
std::vector<std::string> for_cli11(const Syntax& syntax, const std::vector<std::string>& arguments) {
    std::vector<std::string> reversed(arguments.rbegin(), arguments.rend());
    std::erase(reversed, "--");
    for (std::string& argument : reversed) {
        const auto is_list = [&argument](const Flag& flag) { return flag.is_list && is_flag(argument, flag); };
        if (argument.starts_with('[') || argument.starts_with("-.")) {
            argument.insert(0, 1, ' ');
        } else if (argument.find('=') != std::string::npos &&
                   std::any_of(syntax.flags.begin(), syntax.flags.end(), is_list)) {
            argument.insert(argument.find('=') + 1, 1, ' ');
        }
    }
    return reversed;
}

void refuse_leftovers(const CLI::App& app, const Syntax& syntax) {
    const std::vector<std::string> leftovers = app.remaining(true);
    if (leftovers.empty()) {
        return;
    }
    const std::string& word = leftovers.front();
    if (word.starts_with('-') && word.find_first_of("0123456789") != 1) {
        throw core::InputError(fmt::format("unknown flag {}; see {} --help", core::in_quotes(word), syntax.program));
    }
    throw core::InputError(fmt::format("unexpected {}; {}", core::in_quotes(core::trimmed(word)), syntax.stray_advice));
}

/// CLI11 would run two lists together into one.
void refuse_second_list(const Syntax& syntax, const std::vector<std::string>& arguments) {
    for (const Flag& flag : syntax.flags) {
        const auto is_this = [&flag](const std::string& argument) { return is_flag(argument, flag); };
        if (flag.is_list && std::count_if(arguments.begin(), arguments.end(), is_this) > 1) {
            throw core::InputError(fmt::format("{} is given twice", flag.name));
        }
    }
}

std::string joined(const CLI::Option& option) {
    return fmt::format("{}", fmt::join(option.results(), " "));
}

std::string value_of(const Flag& flag, const CLI::Option& option) {
    if (flag.is_list) {
        return joined(option);
    }
    const std::string& first = option.results().front();
    for (const std::string& value : option.results()) {
        if (flag.value == nullptr && value != "true") {
            throw core::InputError(fmt::format("{} takes no value", flag.name));
        }
        if (core::lower_case(value) != core::lower_case(first)) {
            throw core::InputError(fmt::format("{} is given twice, as {} and {}", flag.name, core::in_quotes(first),
                                               core::in_quotes(value)));
        }
    }
    return flag.value == nullptr ? "" : std::string(core::trimmed(core::plain_text(first)));
}

Flags collect(const CLI::App& app, const Syntax& syntax) {
    Flags flags;
    for (const Flag& flag : syntax.flags) {
        if (const CLI::Option& option = *app.get_option(flag.name); option.count() > 0) {
            flags.given[flag.name] = value_of(flag, option);
        }
    }
    for (const CLI::App* const command : app.get_subcommands()) {
        flags.command = command->get_name();
        if (const CLI::Option& operands = *command->get_option(operands_name); operands.count() > 0) {
            flags.operands = joined(operands);
        }
    }
    return flags;
}

void parse(CLI::App& app, const Syntax& syntax, const std::vector<std::string>& arguments) {
    try {
        app.parse(for_cli11(syntax, arguments));
    } catch (const CLI::ArgumentMismatch& error) {
        // Only the last argument can find no value after it.
        const std::string_view last = arguments.back();
        throw core::InputError(last.starts_with("--") ? fmt::format("{} needs a value", last) : error.what());
    } catch (const CLI::Error& error) {
        throw core::InputError(core::plain_text(error.what()));
    }
}

} // namespace

std::optional<std::string> Flags::value(std::string_view name) const {
    const auto found = given.find(name);
    return found == given.end() ? std::nullopt : std::optional(found->second);
}

Flags read_flags(const Syntax& syntax, const std::vector<std::string>& arguments) {
    CLI::App app("", syntax.program);
    declare_all(app, syntax);
    parse(app, syntax, arguments);
    if (app.count("--help") > 0) {
        return {.message = help_of(app, syntax)};
    }
    if (app.count("--version") > 0) {
        return {.message = fmt::format("{} {}\n", syntax.program, DRNIM_VERSION)};
    }
    refuse_leftovers(app, syntax);
    refuse_second_list(syntax, arguments);
    return collect(app, syntax);
}

void refuse_with(const Flags& flags, std::string_view chosen, std::initializer_list<std::string_view> others) {
    for (const std::string_view other : others) {
        if (flags.has(other)) {
            throw core::InputError(fmt::format("{} cannot be combined with {}", other, chosen));
        }
    }
}

} // namespace cli
