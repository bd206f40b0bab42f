#pragma once

#include "platform/painter.hpp"

#include <optional>

namespace platform {

struct WindowOptions {
    std::string title;
    std::string icon; ///< Among the game's art.
    std::optional<SDL_Point> size;
    bool fullscreen = false;
};

/// The game's window. It draws through the GPU if there is one, and otherwise redraws only what changed.
class Window {
public:
    /// Throws Error if there is no display.
    Window(const WindowOptions& options, Fonts& fonts, const core::Assets& assets);

    /// In units.
    ui::Size view() const;
    float pixels_per_unit() const;
    /// From the coordinates of pointer events, which on a HiDPI screen are not pixels.
    ui::Point to_units(int x, int y) const;

    void present(const ui::Drawing& drawing);
    /// Whether the last frame should be drawn again soon, even if nothing moves.
    bool is_provisional() const { return painter_->is_provisional(); }
    /// The system has lost the window's pixels.
    void expose() { damage_.reset(); }
    /// The system has lost the textures.
    void reset_textures();

    /// Turns typing on, with the place for an input method's choices in units, or off.
    void set_caret(const std::optional<ui::Rect>& caret);
    void set_title(const std::string& title);
    void set_fullscreen(bool fullscreen);

private:
    bool start_renderer(Uint32 flags);
    bool start_software();
    SDL_Rect pixel_area() const;

    Subsystem video_;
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
    bool fullscreen_;
};

} // namespace platform
