#pragma once

#include "platform/first_frame.hpp"
#include "platform/painter.hpp"
#include "ui/motion.hpp"

#include <optional>

namespace platform {

/// Gets drawings into a window: through the GPU if it is given one, and otherwise by redrawing only what changed.
class Presenter {
public:
    /// All of these must outlive this. It must be started in one of the two ways.
    Presenter(SDL_Window& window, Fonts& fonts, ArtLibrary& art, FirstFrame& first_frame)
        : window_(&window), fonts_(&fonts), art_(&art), first_frame_(&first_frame) {}

    /// Null if there is none.
    SDL_Renderer* start_gpu();
    /// Throws Error.
    void start_without_gpu();

    SDL_Rect pixel_area() const;
    /// Of the display that the window is on; none without vsync.
    std::optional<ui::Seconds> refresh_interval() const;

    void present(const ui::Drawing& drawing);
    /// Whether the last frame should be drawn again soon, even if nothing moves.
    bool is_provisional() const { return painter_ && painter_->is_provisional(); }
    /// Makes ready for what the event says is lost: pixels, or textures too. True if a frame must then be drawn.
    bool recover_from(const SDL_Event& event);

private:
    bool adopt_renderer(SDL_Renderer* renderer);
    bool start_software();
    void follow_surface();
    void reset_textures();
    Screen& screen();
    const std::vector<Blit>& paint(const ui::Drawing& drawing, const SDL_Rect& area);

    SDL_Window* window_;
    Fonts* fonts_;
    ArtLibrary* art_;
    FirstFrame* first_frame_;
    SDL_Surface* surface_ = nullptr; ///< The window's own, when drawing in software.
    SDL_Rect surface_area_{};
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    std::optional<SurfaceScreen> direct_screen_;
    std::optional<RendererScreen> rendered_screen_;
    std::optional<Painter> painter_; ///< Made for the first frame on a screen.
    Damage damage_;
    bool is_opening_ = true; ///< No frame has been whole yet.
};

} // namespace platform
