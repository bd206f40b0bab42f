#pragma once

#include "platform/sdl.hpp"

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace platform {

/// What to copy of an image, and to where.
struct Copy {
    SDL_Point size{};   ///< The image is taken to be stretched to this,
    SDL_Point source{}; ///< and this point of it
    SDL_Rect area{};    ///< goes to the corner of this.
    Uint8 opacity = SDL_ALPHA_OPAQUE;
};

/// A picture's pixels in runs, so that drawing skips the clear ones, copies the solid ones and blends only the rest.
/// SDL's own runs can be neither faded nor stretched, nor made ahead on another thread.
class Bitmap {
public:
    Bitmap() = default;
    Bitmap(const SDL_Surface& surface, SDL_Point offset);

    /// From the corner of its shape; empty if there is nothing to draw.
    const SDL_Rect& area() const { return area_; }
    std::size_t bytes() const;
    /// In this build's own form, which only `read` takes.
    void write(std::string& bytes) const;
    /// From the front of `bytes`, which must be as `write` left them.
    static Bitmap read(std::string_view& bytes);
    /// As ARGB8888, in rows with no gaps between them.
    Surface unpacked() const;
    /// On a surface of RGB888 that holds the copy's area.
    void draw(SDL_Surface& target, const Copy& copy) const;

private:
    struct Run {
        int x = 0;
        int length = 0;
        std::uint32_t first_pixel = 0;
        int is_solid = 0; ///< As wide as the rest, so that no byte of it is padding.
    };

    void add_row(std::span<const Uint32> row);
    std::span<const Run> runs_of(int y) const;
    std::span<const Uint32> pixels_of(const Run& run) const;
    void draw_stretched(SDL_Surface& target, const Copy& copy) const;

    SDL_Rect area_{};
    std::vector<std::uint32_t> first_runs_{0}; ///< Of each row, and of the one after the last.
    std::vector<Run> runs_;
    std::vector<Uint32> pixels_;
};

/// By the keys that the painter knows them by.
using Bitmaps = std::map<std::uint64_t, std::shared_ptr<const Bitmap>>;

} // namespace platform
