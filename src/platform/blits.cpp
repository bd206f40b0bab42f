#include "platform/blits.hpp"

#include <algorithm>
#include <utility>

namespace platform {
namespace {

/// Near changes are joined too, since each rectangle costs a pass over all the blits.
void include(std::vector<SDL_Rect>& areas, SDL_Rect area) {
    constexpr int reach = 12;
    for (auto other = areas.begin(); other != areas.end();) {
        const SDL_Rect around{area.x - reach, area.y - reach, area.w + 2 * reach, area.h + 2 * reach};
        if (SDL_HasIntersection(&around, &*other) == SDL_TRUE) {
            SDL_UnionRect(&area, &*other, &area);
            areas.erase(other);
            other = areas.begin();
        } else {
            ++other;
        }
    }
    areas.push_back(area);
}

} // namespace

std::vector<SDL_Rect> Damage::update(const std::vector<Blit>& blits, const SDL_Rect& window) {
    std::vector<Mark> marks;
    marks.reserve(blits.size());
    for (const Blit& blit : blits) {
        const Hash hash(blit.area.x, blit.area.y, blit.area.w, blit.area.h, blit.color.rgb, blit.color.alpha,
                        blit.image_key, blit.source.x, blit.source.y, blit.image_size.x, blit.image_size.y);
        marks.push_back({hash.value(), blit.area});
    }
    const std::vector<SDL_Rect> changed = differences(marks_, marks);
    marks_ = std::move(marks);
    if (std::exchange(whole_, false)) {
        return {window};
    }
    std::vector<SDL_Rect> areas;
    for (const SDL_Rect& area : changed) {
        if (SDL_Rect visible{}; SDL_IntersectRect(&area, &window, &visible) == SDL_TRUE) {
            include(areas, visible);
        }
    }
    return areas;
}

/// The areas of the marks that came, went, or changed their order.
std::vector<SDL_Rect> Damage::differences(std::span<const Mark> before, std::span<const Mark> after) {
    std::vector<std::pair<std::uint64_t, std::size_t>> places;
    places.reserve(before.size());
    for (const Mark& mark : before) {
        places.emplace_back(mark.hash, places.size());
    }
    std::ranges::sort(places);
    std::vector<bool> kept(before.size());
    std::vector<SDL_Rect> areas;
    std::size_t next = 0;
    for (const Mark& mark : after) {
        if (next == before.size() || before[next].hash != mark.hash) {
            const auto place = std::ranges::lower_bound(places, std::pair(mark.hash, next));
            if (place == places.end() || place->first != mark.hash) {
                areas.push_back(mark.area);
                continue;
            }
            next = place->second;
        }
        kept[next++] = true;
    }
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (!kept[index]) {
            areas.push_back(before[index].area);
        }
    }
    return areas;
}

} // namespace platform
