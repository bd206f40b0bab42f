#pragma once

#include "cli/console.hpp"
#include "cli/flags.hpp"
#include "core/error.hpp"

#include <variant>

namespace cli {

/// Has `declare` bind the flags to a program's options. Then prints the help or the version, or else has `act` make
/// what it will of the options. Bad input and a failed stream become one line of complaint.
template <typename Options, typename GameLaunch>
std::variant<GameLaunch, Finished>
run(const Usage& usage, const std::vector<std::string>& arguments, const Streams& streams,
    void (&declare)(Flags&, Options&),
    std::variant<GameLaunch, Finished> (&act)(const Request&, const Options&, const Console&), Options options = {}) {
    const Console console{streams, usage.program};
    Flags flags(usage);
    declare(flags, options);
    try {
        const Request request = flags.read(arguments);
        if (request.message) {
            console.print(*request.message);
            return Finished{};
        }
        return act(request, options, console);
    } catch (const core::InputError& error) {
        console.report(error.what());
    } catch (const core::FileError& error) {
        console.report(error.what());
    }
    return Finished{error_status};
}

} // namespace cli
