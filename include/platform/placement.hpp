#pragma once

#include "platform/sdl.hpp"

#include <optional>
#include <span>
#include <vector>

namespace platform {

/// Where a window is on the desktop.
struct Placement {
    SDL_Rect area{}; ///< Inside its frame, and while it is neither maximised nor full screen.
    bool maximized = false;

    bool operator==(const Placement& other) const;
};

/// What panels leave free of each screen, the main one first. Video must be running.
std::vector<SDL_Rect> usable_screens();

/// Where the window opens: as it was `left` if that is still on one of the `screens`, and else in the middle of the
/// first, at a size that fits with its title bar. There is at least one screen.
Placement opening_placement(std::span<const SDL_Rect> screens, const std::optional<Placement>& left);

/// A window of this size in the middle of the screen, or at its corner if it is too large.
SDL_Rect centred(SDL_Point size, const SDL_Rect& screen);

} // namespace platform
