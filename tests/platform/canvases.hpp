#pragma once

#include "platform/sdl.hpp"

#include <algorithm>
#include <span>

inline constexpr SDL_Rect whole_window{0, 0, 800, 450};

inline platform::Surface blank_window() {
    return platform::Surface(
        SDL_CreateRGBSurfaceWithFormat(0, whole_window.w, whole_window.h, 32, SDL_PIXELFORMAT_RGB888));
}

inline std::span<const Uint8> bytes_of(const SDL_Surface& surface) {
    return {static_cast<const Uint8*>(surface.pixels), static_cast<std::size_t>(surface.pitch * surface.h)};
}

/// The most that any colour channel differs by.
inline int difference(const SDL_Surface& first, const SDL_Surface& second) {
    const std::span<const Uint8> one = bytes_of(first);
    const std::span<const Uint8> other = bytes_of(second);
    int most = 0;
    for (std::size_t index = 0; index < one.size(); ++index) {
        most = index % 4 == 3 ? most : std::max(most, std::abs(one[index] - other[index]));
    }
    return most;
}
