#include "platform/video.hpp"

#include <SDL_opengl.h>

#include <algorithm>
#include <array>
#include <filesystem>

namespace platform {
namespace {

constexpr std::array<std::string_view, 3> imitations{"llvmpipe", "softpipe", "Software Rasterizer"};

bool has_gpu() {
#if defined(__linux__)
    std::error_code ignored;
    const auto exists = [&](const char* path) { return std::filesystem::exists(path, ignored); };
    return exists("/dev/dri/renderD128") || exists("/dev/dri/renderD129") || exists("/dev/nvidia0") ||
           exists("/dev/dxg");
#else
    return true;
#endif
}

bool is_asked_for(const char* renderer) {
    const char* asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    return asked != nullptr && SDL_strcasecmp(asked, renderer) == 0;
}

/// Of the context that is current.
std::string_view opengl_device() {
    const auto get_string = reinterpret_cast<decltype(&glGetString)>(SDL_GL_GetProcAddress("glGetString"));
    return reinterpret_cast<const char*>(get_string(GL_RENDERER));
}

void set_hints() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    // SDL would drop a click that comes just after the window gains the focus, as it does on opening.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // SDL would take quick clicks on two neighbouring things for a double click.
    SDL_SetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_RADIUS, "6");
    // Fingers are read as fingers, and a mouse as a mouse.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    // An input method shows its own choices, and hands over all that it has so far, however long.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
}

/// With no display SDL falls back on a driver that shows nothing, and the game would seem to hang.
void require_display(const Subsystem& video) {
    if (!video.is_running()) {
        fail("no display to open a window on");
    }
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked = SDL_getenv("SDL_VIDEODRIVER");
    if ((driver == "offscreen" || driver == "dummy") && (asked == nullptr || driver != asked)) {
        throw Error("no display to open a window on; start the game from a desktop, or check DISPLAY");
    }
}

} // namespace

void Video::restart() {
    set_hints();
    require_display(subsystem_.emplace(SDL_INIT_VIDEO));
}

bool is_gpu_worth_trying() {
    const char* asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    return asked != nullptr && *asked != '\0' ? !is_asked_for("software") : has_gpu();
}

bool is_needless_imitation(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    if (!std::string_view(info.name).starts_with("opengl") || is_asked_for(info.name)) {
        return false;
    }
    const std::string_view device = opengl_device();
    return std::ranges::any_of(imitations, [&](std::string_view name) { return device.find(name) != device.npos; });
}

} // namespace platform
