#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

struct Usage {
    const char* program;
    const char* introduction; ///< The help above the flags.
    const char* examples;     ///< The help below them.
    const char* stray_advice; ///< What to say of a word that belongs to no flag or command.
};

struct Flag {
    const char* name;
    const char* group;
    const char* help;
    const char* value = "N"; ///< What the help calls its value, if it takes one.
};

struct Range {
    std::uint64_t least = 0;
    std::uint64_t most = UINT64_MAX;
};

/// What a command line holds besides its flags.
struct Request {
    std::string command;                 ///< Empty for the game.
    std::optional<std::string> operands; ///< The words after the command.
    std::optional<std::string> message;  ///< The help or the version, if one was asked for; nothing else is then set.
};

using FlagNames = std::initializer_list<const char*>;

/// Reads one command line into the variables that its flags are bound to. A flag may come before or after a command.
/// CLI11 does the work behind this, since it is slow to compile.
class Flags {
public:
    explicit Flags(const Usage& usage);
    ~Flags();

    void add_switch(const Flag& flag, bool& target);
    void add_number(const Flag& flag, std::optional<std::uint64_t>& target, Range range = {});
    /// `take` gets the value as plain text, and may throw core::InputError.
    void add_value(const Flag& flag, std::function<void(const std::string&)> take);
    /// A value that is kept exactly as it was given.
    void add_path(const Flag& flag, std::optional<std::filesystem::path>& target);
    /// A value that the shell may have split into several words, which are joined again.
    void add_list(const Flag& flag, std::optional<std::string>& target);
    void add_command(const char* name);

    /// Refuses each of `others` together with `chosen`, a command or a flag that was added before them.
    void exclude(const char* chosen, FlagNames others);
    /// Refuses each of `names` when there is no command, saying that it needs `advice`.
    void need_command(FlagNames names, const char* advice);

    /// Throws core::InputError.
    Request read(const std::vector<std::string>& arguments);

private:
    struct Parser;
    std::unique_ptr<Parser> parser_;
};

} // namespace cli
