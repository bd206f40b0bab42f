#include "platform/window.hpp"

#include <algorithm>
#include <string_view>

namespace platform {
namespace {

constexpr SDL_Point least_size{360, 360};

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
    : video_(&video), opening_(opening_for(options)), art_(assets), title_(options.title), icon_(options.icon) {
    create(options.fullscreen);
    start_drawing(options.fullscreen, fonts, first_frame);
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
    const ui::Size pixels = size_of(presenter_->pixel_area());
    return ui::view_of_window(pixels * (size_of(points).w / pixels.w));
}

float Window::pixels_per_unit() const {
    return size_of(presenter_->pixel_area()).w / view().w;
}

ui::Point Window::to_units(int x, int y) const {
    SDL_Rect points{};
    SDL_GetWindowSize(window_.get(), &points.w, &points.h);
    const ui::Point middle_of_pixel{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
    return middle_of_pixel * (view().w / size_of(points).w);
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

void Window::start_drawing(bool fullscreen, Fonts& fonts, FirstFrame& first_frame) {
    presenter_.emplace(*window_, fonts, art_, first_frame);
    if (SDL_Renderer* gpu = is_gpu_worth_trying() ? presenter_->start_gpu() : nullptr) {
        if (!is_needless_imitation(*gpu)) {
            return;
        }
        presenter_.reset();
        window_.reset();
        video_->restart();
        create(fullscreen);
        presenter_.emplace(*window_, fonts, art_, first_frame);
    }
    presenter_->start_without_gpu();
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

} // namespace platform
