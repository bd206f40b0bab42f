#include "platform/bitmap.hpp"

#include "platform/raw_bytes.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace platform {
namespace {

/// A solid or clear stretch that is any shorter costs more to tell apart than to blend.
constexpr std::ptrdiff_t shortest_run = 8;

bool is_clear(Uint32 pixel) {
    return pixel >> 24U == SDL_ALPHA_TRANSPARENT;
}

bool is_solid(Uint32 pixel) {
    return pixel >> 24U == SDL_ALPHA_OPAQUE;
}

Uint32* line_of(const SDL_Surface& surface, int y) {
    void* start = static_cast<Uint8*>(surface.pixels) + std::ptrdiff_t{y} * surface.pitch;
    return static_cast<Uint32*>(start);
}

/// Out of 256, so that dividing is a shift.
Uint32 weight_of(Uint32 opacity) {
    return opacity + (opacity >> 7U);
}

void blend(std::span<const Uint32> pixels, Uint32* target, Uint8 opacity) {
    constexpr Uint32 red_and_blue = 0xff00ffU;
    constexpr Uint32 green = 0x00ff00U;
    for (const Uint32 pixel : pixels) {
        const Uint32 weight = weight_of(pixel >> 24U) * weight_of(opacity) >> 8U;
        const auto mixed = [&](Uint32 mask) {
            return ((pixel & mask) * weight + (*target & mask) * (256 - weight) + (mask & 0x808080U)) >> 8U & mask;
        };
        *target = mixed(red_and_blue) | mixed(green);
        ++target;
    }
}

/// The same for solid pixels. Blocks of a fixed length let the compiler use vector instructions.
void fade(std::span<const Uint32> pixels, Uint32* target, Uint8 opacity) {
    constexpr std::size_t block = 4;
    const Uint16 weight = static_cast<Uint16>(weight_of(opacity));
    const Uint16 kept = static_cast<Uint16>(256 - weight);
    for (; pixels.size() >= block; pixels = pixels.subspan(block), target += block) {
        std::array<Uint8, block * sizeof(Uint32)> over{};
        std::array<Uint8, block * sizeof(Uint32)> under{};
        std::memcpy(over.data(), pixels.data(), sizeof over);
        std::memcpy(under.data(), target, sizeof under);
        for (std::size_t index = 0; index < under.size(); ++index) {
            under[index] =
                static_cast<Uint8>(static_cast<Uint16>(over[index] * weight + under[index] * kept + 128) >> 8U);
        }
        std::memcpy(target, under.data(), sizeof under);
    }
    blend(pixels, target, opacity);
}

void lay(std::span<const Uint32> pixels, bool are_solid, Uint32* target, Uint8 opacity) {
    if (!are_solid) {
        blend(pixels, target, opacity);
    } else if (opacity != SDL_ALPHA_OPAQUE) {
        fade(pixels, target, opacity);
    } else {
        std::memcpy(target, pixels.data(), pixels.size_bytes());
    }
}

} // namespace

Bitmap::Bitmap(const SDL_Surface& surface, SDL_Point offset) : area_{offset.x, offset.y, surface.w, surface.h} {
    std::vector<Uint32> row(static_cast<std::size_t>(surface.w));
    pixels_.reserve(row.size() * static_cast<std::size_t>(surface.h));
    for (int y = 0; y < surface.h; ++y) {
        if (SDL_ConvertPixels(surface.w, 1, surface.format->format, line_of(surface, y), surface.pitch,
                              SDL_PIXELFORMAT_ARGB8888, row.data(), 4 * surface.w) != 0) {
            fail("cannot draw a picture");
        }
        add_row(row);
    }
    pixels_.shrink_to_fit();
    runs_.shrink_to_fit();
}

void Bitmap::add_row(std::span<const Uint32> row) {
    using Place = std::span<const Uint32>::iterator;
    const auto add_run = [&](Place from, Place to, bool are_solid) {
        if (from != to) {
            runs_.push_back({static_cast<int>(from - row.begin()), static_cast<int>(to - from),
                             static_cast<std::uint32_t>(pixels_.size()), are_solid ? 1 : 0});
            pixels_.insert(pixels_.end(), from, to);
        }
    };
    Place mixed = row.begin();
    for (Place from = row.begin(); from != row.end();) {
        const bool are_solid = is_solid(*from);
        const Place to = are_solid ? std::find_if(from, row.end(), [](Uint32 pixel) { return !is_solid(pixel); })
                                   : std::find_if(from, row.end(), [](Uint32 pixel) { return !is_clear(pixel); });
        if (to - from >= shortest_run) {
            add_run(mixed, from, false);
            add_run(from, are_solid ? to : from, true);
            mixed = to;
        }
        from = std::max(to, from + 1);
    }
    add_run(mixed, row.end(), false);
    first_runs_.push_back(static_cast<std::uint32_t>(runs_.size()));
}

std::span<const Bitmap::Run> Bitmap::runs_of(int y) const {
    const std::size_t row = static_cast<std::size_t>(y);
    return std::span(runs_).subspan(first_runs_[row], first_runs_[row + 1] - first_runs_[row]);
}

std::span<const Uint32> Bitmap::pixels_of(const Run& run) const {
    return std::span(pixels_).subspan(run.first_pixel, static_cast<std::size_t>(run.length));
}

std::size_t Bitmap::bytes() const {
    return std::span(first_runs_).size_bytes() + std::span(runs_).size_bytes() + std::span(pixels_).size_bytes();
}

void Bitmap::write(std::string& bytes) const {
    append_value(bytes, area_);
    append_values(bytes, first_runs_);
    append_values(bytes, runs_);
    append_values(bytes, pixels_);
}

Bitmap Bitmap::read(std::string_view& bytes) {
    Bitmap bitmap;
    bitmap.area_ = take_value<SDL_Rect>(bytes);
    bitmap.first_runs_ = take_values<std::uint32_t>(bytes);
    bitmap.runs_ = take_values<Run>(bytes);
    bitmap.pixels_ = take_values<Uint32>(bytes);
    return bitmap;
}

Surface Bitmap::unpacked() const {
    Surface surface(SDL_CreateRGBSurfaceWithFormat(0, area_.w, area_.h, 32, SDL_PIXELFORMAT_ARGB8888));
    if (!surface) {
        fail("cannot draw a picture");
    }
    for (int y = 0; y < area_.h; ++y) {
        for (const Run& run : runs_of(y)) {
            std::ranges::copy(pixels_of(run), line_of(*surface, y) + run.x);
        }
    }
    return surface;
}

void Bitmap::draw(SDL_Surface& target, const Copy& copy) const {
    if (copy.size.x != area_.w || copy.size.y != area_.h) {
        draw_stretched(target, copy);
        return;
    }
    for (int y = 0; y < copy.area.h; ++y) {
        Uint32* line = line_of(target, copy.area.y + y) + copy.area.x;
        for (const Run& run : runs_of(copy.source.y + y)) {
            const int from = std::max(run.x, copy.source.x);
            const int to = std::min(run.x + run.length, copy.source.x + copy.area.w);
            if (from < to) {
                lay(pixels_of(run).subspan(static_cast<std::size_t>(from - run.x), static_cast<std::size_t>(to - from)),
                    run.is_solid != 0, line + (from - copy.source.x), copy.opacity);
            }
        }
    }
}

// By the nearest pixel, since it is seen for only a frame or two.
void Bitmap::draw_stretched(SDL_Surface& target, const Copy& copy) const {
    const auto unstretched = [](int place, int stretched, int own) {
        return static_cast<int>((2 * std::int64_t{place} + 1) * own / (2 * std::int64_t{stretched}));
    };
    std::vector<int> columns;
    columns.reserve(static_cast<std::size_t>(copy.area.w));
    for (int x = 0; x < copy.area.w; ++x) {
        columns.push_back(unstretched(copy.source.x + x, copy.size.x, area_.w));
    }
    std::vector<Uint32> picked(columns.size());
    for (int y = 0; y < copy.area.h; ++y) {
        Uint32* line = line_of(target, copy.area.y + y) + copy.area.x;
        for (const Run& run : runs_of(unstretched(copy.source.y + y, copy.size.y, area_.h))) {
            const auto from = std::ranges::lower_bound(columns, run.x);
            const auto to = std::lower_bound(from, columns.end(), run.x + run.length);
            const auto end = std::transform(from, to, picked.begin(), [pixels = pixels_of(run), left = run.x](int x) {
                return pixels[static_cast<std::size_t>(x - left)];
            });
            lay({picked.begin(), end}, run.is_solid != 0, line + (from - columns.begin()), copy.opacity);
        }
    }
}

} // namespace platform
