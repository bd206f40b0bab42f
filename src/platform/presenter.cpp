#include "platform/presenter.hpp"

namespace platform {
namespace {

constexpr std::chrono::microseconds usual_patience{800};

} // namespace

SDL_Renderer* Presenter::start_gpu() {
    adopt_renderer(SDL_CreateRenderer(window_, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC));
    return renderer_.get();
}

void Presenter::start_without_gpu() {
    if (!start_software()) {
        // Some systems, Wayland among them, have no way to the window but through the GPU's libraries.
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "1");
        if (!adopt_renderer(SDL_CreateRenderer(window_, -1, 0))) {
            fail("cannot draw in the window");
        }
    }
}

bool Presenter::adopt_renderer(SDL_Renderer* renderer) {
    renderer_.reset(renderer);
    if (renderer_) {
        rendered_screen_.emplace(renderer);
    }
    return renderer_ != nullptr;
}

SDL_Rect Presenter::pixel_area() const {
    SDL_Rect area{};
    if (surface_ == nullptr) {
        SDL_GetRendererOutputSize(renderer_.get(), &area.w, &area.h);
    } else if (const SDL_Surface* surface = SDL_GetWindowSurface(window_)) {
        area = {0, 0, surface->w, surface->h};
    }
    return area;
}

std::optional<ui::Seconds> Presenter::refresh_interval() const {
    SDL_RendererInfo info{};
    SDL_DisplayMode mode{};
    const bool has_vsync = surface_ == nullptr && SDL_GetRendererInfo(renderer_.get(), &info) == 0 &&
                           (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
    if (!has_vsync || SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode) != 0 ||
        mode.refresh_rate <= 0) {
        return std::nullopt;
    }
    return 1.0 / mode.refresh_rate;
}

void Presenter::present(const ui::Drawing& drawing) {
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
    SDL_UpdateWindowSurfaceRects(window_, changed.data(), static_cast<int>(changed.size()));
}

bool Presenter::recover_from(const SDL_Event& event) {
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

bool Presenter::start_software() {
    surface_ = SDL_GetWindowSurface(window_);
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
    return adopt_renderer(SDL_CreateSoftwareRenderer(surface_));
}

void Presenter::follow_surface() {
    const SDL_Rect area = pixel_area();
    const bool stale = surface_ != nullptr && (SDL_GetWindowSurface(window_) != surface_ ||
                                               SDL_RectEquals(&area, &surface_area_) == SDL_FALSE);
    if (stale && !start_software()) {
        fail("cannot draw in the window");
    }
}

void Presenter::reset_textures() {
    painter_.reset();
    damage_.reset();
}

Screen& Presenter::screen() {
    if (renderer_) {
        return *rendered_screen_;
    }
    return *direct_screen_;
}

const std::vector<Blit>& Presenter::paint(const ui::Drawing& drawing, const SDL_Rect& area) {
    if (!painter_) {
        painter_.emplace(screen(), *fonts_, *art_, first_frame_->take());
    } else if (is_opening_ && !painter_->is_provisional()) {
        is_opening_ = false;
        first_frame_->keep(painter_->take_opening());
    }
    return painter_->paint(drawing, area, usual_patience);
}

} // namespace platform
