#pragma once

#include "platform/bitmap.hpp"
#include "ui/color.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace platform {

/// Folds values into one 64-bit key.
class Hash {
public:
    template <typename... Values>
    explicit Hash(const Values&... values) {
        (add(std::hash<Values>{}(values)), ...);
    }

    std::uint64_t value() const { return state_; }

private:
    void add(std::uint64_t part) {
        state_ = (state_ ^ part) * 0x9e3779b97f4a7c15U;
        state_ ^= state_ >> 29U;
    }

    std::uint64_t state_ = 0x243f6a8885a308d3U;
};

/// Pixels in the form that one screen draws fastest: either textures or a bitmap.
struct Image {
    struct Piece {
        SDL_Rect area{};
        Texture texture;
    };

    std::vector<Piece> pieces; ///< Several, if the image is larger than a texture may be.
    std::shared_ptr<const Bitmap> bitmap;
};

/// A filled rectangle, or a copy of pixels: all that a screen is asked to do.
struct Blit {
    SDL_Rect area{};
    ui::Color color; ///< Of an image, only the opacity.
    const Image* image = nullptr;
    SDL_Point source{};
    std::uint64_t image_key = 0;
    SDL_Point image_size{}; ///< Its own, unless it stands in for another size.
};

/// Finds the parts of the window that differ from the last frame.
class Damage {
public:
    /// Rectangles that do not overlap, and cover every change.
    std::vector<SDL_Rect> update(const std::vector<Blit>& blits, const SDL_Rect& window);
    /// The window's pixels are lost, so the next update covers it all.
    void reset() { whole_ = true; }

private:
    struct Mark {
        std::uint64_t hash = 0;
        SDL_Rect area{};
    };

    static std::vector<SDL_Rect> differences(std::span<const Mark> before, std::span<const Mark> after);

    std::vector<Mark> marks_;
    bool whole_ = true;
};

} // namespace platform
