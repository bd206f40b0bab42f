#pragma once

#include "platform/blits.hpp"

namespace platform {

/// Where blits are drawn: through a GPU, or straight into memory.
class Screen {
public:
    virtual ~Screen() = default;

    /// Readies pixels for this screen. Only an image that `fades` may be drawn with less than full opacity.
    virtual Image adopt(Surface pixels, bool fades) = 0;
    /// Draws what the blits put inside `area`.
    void draw(const std::vector<Blit>& blits, const SDL_Rect& area);

private:
    virtual void fill(const SDL_Rect& area, ui::Color color) = 0;
    virtual void copy(const Image& image, const SDL_Rect& source, const SDL_Rect& area, Uint8 opacity) = 0;
};

class RendererScreen : public Screen {
public:
    explicit RendererScreen(SDL_Renderer* renderer);
    /// Makes no texture wider or higher than `longest_side`.
    RendererScreen(SDL_Renderer* renderer, int longest_side) : renderer_(renderer), longest_side_(longest_side) {}

    Image adopt(Surface pixels, bool fades) override;

private:
    void fill(const SDL_Rect& area, ui::Color color) override;
    void copy(const Image& image, const SDL_Rect& source, const SDL_Rect& area, Uint8 opacity) override;

    SDL_Renderer* renderer_;
    int longest_side_;
};

/// Several times as fast as SDL's software renderer, which cannot run-length encode pictures with soft edges.
class SurfaceScreen : public Screen {
public:
    /// Whether it can draw on such a surface: 32 bits to a pixel.
    static bool suits(const SDL_Surface& surface);
    explicit SurfaceScreen(SDL_Surface* surface) : surface_(surface) {}

    Image adopt(Surface pixels, bool fades) override;

private:
    void fill(const SDL_Rect& area, ui::Color color) override;
    void copy(const Image& image, const SDL_Rect& source, const SDL_Rect& area, Uint8 opacity) override;

    SDL_Surface* surface_;
};

} // namespace platform
