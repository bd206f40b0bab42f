#include "platform/fullscreen.hpp"

#include <utility>

namespace platform {

Fullscreen::Fullscreen(SDL_Window& window)
    : window_(&window), is_on_(is_on_for_sdl()), covered_screen_(covers_screen()) {}

bool Fullscreen::covers_screen() const {
    SDL_Rect screen{};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window_), &screen);
    SDL_Point size{};
    SDL_GetWindowSize(window_, &size.x, &size.y);
    return size.x == screen.w && size.y == screen.h;
}

void Fullscreen::set(bool on) {
    if (std::exchange(is_on_, on) == on) {
        return;
    }
    // SDL passes over a request for what it believes to be so already.
    if (is_on_for_sdl() == on) {
        request(!on);
    }
    request(on);
    covered_screen_ = covers_screen();
}

bool Fullscreen::follow_window_manager() {
    const bool covers = covers_screen();
    if (std::exchange(covered_screen_, covers) == covers) {
        return false;
    }
    return std::exchange(is_on_, covers) != covers;
}

bool Fullscreen::is_on_for_sdl() const {
    return (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
}

void Fullscreen::request(bool on) const {
    SDL_SetWindowFullscreen(window_, on ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
}

} // namespace platform
