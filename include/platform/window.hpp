#pragma once

#include "platform/fullscreen.hpp"
#include "platform/painter.hpp"
#include "platform/placement.hpp"
#include "platform/video.hpp"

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
    /// Throws Error if there is no display.
    Window(const WindowOptions& options, Fonts& fonts, const core::Assets& assets);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// In units.
    ui::Size view() const;
    float pixels_per_unit() const;
    /// From the coordinates of pointer events, which on a HiDPI screen are not pixels.
    ui::Point to_units(int x, int y) const;

    void present(const ui::Drawing& drawing);
    /// Whether the last frame should be drawn again soon, even if nothing moves.
    bool is_provisional() const { return painter_->is_provisional(); }
    /// Makes ready for what the event says is lost: pixels, or textures too. True if a frame must then be drawn.
    bool recover_from(const SDL_Event& event);

    /// Turns typing on, with the place for an input method's choices in units, or off.
    void set_caret(const std::optional<ui::Rect>& caret);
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
    SDL_Rect pixel_area() const;

    Video video_;
    Placement opening_;
    Fonts* fonts_;
    ArtLibrary art_;
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    SDL_Surface* surface_ = nullptr; ///< The window's own, when drawing in software.
    SDL_Rect surface_area_{};
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    std::unique_ptr<Screen> screen_;
    std::unique_ptr<Painter> painter_;
    Damage damage_;
    std::optional<ui::Rect> caret_;
    std::string title_;
    std::optional<Fullscreen> fullscreen_;
};

} // namespace platform
