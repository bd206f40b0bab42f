#include "platform/trace.hpp"

#include "core/files.hpp"
#include "platform/sdl.hpp"

#include <fmt/format.h>

#include <chrono>
#include <ctime>

namespace platform {
namespace {

/// Unlike real time, it hardly changes when other programs load the machine.
ui::Seconds cpu_time() {
#if defined(__linux__)
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
#else
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}

} // namespace

ui::Seconds real_time() {
    return std::chrono::duration<ui::Seconds>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Trace::Trace() {
    if (const char* path = SDL_getenv("DRNIM_FRAME_LOG")) {
        frames_.open(core::path_from_utf8(path));
    }
    if (const char* path = SDL_getenv("DRNIM_CONTROL_LOG")) {
        controls_path_ = core::path_from_utf8(path);
    }
}

void Trace::wake() {
    if (frames_.is_open()) {
        start_ = real_time();
        cpu_at_start_ = cpu_time();
    }
}

void Trace::end_frame(ui::Shell& shell, float pixels_per_unit) {
    // Listing the controls is no part of the frame, but whoever reads of a frame must find its controls.
    const std::string line = frames_.is_open() ? fmt::format("{:.6f} {:.6f} {} {} {:.6f}\n", start_, real_time(),
                                                             presses_, shell.top().name(), cpu_time() - cpu_at_start_)
                                               : "";
    if (!controls_path_.empty()) {
        write_controls(shell, pixels_per_unit);
    }
    frames_ << line << std::flush;
    presses_ = 0;
}

void Trace::write_controls(ui::Shell& shell, float pixels_per_unit) {
    std::string lines;
    for (const ui::Description::Part& control : shell.describe().controls) {
        const ui::Rect& rect = control.rect;
        lines += fmt::format("{} {:.0f} {:.0f} {:.0f} {:.0f}\n", control.id, rect.x * pixels_per_unit,
                             rect.y * pixels_per_unit, rect.w * pixels_per_unit, rect.h * pixels_per_unit);
    }
    if (lines != controls_) {
        controls_ = std::move(lines);
        // Renamed into place, so that a reader never sees half of it.
        const std::filesystem::path draft = std::filesystem::path(controls_path_) += ".tmp";
        std::ofstream(draft) << controls_;
        std::error_code ignored;
        std::filesystem::rename(draft, controls_path_, ignored);
    }
}

} // namespace platform
