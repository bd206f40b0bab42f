#pragma once

#include "cli/console.hpp"
#include "http/listener.hpp"
#include "server/limits.hpp"

#include <filesystem>
#include <optional>
#include <variant>

namespace server {

/// What the command line asks of the server.
struct Launch {
    http::ListenerOptions listener;
    Limits limits;
    std::filesystem::path data;
    std::optional<std::filesystem::path> web;
};

/// Carries out a command such as `backup`, or else says how to serve.
std::variant<Launch, cli::Finished> run_command_line(const std::vector<std::string>& arguments,
                                                     const cli::Streams& streams);

} // namespace server
