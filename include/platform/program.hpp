#pragma once

#include "cli/console.hpp"
#include "cli/standard_streams.hpp"
#include "core/disk_storage.hpp"
#include "core/error.hpp"
#include "core/thread_jobs.hpp"
#include "platform/curl_network.hpp"
#include "platform/first_frame.hpp"
#include "platform/fonts.hpp"
#include "platform/heap.hpp"
#include "platform/mixer.hpp"
#include "platform/system.hpp"
#include "platform/terminal.hpp"
#include "platform/video.hpp"
#include "platform/voice.hpp"
#include "ui/application.hpp"
#include "ui/shell.hpp"

#include <exception>

namespace platform {

struct Program {
    std::string name; ///< Of the executable, and of the folder of the player's files.
    std::string title;
    std::string asset_folder;                 ///< Its own, in assets/.
    std::span<const std::string_view> assets; ///< It does not start if one of these is missing.
};

/// The devices and folders of one run.
class Host {
public:
    /// `program` must outlive this.
    explicit Host(const Program& program);

    ui::Surroundings surroundings();
    /// Opens the window, and returns when the game ends.
    void play(ui::Shell& shell, const core::Launch& launch);

private:
    const Program* program_;
    std::filesystem::path asset_root_;
    core::Assets assets_;
    Video video_; ///< Before any thread is started, which would make Xlib twice as slow to read its tables.
    FirstFrame first_frame_;
    Fonts fonts_;
    Mixer mixer_;
    SystemVoice voice_;
    SystemClipboard clipboard_;
    core::DiskStorage storage_;
    core::ThreadJobs jobs_;
    CurlNetwork network_;
};

/// The whole of a game's `main`: it carries out a command, or else plays a `Session` in a window.
template <typename Session, typename Launch>
int run_program(const Program& program, int argc, char** argv, cli::CommandLine<Launch> run_command_line) {
    attach_terminal();
    try {
        cli::StandardStreams standard;
        const cli::Console console{standard.streams(), program.name};
        const std::variant<Launch, cli::Finished> request =
            run_command_line({argv + std::min(argc, 1), argv + argc}, console);
        if (const cli::Finished* finished = std::get_if<cli::Finished>(&request)) {
            return finished->status;
        }
        share_one_heap();
        Host host(program);
        std::optional<Session> session;
        try {
            session.emplace(host.surroundings(), std::get<Launch>(request));
        } catch (const core::InputError& error) {
            // Only the assets know the languages, so a wrong --lang is found this late.
            console.report(error.what());
            return cli::error_status;
        }
        host.play(session->shell, std::get<Launch>(request));
        return 0;
    } catch (const std::exception& error) {
        report_failure(program.title, error.what());
        return 1;
    }
}

} // namespace platform
