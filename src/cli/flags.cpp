#include "cli/flags.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <list>

namespace cli {
namespace {

using Words = std::vector<std::string>;

constexpr const char* other_group = "Other";

/// Unlike "-4" and "-.5", which are piles to be refused as negative.
bool looks_like_flag(std::string_view word) {
    return word.size() > 1 && word.front() == '-' && word.find_first_of("0123456789.") != 1;
}

std::string joined(const Words& words) {
    return fmt::format("{}", fmt::join(words, " "));
}

/// A flag may be repeated, but not with another value.
std::string only_value(const char* flag, const Words& values) {
    for (const std::string& value : values) {
        if (core::lower_case(value) != core::lower_case(values.front())) {
            throw core::InputError(verbatim(fmt::format("{} is given twice, as {} and {}", flag,
                                                        core::in_quotes(values.front()), core::in_quotes(value))));
        }
    }
    return std::string(core::trimmed(core::plain_text(values.front())));
}

/// CLI11 says "A excludes B", where it is B that has to go.
std::string reworded(const CLI::ExcludesError& error) {
    const std::string_view message = error.what();
    return fmt::format("{} cannot be combined with {}", message.substr(message.rfind(' ') + 1),
                       message.substr(0, message.find(' ')));
}

std::string help_of(const CLI::App& app, const Usage& usage) {
    std::string help = usage.introduction;
    for (const std::string& group : app.get_groups()) {
        help += fmt::format("\n{}:\n", group);
        for (const CLI::Option* const option : app.get_options()) {
            if (option->get_group() == group) {
                const std::string spelling = option->get_name(false, true) + " " + option->get_type_name();
                help += fmt::format("  {:<18}{}\n", spelling, option->get_description());
            }
        }
    }
    return help + usage.examples;
}

} // namespace

// CLI11's own lists would read "[3,,4]" as 3 and 4, and "[]" as nothing. So operands and the rest of a list are left
// to it as extras, and go to whichever list or command they follow.
struct Flags::Parser {
    struct Binding {
        std::function<void(const Words&, const Words&)> deliver;
        Words values; ///< One for each time that the flag was given.
        Words rest;   ///< The words after a list's first.
    };

    enum class Takes { nothing, word, list };

    void add(const Flag& flag, Takes takes, std::function<void(const Words&, const Words&)> deliver) {
        Binding& binding = bindings.emplace_back(Binding{.deliver = std::move(deliver)});
        CLI::Option* const option =
            takes == Takes::nothing ? app.add_flag(flag.name) : app.add_option(flag.name)->type_name(flag.value);
        option->description(flag.help)->group(flag.group)->trigger_on_parse();
        option->each([this, &binding, takes](const std::string& value) {
            binding.values.push_back(value);
            send_extras_to(takes == Takes::list ? binding.rest : *loose);
        });
    }

    /// Hands the extras so far to their owner, and names the owner of those to come.
    void send_extras_to(Words& next_owner) {
        const Words extras = app.remaining();
        for (; extras_sent < extras.size(); ++extras_sent) {
            const std::string& word = extras[extras_sent];
            (looks_like_flag(word) ? strays : *owner).push_back(word);
        }
        owner = &next_owner;
    }

    /// What CLI11 finds wrong, which waits in case the help was asked for.
    std::optional<std::string> parse(const Words& arguments) {
        Words last_first(arguments.rbegin(), arguments.rend());
        // No operand looks like a flag, so "--" means nothing, and flags after it still count.
        std::erase(last_first, "--");
        const std::string last = last_first.empty() ? "" : last_first.front();
        try {
            app.parse(std::move(last_first));
        } catch (const CLI::ArgumentMismatch&) {
            // Only the last argument can find no value after it.
            return fmt::format("{} needs a value", last);
        } catch (const CLI::ExcludesError& error) {
            return reworded(error);
        } catch (const CLI::Error& error) {
            return core::plain_text(error.what());
        }
        return std::nullopt;
    }

    void refuse_strays() const {
        if (strays.empty()) {
            return;
        }
        const std::string word = core::in_quotes(core::trimmed(strays.front()));
        if (looks_like_flag(strays.front())) {
            throw core::InputError(verbatim(fmt::format("unknown flag {}; see {} --help", word, usage.program)));
        }
        throw core::InputError(verbatim(fmt::format("unexpected {}; {}", word, usage.stray_advice)));
    }

    void refuse_missing_command() const {
        for (const auto& [name, advice] : needing_command) {
            if (command.empty() && app.count(name) > 0) {
                throw core::InputError(verbatim(fmt::format("{} needs {}", name, advice)));
            }
        }
    }

    Usage usage{};
    CLI::App app;
    std::list<Binding> bindings; ///< CLI11's callbacks point into it.
    std::vector<std::pair<const char*, const char*>> needing_command;
    std::string command;
    Words operands;
    Words strays;
    Words* loose = &strays; ///< The owner of words that follow no list.
    Words* owner = &strays;
    std::size_t extras_sent = 0;
};

Flags::Flags(const Usage& usage) : parser_(std::make_unique<Parser>()) {
    parser_->usage = usage;
    parser_->app.allow_extras()->allow_windows_style_options(false)->require_subcommand(0, 1)->set_help_flag();
}

Flags::~Flags() = default;

void Flags::add_switch(const Flag& flag, bool& target) {
    parser_->add(flag, Parser::Takes::nothing, [flag, &target](const Words& values, const Words& /*rest*/) {
        if (values != Words(values.size(), "true")) {
            throw core::InputError(verbatim(fmt::format("{} takes no value", flag.name)));
        }
        target = true;
    });
}

// CLI11's own conversion would read 010 as eight, and its ranges are worded anew in each of its releases.
void Flags::add_number(const Flag& flag, std::optional<std::uint64_t>& target, Range range) {
    add_value(flag, [flag, &target, range](const std::string& text) {
        target = core::parse_number(text, verbatim(flag.name), range.most);
        if (target < range.least) {
            throw core::InputError(verbatim(fmt::format("{} must be at least {}", flag.name, range.least)));
        }
    });
}

void Flags::add_value(const Flag& flag, std::function<void(const std::string&)> take) {
    parser_->add(flag, Parser::Takes::word, [flag, take = std::move(take)](const Words& values, const Words& /*rest*/) {
        take(only_value(flag.name, values));
    });
}

void Flags::add_path(const Flag& flag, std::optional<std::filesystem::path>& target) {
    parser_->add(flag, Parser::Takes::word, [flag, &target](const Words& values, const Words& /*rest*/) {
        if (only_value(flag.name, values).empty()) {
            throw core::InputError(verbatim(fmt::format("{} needs a value", flag.name)));
        }
        target = core::path_from_utf8(values.front());
    });
}

void Flags::add_list(const Flag& flag, std::optional<std::string>& target) {
    parser_->add(flag, Parser::Takes::list, [flag, &target](const Words& values, const Words& rest) {
        if (values.size() > 1) {
            throw core::InputError(verbatim(fmt::format("{} is given twice", flag.name)));
        }
        target = values.front() + (rest.empty() ? "" : " ") + joined(rest);
    });
}

void Flags::add_command(const char* name) {
    Parser& parser = *parser_;
    parser.app.add_subcommand(name)->ignore_case()->fallthrough()->preparse_callback([&parser, name](std::size_t) {
        parser.command = name;
        parser.loose = &parser.operands;
        parser.send_extras_to(parser.operands);
    });
}

void Flags::exclude(const char* chosen, FlagNames others) {
    CLI::App& app = parser_->app;
    for (const char* const other : others) {
        if (looks_like_flag(chosen)) {
            app.get_option(chosen)->excludes(app.get_option(other));
        } else {
            app.get_subcommand(chosen)->excludes(app.get_option(other));
        }
    }
}

// CLI11 lets a flag need another flag, but not a command.
void Flags::need_command(FlagNames names, const char* advice) {
    for (const char* const name : names) {
        parser_->needing_command.emplace_back(name, advice);
    }
}

Request Flags::read(const std::vector<std::string>& arguments) {
    Parser& parser = *parser_;
    const CLI::Option* const help =
        parser.app.add_flag("-h,--help")->description("Print this help")->group(other_group);
    const CLI::Option* const version =
        parser.app.add_flag("--version")->description("Print the version")->group(other_group);
    const std::optional<std::string> fault = parser.parse(arguments);
    if (help->count() > 0) {
        return {.message = help_of(parser.app, parser.usage)};
    }
    if (version->count() > 0) {
        return {.message = fmt::format("{} {}\n", parser.usage.program, DRNIM_VERSION)};
    }
    parser.send_extras_to(parser.strays);
    parser.refuse_strays();
    if (fault) {
        throw core::InputError(verbatim(*fault));
    }
    parser.refuse_missing_command();
    for (const Parser::Binding& binding : parser.bindings) {
        if (!binding.values.empty()) {
            binding.deliver(binding.values, binding.rest);
        }
    }
    return {.command = parser.command,
            .operands = parser.operands.empty() ? std::nullopt : std::optional(joined(parser.operands))};
}

} // namespace cli
