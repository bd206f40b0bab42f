#include "cli/standard_streams.hpp"
#include "core/disk_storage.hpp"
#include "core/error.hpp"
#include "core/thread_jobs.hpp"
#include "server/command_line.hpp"
#include "server/service.hpp"
#include "server/sqlite_archive.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <csignal>

namespace {

server::Time time_now() {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

/// A second server would not wake the players who wait at the first.
std::unique_ptr<core::Storage::Lock> claim_folder(const std::filesystem::path& folder) {
    try {
        if (std::unique_ptr<core::Storage::Lock> lock = core::DiskStorage(folder).lock("")) {
            return lock;
        }
        throw core::FileError(verbatim("another server is using it"));
    } catch (const core::FileError& error) {
        throw core::FileError(verbatim(fmt::format("cannot keep games in {}: {}", folder.string(), error.what())));
    }
}

void serve(const server::Launch& launch, const cli::Console& console) {
    const std::unique_ptr<core::Storage::Lock> lock = claim_folder(launch.data);
    server::SqliteArchive archive(launch.data / server::database_name);
    core::ThreadJobs jobs;
    server::Service service({archive, jobs, time_now, [&console](const std::string& line) { console.report(line); }},
                            launch.limits, launch.web ? http::Site(*launch.web) : http::Site());
    http::Listener listener(launch.listener, service);
    console.print(fmt::format("Listening on {}/ with the games in {}\n", listener.url(), launch.data.string()));
    if (!launch.web) {
        console.warn("there is no site to serve, so only the desktop games can join; see --web");
    }
    listener.run();
}

} // namespace

int main(int argc, char* argv[]) {
    umask(S_IRWXG | S_IRWXO);
    // A full disk or a closed log is then an error like any other.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    cli::StandardStreams standard;
    const cli::Console console{standard.streams(), "drnim-server"};
    try {
        const std::variant<server::Launch, cli::Finished> request =
            server::run_command_line({argv + std::min(argc, 1), argv + argc}, console);
        if (const cli::Finished* finished = std::get_if<cli::Finished>(&request)) {
            return finished->status;
        }
        serve(std::get<server::Launch>(request), console);
        return 0;
    } catch (const std::exception& error) {
        console.report(error.what());
        return 1;
    }
}
