#pragma once

#include "core/assets.hpp"
#include "platform/sdl.hpp"
#include "ui/drawing.hpp"

#include <map>
#include <mutex>

namespace platform {

struct Raster {
    Surface surface;
    SDL_Point offset{}; ///< Of its corner from that of the shape.
};

/// Rasterises SVG elements onto so many pixels, at `scale` pixels to their unit.
Surface rasterise(std::string_view markup, int width, int height, float scale);

/// The four corners of a box, put together. Every new dialog has several, which SVG would be slow to make.
Surface disc_of(int radius, int edge_width, ui::Color fill, ui::Color edge);

/// The pixels that a sprite of that size in pixels can touch once it is turned, measured from its corner.
SDL_Rect reach_of(const ui::Sprite& sprite);

/// The drawings of the assets' art folders. Each is rasterised at its true size and angle, and so is always sharp.
class ArtLibrary {
public:
    explicit ArtLibrary(core::Assets assets) : assets_(std::move(assets)) {}

    /// Only as much as has ink on it. The size of the sprite's rectangle is in pixels.
    /// Several threads may call it at once.
    Raster render(const ui::Sprite& sprite, const std::string& theme);
    /// The same within `part`, which is measured from the sprite's corner. It has no surface if no ink is there.
    Raster render(const ui::Sprite& sprite, const std::string& theme, const SDL_Rect& part);

private:
    struct Picture {
        std::string markup;
        ui::Size size;
        ui::Rect ink; ///< As fractions of the size.
    };

    const Picture& picture(const std::string& name, const std::string& theme);

    core::Assets assets_;
    std::mutex mutex_;
    std::map<std::pair<std::string, std::string>, Picture> pictures_;
};

} // namespace platform
