#pragma once

#include "platform/blits.hpp"

#include <span>

namespace platform {

/// Where blits are drawn: through a GPU, or straight into memory.
class Screen {
public:
    virtual ~Screen() = default;

    /// Readies pixels for this screen.
    virtual Image adopt(const std::shared_ptr<const Bitmap>& bitmap) = 0;
    /// Draws what the blits put inside `area`.
    void draw(const std::vector<Blit>& blits, const SDL_Rect& area);

private:
    void draw_each(std::span<const Blit> blits, const SDL_Rect& area);

    virtual void fill(const SDL_Rect& area, ui::Color color) = 0;
    virtual void put(const Image& image, const Copy& copy) = 0;
};

class RendererScreen : public Screen {
public:
    explicit RendererScreen(SDL_Renderer* renderer);
    /// Makes no texture wider or higher than `longest_side`.
    RendererScreen(SDL_Renderer* renderer, int longest_side) : renderer_(renderer), longest_side_(longest_side) {}

    Image adopt(const std::shared_ptr<const Bitmap>& bitmap) override;

private:
    void fill(const SDL_Rect& area, ui::Color color) override;
    void put(const Image& image, const Copy& copy) override;

    SDL_Renderer* renderer_;
    int longest_side_;
};

/// Several times as fast as SDL's software renderer, which blends every pixel of a picture with soft edges.
class SurfaceScreen : public Screen {
public:
    static bool suits(const SDL_Surface& surface);
    explicit SurfaceScreen(SDL_Surface* surface) : surface_(surface) {}

    Image adopt(const std::shared_ptr<const Bitmap>& bitmap) override;

private:
    void fill(const SDL_Rect& area, ui::Color color) override;
    void put(const Image& image, const Copy& copy) override;

    SDL_Surface* surface_;
};

} // namespace platform
