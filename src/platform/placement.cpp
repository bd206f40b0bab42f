#include "platform/placement.hpp"

#include <algorithm>
#include <cstdint>

namespace platform {
namespace {

constexpr SDL_Point usual_size{1280, 720};

/// A frame's size is not known until the window is shown. The title bar goes above the place that is asked for, or on
/// X11 pushes the window down from it; and Wayland tells of no panels, so there the second margin is for one.
constexpr SDL_Point frame_margin{8, 40};

SDL_Rect room_on(const SDL_Rect& screen) {
    return {screen.x + frame_margin.x, screen.y + frame_margin.y, std::max(1, screen.w - 2 * frame_margin.x),
            std::max(1, screen.h - 2 * frame_margin.y)};
}

std::int64_t shared_pixels(const SDL_Rect& one, const SDL_Rect& other) {
    SDL_Rect shared{};
    return SDL_IntersectRect(&one, &other, &shared) == SDL_TRUE ? std::int64_t{shared.w} * shared.h : 0;
}

int widest_in(const SDL_Rect& area) {
    return std::min(area.w, area.h * usual_size.x / usual_size.y);
}

SDL_Rect usual_area(const SDL_Rect& screen) {
    const int width = std::min(std::max(usual_size.x, widest_in(screen) * 2 / 3), widest_in(room_on(screen)));
    return centred({width, width * usual_size.y / usual_size.x}, screen);
}

SDL_Rect moved_into(const SDL_Rect& room, const SDL_Rect& area) {
    const int width = std::min(area.w, room.w);
    const int height = std::min(area.h, room.h);
    return {std::clamp(area.x, room.x, room.x + room.w - width), std::clamp(area.y, room.y, room.y + room.h - height),
            width, height};
}

} // namespace

bool Placement::operator==(const Placement& other) const {
    return SDL_RectEquals(&area, &other.area) == SDL_TRUE && maximized == other.maximized;
}

std::vector<SDL_Rect> usable_screens() {
    std::vector<SDL_Rect> screens;
    for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
        SDL_Rect screen{};
        // X11 has one work area for all screens, which can leave some of them out.
        if (SDL_GetDisplayUsableBounds(display, &screen) != 0 || SDL_RectEmpty(&screen) == SDL_TRUE) {
            SDL_GetDisplayBounds(display, &screen);
        }
        screens.push_back(screen);
    }
    return screens;
}

Placement opening_placement(std::span<const SDL_Rect> screens, const std::optional<Placement>& left) {
    if (!left) {
        return {usual_area(screens.front())};
    }
    const auto shown_on = [&left](const SDL_Rect& screen) { return shared_pixels(left->area, screen); };
    std::int64_t shown = 0;
    for (const SDL_Rect& screen : screens) {
        shown += shown_on(screen);
    }
    if (shown == 0) {
        return {usual_area(screens.front()), left->maximized};
    }
    if (shown < std::int64_t{left->area.w} * left->area.h) {
        return {moved_into(room_on(std::ranges::max(screens, {}, shown_on)), left->area), left->maximized};
    }
    return *left;
}

SDL_Rect centred(SDL_Point size, const SDL_Rect& screen) {
    return {screen.x + std::max(0, screen.w - size.x) / 2, screen.y + std::max(0, screen.h - size.y) / 2, size.x,
            size.y};
}

} // namespace platform
