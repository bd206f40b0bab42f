#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace cli {

inline constexpr int error_status = 2;

/// The command has been carried out, or refused, and the program ends with this status.
struct Finished {
    int status = 0;
};

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool err_is_terminal = false;
};

/// Reads the arguments after a program's name, and carries out whatever needs no window.
template <typename Launch>
using CommandLine = std::variant<Launch, Finished> (*)(const std::vector<std::string>&, const Streams&);

/// The streams of a command, and the program that runs it.
struct Console : Streams {
    std::string_view program;

    /// Sends `text` to `out` at once. Throws core::FileError.
    void print(std::string_view text) const;
    /// One line on `err`, under the program's name.
    void report(std::string_view message) const;
    /// The same for what does not stop the command or change its status.
    void warn(std::string_view message) const;
};

} // namespace cli
