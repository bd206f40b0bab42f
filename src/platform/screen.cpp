#include "platform/screen.hpp"

#include "platform/tiles.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <optional>
#include <span>

namespace platform {
namespace {

/// The part of `area` that a blit hides, if it is all of it or enough to be worth a pass over the blits.
std::optional<SDL_Rect> hidden_by(const Blit& blit, const SDL_Rect& area) {
    constexpr int least_pixels = 60'000;
    SDL_Rect shared{};
    if (blit.image != nullptr || blit.color.alpha != SDL_ALPHA_OPAQUE ||
        SDL_IntersectRect(&blit.area, &area, &shared) == SDL_FALSE) {
        return std::nullopt;
    }
    return shared.w * shared.h >= std::min(least_pixels, area.w * area.h) ? std::optional(shared) : std::nullopt;
}

/// What is left of `area` above, below, and to either side of `hole`. Some may be empty.
std::array<SDL_Rect, 4> around(const SDL_Rect& area, const SDL_Rect& hole) {
    const SDL_Point end{hole.x + hole.w, hole.y + hole.h};
    return {{{area.x, area.y, area.w, hole.y - area.y},
             {area.x, end.y, area.w, area.y + area.h - end.y},
             {area.x, hole.y, hole.x - area.x, hole.h},
             {end.x, hole.y, area.x + area.w - end.x, hole.h}}};
}

int longest_texture_side(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    const int side = std::min(info.max_texture_width, info.max_texture_height);
    // The software renderer names no limit.
    return side > 0 ? side : SDL_MAX_SINT16;
}

/// It shares the pixels of `whole`.
Surface part_of(const SDL_Surface& whole, const SDL_Rect& area) {
    Uint8* corner = static_cast<Uint8*>(whole.pixels) + std::ptrdiff_t{area.y} * whole.pitch +
                    std::ptrdiff_t{area.x} * whole.format->BytesPerPixel;
    return Surface(SDL_CreateRGBSurfaceWithFormatFrom(corner, area.w, area.h, whole.format->BitsPerPixel, whole.pitch,
                                                      whole.format->format));
}

/// Lays one translucent colour over rows of pixels, seven times as fast as SDL_RenderFillRect.
class Tint {
public:
    Tint(Uint32 pixel, Uint8 opacity) : kept_(static_cast<Uint16>(256 - opacity)) {
        const std::array<Uint8, 4> channels = std::bit_cast<std::array<Uint8, 4>>(pixel);
        for (std::size_t index = 0; index < block; ++index) {
            added_[index] = static_cast<Uint16>(channels[index % channels.size()] * opacity + 128);
        }
    }

    void apply(std::span<Uint8> row) const {
        // Local copies and a fixed length let the compiler use vector instructions.
        const std::array<Uint16, block> added = added_;
        const Uint16 kept = kept_;
        const auto blend = [&](Uint8* bytes, std::size_t count) {
            for (std::size_t index = 0; index < count; ++index) {
                bytes[index] = static_cast<Uint8>(static_cast<Uint16>(bytes[index] * kept + added[index]) >> 8U);
            }
        };
        for (; row.size() >= block; row = row.subspan(block)) {
            blend(row.data(), block);
        }
        blend(row.data(), row.size());
    }

private:
    static constexpr std::size_t block = 16;

    std::array<Uint16, block> added_{};
    Uint16 kept_;
};

/// Whole blocks are copied with vector instructions, three times as fast as SDL_memset4.
class Paint {
public:
    explicit Paint(Uint32 pixel) { block_.fill(pixel); }

    void apply(std::span<Uint8> row) const {
        const Block block = block_;
        for (; row.size() >= sizeof block; row = row.subspan(sizeof block)) {
            std::memcpy(row.data(), block.data(), sizeof block);
        }
        for (; !row.empty(); row = row.subspan(sizeof(Uint32))) {
            std::memcpy(row.data(), block.data(), sizeof(Uint32));
        }
    }

private:
    using Block = std::array<Uint32, 16>;

    Block block_{};
};

} // namespace

// A dialog or a panel hides much of what is under it, so each part is drawn from the topmost fill that covers it.
void Screen::draw(const std::vector<Blit>& blits, const SDL_Rect& area) {
    for (std::vector<SDL_Rect> left{area}; !left.empty();) {
        SDL_Rect part = left.back();
        left.pop_back();
        std::size_t first = blits.size();
        std::optional<SDL_Rect> hidden;
        while (first > 0 && !hidden) {
            hidden = hidden_by(blits[--first], part);
        }
        if (hidden) {
            std::ranges::copy_if(around(part, *hidden), std::back_inserter(left),
                                 [](const SDL_Rect& rest) { return SDL_RectEmpty(&rest) == SDL_FALSE; });
            part = *hidden;
        }
        draw_each(std::span(blits).subspan(first), part);
    }
}

void Screen::draw_each(std::span<const Blit> blits, const SDL_Rect& area) {
    for (const Blit& blit : blits) {
        SDL_Rect part{};
        if (SDL_IntersectRect(&blit.area, &area, &part) == SDL_FALSE) {
            continue;
        }
        if (blit.image == nullptr) {
            fill(part, blit.color);
        } else {
            const SDL_Point source{blit.source.x + part.x - blit.area.x, blit.source.y + part.y - blit.area.y};
            put(*blit.image, {blit.image_size, source, part, blit.color.alpha});
        }
    }
}

RendererScreen::RendererScreen(SDL_Renderer* renderer) : RendererScreen(renderer, longest_texture_side(renderer)) {}

Image RendererScreen::adopt(const std::shared_ptr<const Bitmap>& bitmap) {
    const Surface pixels = bitmap->unpacked();
    const SDL_Rect whole{0, 0, pixels->w, pixels->h};
    Image image;
    for (const SDL_Rect& area : tiles_of(whole, {longest_side_, longest_side_}, whole)) {
        Texture texture(SDL_CreateTextureFromSurface(renderer_, part_of(*pixels, area).get()));
        if (!texture) {
            fail("cannot make a texture");
        }
        image.pieces.push_back({area, std::move(texture)});
    }
    return image;
}

void RendererScreen::fill(const SDL_Rect& area, ui::Color color) {
    SDL_SetRenderDrawBlendMode(renderer_, color.alpha == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, color.red(), color.green(), color.blue(), color.alpha);
    SDL_RenderFillRect(renderer_, &area);
}

void RendererScreen::put(const Image& image, const Copy& copy) {
    const SDL_Rect& last = image.pieces.back().area;
    const auto placed = [&](int x, int y) {
        return SDL_Point{copy.area.x - copy.source.x + x * copy.size.x / (last.x + last.w),
                         copy.area.y - copy.source.y + y * copy.size.y / (last.y + last.h)};
    };
    for (const Image::Piece& piece : image.pieces) {
        const SDL_Point corner = placed(piece.area.x, piece.area.y);
        const SDL_Point end = placed(piece.area.x + piece.area.w, piece.area.y + piece.area.h);
        const SDL_Rect whole{corner.x, corner.y, end.x - corner.x, end.y - corner.y};
        if (SDL_Rect to{}; SDL_IntersectRect(&whole, &copy.area, &to) == SDL_TRUE) {
            const SDL_Rect from{(to.x - whole.x) * piece.area.w / whole.w, (to.y - whole.y) * piece.area.h / whole.h,
                                to.w * piece.area.w / whole.w, to.h * piece.area.h / whole.h};
            SDL_SetTextureAlphaMod(piece.texture.get(), copy.opacity);
            SDL_RenderCopy(renderer_, piece.texture.get(), &from, &to);
        }
    }
}

bool SurfaceScreen::suits(const SDL_Surface& surface) {
    return surface.format->format == SDL_PIXELFORMAT_RGB888;
}

Image SurfaceScreen::adopt(const std::shared_ptr<const Bitmap>& bitmap) {
    return {.bitmap = bitmap};
}

// SDL_FillRect writes past the CPU's cache, which on narrow rectangles takes thirty times as long.
void SurfaceScreen::fill(const SDL_Rect& area, ui::Color color) {
    const Uint32 pixel = SDL_MapRGB(surface_->format, color.red(), color.green(), color.blue());
    const Paint paint(pixel);
    const Tint tint(pixel, color.alpha);
    const std::size_t width = static_cast<std::size_t>(area.w);
    for (std::ptrdiff_t y = area.y; y < area.y + area.h; ++y) {
        Uint8* row = static_cast<Uint8*>(surface_->pixels) + y * surface_->pitch + std::ptrdiff_t{4} * area.x;
        if (color.alpha == SDL_ALPHA_OPAQUE) {
            paint.apply({row, 4 * width});
        } else {
            tint.apply({row, 4 * width});
        }
    }
}

void SurfaceScreen::put(const Image& image, const Copy& copy) {
    image.bitmap->draw(*surface_, copy);
}

} // namespace platform
