#include "server/command_line.hpp"

#include "cli/run.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "server/sqlite_archive.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace server {
namespace {

namespace fs = std::filesystem;

constexpr cli::Usage usage{.program = "drnim-server",
                           .introduction = R"(The server for distant games of Dr. NIM and Swamp.

Usage: drnim-server [OPTIONS]                          Serve until Ctrl+C or SIGTERM
       drnim-server backup --to FILE [--data DIR]      Copy the database, also while it is served
)",
                           .examples = R"(
Examples:
  drnim-server --listen 0.0.0.0:8643
  drnim-server backup --to games-copy.sqlite
)",
                           .stray_advice = "the only command is backup"};

struct Options {
    http::ListenerOptions listener;
    std::optional<fs::path> data;
    std::optional<fs::path> web;
    std::optional<fs::path> copy;
    std::optional<std::uint64_t> games;
    std::optional<std::uint64_t> crowd;
};

void read_place(const std::string& text, http::ListenerOptions& listener) {
    const std::size_t colon = text.rfind(':');
    if (colon == std::string::npos || colon == 0) {
        throw core::InputError(
            verbatim(fmt::format("--listen {} is not HOST:PORT, such as 127.0.0.1:8643", core::in_quotes(text))));
    }
    const bool has_brackets = text.front() == '[' && text[colon - 1] == ']';
    listener.host = has_brackets ? text.substr(1, colon - 2) : text.substr(0, colon);
    listener.port = static_cast<std::uint16_t>(
        core::parse_number(text.substr(colon + 1), verbatim("--listen: the port"), UINT16_MAX));
}

void declare(cli::Flags& flags, Options& options) {
    constexpr const char* group = "Serving";
    flags.add_value({"--listen", group, "HOST:PORT; 127.0.0.1:8643 unless told, and 0.0.0.0 is every network", "ADDR"},
                    [&options](const std::string& text) { read_place(text, options.listener); });
    flags.add_path({"--data", group, "The database's folder; ~/.local/share/drnim-server unless told", "DIR"},
                   options.data);
    flags.add_path({"--web", group, "The site's folder; the one that came with the server unless told", "DIR"},
                   options.web);
    flags.add_switch({"--proxy", group, "A proxy on this machine says who is asking, in X-Forwarded-For"},
                     options.listener.is_behind_proxy);
    flags.add_number({"--max-games", group, "How many games may be stored; 1000000 unless told"}, options.games);
    flags.add_number({"--crowd", group, "Allow an address N times as much, as for a whole school"}, options.crowd,
                     {.least = 1, .most = 1000});
    flags.add_path({"--to", "Backup", "The file to make, which must not exist", "FILE"}, options.copy);
    flags.add_command("backup");
    flags.exclude("backup", {"--listen", "--web", "--proxy", "--max-games", "--crowd"});
    flags.need_command({"--to"}, "backup, as in: drnim-server backup --to FILE");
}

fs::path usual_data_folder() {
    const char* data = std::getenv("XDG_DATA_HOME");
    const char* home = std::getenv("HOME");
    if (data != nullptr && fs::path(data).is_absolute()) {
        return fs::path(data) / usage.program;
    }
    if (home == nullptr || *home == '\0') {
        throw core::InputError(verbatim("there is no home folder for the database; name one with --data DIR"));
    }
    return fs::path(home) / ".local/share" / usage.program;
}

/// Beside the program in a build folder, or where the package puts it.
std::optional<fs::path> usual_web_folder() {
    std::error_code ignored;
    const fs::path own = fs::read_symlink("/proc/self/exe", ignored).parent_path();
    for (const fs::path& folder : {own / "web", own / "../share/drnim-server/web"}) {
        if (!own.empty() && fs::exists(folder / "index.html", ignored)) {
            return folder;
        }
    }
    return std::nullopt;
}

void widen(Launch& launch, std::size_t times) {
    Limits& limits = launch.limits;
    for (Rate* rate : {&limits.requests, &limits.pages, &limits.new_games, &limits.wrong_guesses}) {
        *rate = {rate->a_second * static_cast<double>(times), rate->burst * static_cast<double>(times)};
    }
    limits.waiting_an_address *= times;
    launch.listener.connections_an_address *= times;
}

std::variant<Launch, cli::Finished> act(const cli::Request& request, const Options& options,
                                        const cli::Console& console) {
    Launch launch{.listener = options.listener,
                  .limits = {},
                  .data = options.data ? *options.data : usual_data_folder(),
                  .web = options.web ? options.web : usual_web_folder()};
    if (request.command == "backup") {
        if (!options.copy || request.operands) {
            throw core::InputError(verbatim("backup takes the file to make as --to FILE"));
        }
        back_up(launch.data / database_name, *options.copy);
        console.print(fmt::format("Copied the database to {}\n", options.copy->string()));
        return cli::Finished{};
    }
    launch.limits.games = options.games.value_or(launch.limits.games);
    widen(launch, options.crowd.value_or(1));
    return launch;
}

} // namespace

std::variant<Launch, cli::Finished> run_command_line(const std::vector<std::string>& arguments,
                                                     const cli::Streams& streams) {
    return cli::run(usage, arguments, streams, declare, act);
}

} // namespace server
