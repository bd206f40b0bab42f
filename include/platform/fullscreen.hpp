#pragma once

#include "platform/sdl.hpp"

namespace platform {

/// Whether a window fills the screen, by the game's doing or by the window manager's.
class Fullscreen {
public:
    /// `window` must outlive this.
    explicit Fullscreen(SDL_Window& window);

    bool is_on() const { return is_on_; }
    /// It stays true for a moment after `set(false)`, until the window manager has acted.
    bool covers_screen() const;
    void set(bool on);
    /// Goes by the window's size, since on X11 SDL does not tell what the window manager has done.
    /// True if that changed `is_on`.
    bool follow_window_manager();

private:
    bool is_on_for_sdl() const;
    void request(bool on) const;

    SDL_Window* window_;
    bool is_on_;
    bool covered_screen_;
};

} // namespace platform
