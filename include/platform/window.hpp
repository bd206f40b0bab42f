#pragma once

#include "platform/first_frame.hpp"
#include "platform/fullscreen.hpp"
#include "platform/painter.hpp"
#include "platform/placement.hpp"
#include "platform/video.hpp"
#include "ui/motion.hpp"

#include <optional>

namespace platform {

struct WindowOptions {
    std::string title;
    std::string icon; ///< Among the game's art.
    std::optional<SDL_Point> size;
    std::optional<Placement> left; ///< Where it was last time, which `size` overrides.
    bool fullscreen = false;
};

/// The game's window. It draws through the GPU if there is one, and otherwise redraws only what changed.
class Window {
public:
    /// Throws Error. `video`, `fonts` and `first_frame` must outlive this.
    Window(const WindowOptions& options, Video& video, Fonts& fonts, const core::Assets& assets,
           FirstFrame& first_frame);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// In units.
    ui::Size view() const;
    float pixels_per_unit() const;
    /// From the coordinates of pointer events, which on a HiDPI screen are not pixels.
    ui::Point to_units(int x, int y) const;

    /// Of the display that it is on; none without vsync.
    std::optional<ui::Seconds> refresh_interval() const;

    void present(const ui::Drawing& drawing);
    /// Whether the last frame should be drawn again soon, even if nothing moves.
    bool is_provisional() const { return painter_ && painter_->is_provisional(); }
    /// Makes ready for what the event says is lost: pixels, or textures too. True if a frame must then be drawn.
    bool recover_from(const SDL_Event& event);

    /// Turns typing on, with the place for an input method's choices in units, or off.
    void set_caret(const std::optional<ui::Rect>& caret);
    void show_icon();
    void set_title(const std::string& title);
    Fullscreen& fullscreen() { return *fullscreen_; }
    /// Where it was asked to open.
    const Placement& opening() const { return opening_; }
    /// None while it is minimised or full screen.
    std::optional<Placement> placement() const;

private:
    void create(bool fullscreen);
    void start_drawing(bool fullscreen);
    void show(bool is_remembered);
    void reset_textures();
    bool start_renderer(Uint32 flags);
    bool start_software();
    void follow_surface();
    const std::vector<Blit>& paint(const ui::Drawing& drawing, const SDL_Rect& area);
    Screen& screen();
    SDL_Rect pixel_area() const;

    Video* video_;
    Placement opening_;
    Fonts* fonts_;
    FirstFrame* first_frame_;
    ArtLibrary art_;
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    SDL_Surface* surface_ = nullptr; ///< The window's own, when drawing in software.
    SDL_Rect surface_area_{};
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    std::optional<SurfaceScreen> direct_screen_;
    std::optional<RendererScreen> rendered_screen_;
    std::optional<Painter> painter_; ///< Made for the first frame on a screen.
    Damage damage_;
    std::optional<ui::Rect> caret_;
    std::string title_;
    std::string icon_;
    bool is_opening_ = true; ///< No frame has been whole yet.
    std::optional<Fullscreen> fullscreen_;
};

} // namespace platform
