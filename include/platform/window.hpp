#pragma once

#include "platform/fullscreen.hpp"
#include "platform/placement.hpp"
#include "platform/presenter.hpp"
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

/// The game's window.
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

    Presenter& presenter() { return *presenter_; }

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
    void start_drawing(bool fullscreen, Fonts& fonts, FirstFrame& first_frame);
    void show(bool is_remembered);

    Video* video_;
    Placement opening_;
    ArtLibrary art_;
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    std::optional<Presenter> presenter_;
    std::optional<ui::Rect> caret_;
    std::string title_;
    std::string icon_;
    std::optional<Fullscreen> fullscreen_;
};

} // namespace platform
