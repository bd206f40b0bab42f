#include "platform/window.hpp"

#include <algorithm>
#include <string_view>

namespace platform {
namespace {

constexpr SDL_Point least_size{360, 360};
constexpr std::chrono::microseconds patience{800};

Placement opening_for(const WindowOptions& options) {
    const std::vector<SDL_Rect> screens = usable_screens();
    return options.size ? Placement{centred(*options.size, screens.front())} : opening_placement(screens, options.left);
}

ui::Size size_of(const SDL_Rect& area) {
    return {static_cast<float>(std::max(area.w, 1)), static_cast<float>(std::max(area.h, 1))};
}

} // namespace

Window::Window(const WindowOptions& options, Video& video, Fonts& fonts, const core::Assets& assets,
               FirstFrame& first_frame)
    : video_(&video), opening_(opening_for(options)), fonts_(&fonts), first_frame_(&first_frame), art_(assets),
      title_(options.title), icon_(options.icon) {
    create(options.fullscreen);
    start_drawing(options.fullscreen);
    SDL_SetWindowMinimumSize(window_.get(), least_size.x, least_size.y);
    show(options.left && !options.size);
    fullscreen_.emplace(*window_);
    // Outside a text field keys are commands, so an input method must not swallow them.
    SDL_StopTextInput();
}

// On X11, SDL wakes itself by a second connection. A busy server can take the window's end before the last of those
// messages, and Xlib then ends the program with an error. So the server is left a moment with nothing else to do.
Window::~Window() {
    constexpr Uint32 moment_in_milliseconds = 30;
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
        SDL_HideWindow(window_.get());
        SDL_Delay(moment_in_milliseconds);
    }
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

std::optional<ui::Seconds> Window::refresh_interval() const {
    SDL_RendererInfo info{};
    SDL_DisplayMode mode{};
    const bool has_vsync = surface_ == nullptr && SDL_GetRendererInfo(renderer_.get(), &info) == 0 &&
                           (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
    if (!has_vsync || SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode) != 0 ||
        mode.refresh_rate <= 0) {
        return std::nullopt;
    }
    return 1.0 / mode.refresh_rate;
}

const std::vector<Blit>& Window::paint(const ui::Drawing& drawing, const SDL_Rect& area) {
    if (!painter_) {
        painter_.emplace(screen(), *fonts_, art_, first_frame_->take());
    } else if (is_opening_ && !painter_->is_provisional()) {
        is_opening_ = false;
        first_frame_->keep(painter_->take_opening());
    }
    return painter_->paint(drawing, area, patience);
}

void Window::present(const ui::Drawing& drawing) {
    follow_surface();
    const SDL_Rect area = pixel_area();
    const std::vector<Blit>& blits = paint(drawing, area);
    const std::vector<SDL_Rect> changed = damage_.update(blits, area);
    if (changed.empty()) {
        return;
    }
    if (surface_ == nullptr) {
        SDL_RenderClear(renderer_.get());
        screen().draw(blits, area);
        SDL_RenderPresent(renderer_.get());
        return;
    }
    for (const SDL_Rect& part : changed) {
        screen().draw(blits, part);
    }
    if (renderer_) {
        SDL_RenderFlush(renderer_.get());
    }
    SDL_UpdateWindowSurfaceRects(window_.get(), changed.data(), static_cast<int>(changed.size()));
}

bool Window::recover_from(const SDL_Event& event) {
    if (event.type == SDL_RENDER_DEVICE_RESET) {
        reset_textures();
        return true;
    }
    // Direct3D resets its render targets at every resize. No picture is kept in one.
    const bool lost_pixels = event.type == SDL_RENDER_TARGETS_RESET ||
                             (event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_EXPOSED ||
                                                                event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED));
    if (lost_pixels) {
        damage_.reset();
    }
    return lost_pixels;
}

void Window::reset_textures() {
    painter_.reset();
    damage_.reset();
}

Screen& Window::screen() {
    if (renderer_) {
        return *rendered_screen_;
    }
    return *direct_screen_;
}

void Window::show_icon() {
    SDL_SetWindowIcon(window_.get(), art_.render({{0, 0, 128, 128}, icon_}, "").surface.get());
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

std::optional<Placement> Window::placement() const {
    const Uint32 flags = SDL_GetWindowFlags(window_.get());
    if ((flags & SDL_WINDOW_MINIMIZED) != 0 || fullscreen_->is_on() || fullscreen_->covers_screen()) {
        return std::nullopt;
    }
    Placement now{.maximized = (flags & SDL_WINDOW_MAXIMIZED) != 0};
    SDL_GetWindowPosition(window_.get(), &now.area.x, &now.area.y);
    SDL_GetWindowSize(window_.get(), &now.area.w, &now.area.h);
    return now;
}

void Window::create(bool fullscreen) {
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    if (fullscreen) {
        flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    }
    const SDL_Rect& area = opening_.area;
    window_.reset(SDL_CreateWindow(title_.c_str(), area.x, area.y, std::max(area.w, least_size.x),
                                   std::max(area.h, least_size.y), flags));
    if (!window_) {
        fail("cannot open a window");
    }
}

void Window::start_drawing(bool fullscreen) {
    if (is_gpu_worth_trying() && start_renderer(SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC)) {
        if (!is_needless_imitation(*renderer_)) {
            return;
        }
        renderer_.reset();
        window_.reset();
        video_->restart();
        create(fullscreen);
    }
    if (!start_software()) {
        // Some systems, Wayland among them, have no way to the window but through the GPU's libraries.
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "1");
        if (!start_renderer(0)) {
            fail("cannot draw in the window");
        }
    }
}

void Window::show(bool is_remembered) {
    SDL_ShowWindow(window_.get());
    if (!is_remembered || (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0) {
        return;
    }
    // X11 has put the frame where its inside should be, so the window would creep down with every launch.
    // SDL allows for the frame once it has heard its size.
    SDL_PumpEvents();
    SDL_SetWindowPosition(window_.get(), opening_.area.x, opening_.area.y);
    if (opening_.maximized) {
        SDL_MaximizeWindow(window_.get());
    }
}

bool Window::start_renderer(Uint32 flags) {
    renderer_.reset(SDL_CreateRenderer(window_.get(), -1, flags));
    if (renderer_) {
        rendered_screen_.emplace(renderer_.get());
    }
    return renderer_ != nullptr;
}

bool Window::start_software() {
    surface_ = SDL_GetWindowSurface(window_.get());
    if (surface_ == nullptr) {
        return false;
    }
    surface_area_ = {0, 0, surface_->w, surface_->h};
    damage_.reset();
    if (SurfaceScreen::suits(*surface_) && !renderer_) {
        // The painter's images are kept, and stand in for those of a new size.
        direct_screen_ = SurfaceScreen(surface_);
        return true;
    }
    reset_textures();
    renderer_.reset();
    renderer_.reset(SDL_CreateSoftwareRenderer(surface_));
    if (renderer_) {
        rendered_screen_.emplace(renderer_.get());
    }
    return renderer_ != nullptr;
}

void Window::follow_surface() {
    const SDL_Rect area = pixel_area();
    const bool stale = surface_ != nullptr && (SDL_GetWindowSurface(window_.get()) != surface_ ||
                                               SDL_RectEquals(&area, &surface_area_) == SDL_FALSE);
    if (stale && !start_software()) {
        fail("cannot draw in the window");
    }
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
