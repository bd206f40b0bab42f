#include "platform/tiles.hpp"

#include <algorithm>

namespace platform {

std::vector<SDL_Rect> tiles_of(const SDL_Rect& whole, SDL_Point size, const SDL_Rect& wanted) {
    std::vector<SDL_Rect> tiles;
    SDL_Rect part{};
    if (SDL_IntersectRect(&whole, &wanted, &part) == SDL_FALSE) {
        return tiles;
    }
    for (int y = part.y - (part.y - whole.y) % size.y; y < part.y + part.h; y += size.y) {
        for (int x = part.x - (part.x - whole.x) % size.x; x < part.x + part.w; x += size.x) {
            tiles.push_back({x, y, std::min(size.x, whole.x + whole.w - x), std::min(size.y, whole.y + whole.h - y)});
        }
    }
    return tiles;
}

} // namespace platform
