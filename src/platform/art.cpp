#include "platform/art.hpp"

#include "core/files.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>
#include <sstream>

namespace platform {
namespace {

/// The rasteriser's rounding leaves edges a little short of 255.
constexpr Uint8 nearly_opaque = 240;

/// As SDL2_image lays out a rasterised SVG.
struct Pixel {
    Uint8 red;
    Uint8 green;
    Uint8 blue;
    Uint8 alpha;
};

std::span<Pixel> row_of(const SDL_Surface& surface, int y) {
    void* start = static_cast<Uint8*>(surface.pixels) + static_cast<std::ptrdiff_t>(y) * surface.pitch;
    return {static_cast<Pixel*>(start), static_cast<std::size_t>(surface.w)};
}

/// Rasterising takes time by the pixel, and most parts of a figure fill little of their view box.
ui::Rect find_ink(const std::string& markup, ui::Size size) {
    constexpr int cells = 32;
    const std::string squeezed =
        fmt::format(R"svg(<g transform="scale({} {})">{}</g>)svg", cells / size.w, cells / size.h, markup);
    const Surface sketch = rasterise(squeezed, cells, cells, 1);
    SDL_Rect ink{};
    for (int y = 0; y < cells; ++y) {
        int x = 0;
        for (const Pixel pixel : row_of(*sketch, y)) {
            if (pixel.alpha != 0) {
                const SDL_Rect around{x - 1, y - 1, 3, 3};
                SDL_UnionRect(&ink, &around, &ink);
            }
            ++x;
        }
    }
    const SDL_Rect all{0, 0, cells, cells};
    SDL_IntersectRect(&ink, &all, &ink);
    const auto fraction = [](int count) { return static_cast<float>(count) / cells; };
    return {fraction(ink.x), fraction(ink.y), fraction(ink.w), fraction(ink.h)};
}

SDL_Rect turned_bounds(const ui::Rect& rect, ui::Point pivot, float degrees) {
    const float sine = std::sin(degrees * std::numbers::pi_v<float> / 180);
    const float cosine = std::cos(degrees * std::numbers::pi_v<float> / 180);
    SDL_Rect bounds{};
    for (const ui::Point corner : {rect.at(0, 0), rect.at(1, 0), rect.at(0, 1), rect.at(1, 1)}) {
        const ui::Point arm = corner - pivot;
        const SDL_Rect pixel{static_cast<int>(std::floor(pivot.x + arm.x * cosine - arm.y * sine)),
                             static_cast<int>(std::floor(pivot.y + arm.x * sine + arm.y * cosine)), 1, 1};
        SDL_UnionRect(&bounds, &pixel, &bounds);
    }
    return bounds;
}

void repaint(const SDL_Surface& surface, const ui::Duotone& tone) {
    std::array<ui::Color, 256> shades;
    for (std::size_t level = 0; level < shades.size(); ++level) {
        shades.at(level) = mix(tone.dark, tone.light, std::min(1.F, static_cast<float>(level) / 215));
    }
    for (int y = 0; y < surface.h; ++y) {
        for (Pixel& pixel : row_of(surface, y)) {
            const ui::Color shade = shades.at((3U * pixel.red + 4U * pixel.green + pixel.blue) / 8U);
            pixel = {shade.red(), shade.green(), shade.blue(), pixel.alpha};
        }
    }
}

/// A picture that covers its whole rectangle, as a backdrop does, is drawn by a plain copy.
void drop_needless_alpha(const SDL_Surface& surface) {
    for (int y = 0; y < surface.h; ++y) {
        if (std::ranges::any_of(row_of(surface, y), [](Pixel pixel) { return pixel.alpha < nearly_opaque; })) {
            return;
        }
    }
    for (int y = 0; y < surface.h; ++y) {
        for (Pixel& pixel : row_of(surface, y)) {
            pixel.alpha = SDL_ALPHA_OPAQUE;
        }
    }
}

} // namespace

Surface rasterise(std::string_view markup, int width, int height, float scale) {
    const std::string svg = fmt::format(R"svg(<svg width="{}" height="{}"><g transform="scale({})">{}</g></svg>)svg",
                                        std::max(width, 1), std::max(height, 1), scale, markup);
    const Handle<SDL_RWops, SDL_RWclose> stream(stream_of(svg));
    Surface surface(IMG_LoadSizedSVG_RW(stream.get(), 0, 0));
    if (!surface) {
        fail("cannot draw a picture");
    }
    return surface;
}

Surface disc_of(int radius, int edge_width, ui::Color fill, ui::Color edge) {
    Surface disc(SDL_CreateRGBSurfaceWithFormat(0, 2 * radius, 2 * radius, 32, SDL_PIXELFORMAT_RGBA32));
    if (!disc) {
        fail("cannot draw a picture");
    }
    const auto from_centre = [radius](int place) { return static_cast<float>(place - radius) + 0.5F; };
    for (int y = 0; y < disc->h; ++y) {
        int x = 0;
        for (Pixel& pixel : row_of(*disc, y)) {
            const ui::Point place{from_centre(x++), from_centre(y)};
            const float depth = static_cast<float>(radius) + 0.5F - std::sqrt(place.x * place.x + place.y * place.y);
            const float inner = std::clamp(depth - static_cast<float>(edge_width), 0.F, 1.F);
            const float of_edge = (std::clamp(depth, 0.F, 1.F) - inner) * edge.alpha;
            const float alpha = inner * fill.alpha + of_edge;
            const ui::Color color = of_edge > 0 ? mix(fill, edge, of_edge / alpha) : fill;
            pixel = {color.red(), color.green(), color.blue(), static_cast<Uint8>(std::lrint(alpha))};
        }
    }
    return disc;
}

SDL_Rect reach_of(const ui::Sprite& sprite) {
    const ui::Rect frame{0, 0, sprite.rect.w, sprite.rect.h};
    if (sprite.degrees == 0) {
        return {0, 0, static_cast<int>(frame.w), static_cast<int>(frame.h)};
    }
    return turned_bounds(frame, frame.at(sprite.pivot.x, sprite.pivot.y), sprite.degrees);
}

Raster ArtLibrary::render(const ui::Sprite& sprite, const std::string& theme) {
    return render(sprite, theme, reach_of(sprite));
}

Raster ArtLibrary::render(const ui::Sprite& sprite, const std::string& theme, const SDL_Rect& part) {
    const Picture& source = picture(sprite.art, theme);
    const ui::Rect frame{0, 0, sprite.rect.w, sprite.rect.h};
    const ui::Point pivot = frame.at(sprite.pivot.x, sprite.pivot.y);
    const ui::Rect ink{frame.w * source.ink.x, frame.h * source.ink.y, frame.w * source.ink.w, frame.h * source.ink.h};
    SDL_Rect bounds = turned_bounds(ink, pivot, sprite.degrees);
    if (SDL_IntersectRect(&bounds, &part, &bounds) == SDL_FALSE) {
        return {};
    }
    const std::string placed = fmt::format(
        R"svg(<g transform="translate({} {}) rotate({:.2f} {:.2f} {:.2f}) scale({:.5f} {:.5f})">{}</g>)svg", -bounds.x,
        -bounds.y, sprite.degrees, pivot.x, pivot.y, frame.w / source.size.w, frame.h / source.size.h, source.markup);
    Raster raster{rasterise(placed, bounds.w, bounds.h, 1), {bounds.x, bounds.y}};
    if (sprite.tone) {
        repaint(*raster.surface, *sprite.tone);
    }
    drop_needless_alpha(*raster.surface);
    return raster;
}

const ArtLibrary::Picture& ArtLibrary::picture(const std::string& name, const std::string& theme) {
    std::unique_lock lock(mutex_);
    if (const auto known = pictures_.find({theme, name}); known != pictures_.end()) {
        return known->second;
    }
    lock.unlock();
    std::error_code ignored;
    std::filesystem::path path = assets_.find(std::filesystem::path("art") / theme / (name + ".svg"));
    if (!std::filesystem::exists(path, ignored)) {
        path = assets_.find("art/" + name + ".svg");
    }
    const std::string svg = core::read_file(path);
    constexpr std::string_view view_box = "viewBox=\"0 0 ";
    const std::size_t box = svg.find(view_box);
    const std::size_t start = svg.find('>', box);
    const std::size_t end = svg.rfind("</svg>");
    Picture loaded;
    if (end != std::string::npos && start < end) {
        std::istringstream(svg.substr(box + view_box.size(), start - box)) >> loaded.size.w >> loaded.size.h;
    }
    if (loaded.size.w <= 0 || loaded.size.h <= 0) {
        throw Error(fmt::format("the picture {} is damaged; install the game again", core::utf8_of(path)));
    }
    loaded.markup = svg.substr(start + 1, end - start - 1);
    loaded.ink = find_ink(loaded.markup, loaded.size);
    lock.lock();
    return pictures_.try_emplace({theme, name}, std::move(loaded)).first->second;
}

} // namespace platform
