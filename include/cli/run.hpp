#pragma once

#include "cli/console.hpp"
#include "cli/flags.hpp"
#include "core/error.hpp"
#include "core/launch.hpp"

#include <variant>

namespace cli {

/// Prints the help or the version, or else has `act` make what it will of the flags. Bad input and a failed stream
/// become one line of complaint.
template <typename GameLaunch>
std::variant<GameLaunch, Finished> run(const Syntax& syntax, const std::vector<std::string>& arguments,
                                       const Streams& streams,
                                       std::variant<GameLaunch, Finished> (&act)(const Flags&, const Console&)) {
    const Console console{streams, syntax.program};
    try {
        const Flags flags = read_flags(syntax, arguments);
        if (flags.message) {
            console.print(*flags.message);
            return Finished{};
        }
        return act(flags, console);
    } catch (const core::InputError& error) {
        console.report(error.what());
    } catch (const core::FileError& error) {
        console.report(error.what());
    }
    return Finished{error_status};
}

} // namespace cli
