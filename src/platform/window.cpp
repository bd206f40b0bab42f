#include "platform/window.hpp"

#include <algorithm>

namespace platform {
namespace {

constexpr SDL_Point least_size{360, 360};
constexpr int least_first_width = 640;
constexpr SDL_Point usual_size{1280, 720};

/// Loading OpenGL only to find that it runs on the CPU costs more time and memory than the whole game.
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

bool wants_software() {
    const char* driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    return driver != nullptr && *driver != '\0' ? SDL_strcasecmp(driver, "software") == 0 : !has_gpu();
}

Uint32 prepare_video() {
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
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
    return SDL_INIT_VIDEO;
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

SDL_Point size_for_screen() {
    SDL_Rect screen{};
    if (SDL_GetDisplayUsableBounds(0, &screen) != 0) {
        return usual_size;
    }
    const int fitting = std::min(screen.w, screen.h * usual_size.x / usual_size.y);
    const int width = std::max({least_first_width, std::min(usual_size.x, fitting), fitting * 2 / 3});
    return {width, width * usual_size.y / usual_size.x};
}

ui::Size size_of(const SDL_Rect& area) {
    return {static_cast<float>(std::max(area.w, 1)), static_cast<float>(std::max(area.h, 1))};
}

} // namespace

Window::Window(const WindowOptions& options, Fonts& fonts, const core::Assets& assets)
    : video_(prepare_video()), fonts_(&fonts), art_(assets), title_(options.title), fullscreen_(options.fullscreen) {
    require_display(video_);
    const SDL_Point size = options.size ? *options.size : size_for_screen();
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    if (fullscreen_) {
        flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    }
    const int centred = SDL_WINDOWPOS_CENTERED;
    window_.reset(SDL_CreateWindow(title_.c_str(), centred, centred, size.x, size.y, flags));
    if (!window_) {
        fail("cannot open a window");
    }
    const bool accelerated = !wants_software() && start_renderer(SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (!accelerated && !start_software()) {
        // Some systems, Wayland among them, have no way to the window but through the GPU's libraries.
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "1");
        if (!start_renderer(0)) {
            fail("cannot draw in the window");
        }
    }
    SDL_SetWindowMinimumSize(window_.get(), least_size.x, least_size.y);
    const Raster icon = art_.render({{0, 0, 128, 128}, options.icon}, "");
    SDL_SetWindowIcon(window_.get(), icon.surface.get());
    SDL_ShowWindow(window_.get());
    // Outside a text field keys are commands, so an input method must not swallow them.
    SDL_StopTextInput();
}

ui::Size Window::view() const {
    SDL_Rect points{};
    SDL_GetWindowSize(window_.get(), &points.w, &points.h);
    const ui::Size pixels = size_of(pixel_area());
    return ui::view_of_window(pixels * (size_of(points).w / pixels.w));
}

float Window::pixels_per_unit() const {
    return size_of(pixel_area()).w / view().w;
}

ui::Point Window::to_units(int x, int y) const {
    SDL_Rect points{};
    SDL_GetWindowSize(window_.get(), &points.w, &points.h);
    const ui::Point middle_of_pixel{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
    return middle_of_pixel * (view().w / size_of(points).w);
}

void Window::present(const ui::Drawing& drawing) {
    const SDL_Rect area = pixel_area();
    const bool stale = surface_ != nullptr && (SDL_GetWindowSurface(window_.get()) != surface_ ||
                                               SDL_RectEquals(&area, &surface_area_) == SDL_FALSE);
    if (stale && !start_software()) {
        fail("cannot draw in the window");
    }
    const std::vector<Blit>& blits = painter_->paint(drawing, area);
    const std::vector<SDL_Rect> changed = damage_.update(blits, area);
    if (changed.empty()) {
        return;
    }
    if (surface_ == nullptr) {
        SDL_RenderClear(renderer_.get());
        screen_->draw(blits, area);
        SDL_RenderPresent(renderer_.get());
        return;
    }
    for (const SDL_Rect& part : changed) {
        screen_->draw(blits, part);
    }
    if (renderer_) {
        SDL_RenderFlush(renderer_.get());
    }
    SDL_UpdateWindowSurfaceRects(window_.get(), changed.data(), static_cast<int>(changed.size()));
}

void Window::reset_textures() {
    if (renderer_) {
        screen_ = std::make_unique<RendererScreen>(renderer_.get());
    } else {
        screen_ = std::make_unique<SurfaceScreen>(surface_);
    }
    painter_ = std::make_unique<Painter>(*screen_, *fonts_, art_);
    damage_.reset();
}

void Window::set_caret(const std::optional<ui::Rect>& caret) {
    if (caret == caret_) {
        return;
    }
    if (caret) {
        int width = 0;
        SDL_GetWindowSize(window_.get(), &width, nullptr);
        const auto points = [scale = static_cast<float>(width) / view().w](float units) {
            return static_cast<int>(units * scale);
        };
        SDL_Rect area{points(caret->x), points(caret->y), points(caret->w), points(caret->h)};
        SDL_SetTextInputRect(&area);
    }
    if (caret.has_value() != caret_.has_value()) {
        caret ? SDL_StartTextInput() : SDL_StopTextInput();
    }
    caret_ = caret;
}

void Window::set_title(const std::string& title) {
    if (title != title_) {
        title_ = title;
        SDL_SetWindowTitle(window_.get(), title.c_str());
    }
}

void Window::set_fullscreen(bool fullscreen) {
    if (fullscreen != fullscreen_) {
        fullscreen_ = fullscreen;
        SDL_SetWindowFullscreen(window_.get(), fullscreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
    }
}

bool Window::start_renderer(Uint32 flags) {
    renderer_.reset(SDL_CreateRenderer(window_.get(), -1, flags));
    reset_textures();
    return renderer_ != nullptr;
}

bool Window::start_software() {
    painter_.reset();
    renderer_.reset();
    surface_ = SDL_GetWindowSurface(window_.get());
    if (surface_ == nullptr) {
        return false;
    }
    surface_area_ = {0, 0, surface_->w, surface_->h};
    const bool direct = SurfaceScreen::suits(*surface_);
    renderer_.reset(direct ? nullptr : SDL_CreateSoftwareRenderer(surface_));
    reset_textures();
    return direct || renderer_ != nullptr;
}

SDL_Rect Window::pixel_area() const {
    SDL_Rect area{};
    if (surface_ == nullptr) {
        SDL_GetRendererOutputSize(renderer_.get(), &area.w, &area.h);
    } else if (const SDL_Surface* surface = SDL_GetWindowSurface(window_.get())) {
        area = {0, 0, surface->w, surface->h};
    }
    return area;
}

} // namespace platform
