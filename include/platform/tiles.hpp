#pragma once

#include "platform/sdl.hpp"

#include <vector>

namespace platform {

/// Cuts `whole`, from its corner, into tiles of at most `size`, and returns those that reach into `wanted`.
std::vector<SDL_Rect> tiles_of(const SDL_Rect& whole, SDL_Point size, const SDL_Rect& wanted);

} // namespace platform
