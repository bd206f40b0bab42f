#pragma once

#include "platform/blits.hpp"
#include "platform/fonts.hpp"
#include "platform/image_cache.hpp"

namespace platform {

/// Turns a drawing into blits for one screen.
class Painter {
public:
    Painter(Screen& screen, Fonts& fonts, ArtLibrary& art) : fonts_(&fonts), art_(&art), cache_(screen) {}

    /// Valid until the next call. `window` is in pixels.
    const std::vector<Blit>& paint(const ui::Drawing& drawing, const SDL_Rect& window);
    /// Whether those blits hold a stand-in, which a later frame should replace.
    bool is_provisional() const { return is_provisional_; }

private:
    /// A blit whose area is only a corner until its image is made.
    struct Placed {
        std::size_t blit = 0;
        const CachedImage* cached = nullptr;
    };

    /// A sprite as it was last drawn, which can stand in for itself at a size near that.
    struct Likeness {
        std::uint64_t key = 0;
        SDL_Point size{};
    };

    /// A picture that is much larger than the window, and so is made only in the tiles that can be seen.
    struct Mural {
        std::uint64_t key = 0;
        SDL_Point corner{};
        SDL_Rect reach{}; ///< From the corner, as the tiles are.
        ui::Color shade;
        std::function<Raster(const SDL_Rect& tile)> recipe;
    };

    void add(const ui::Box& box);
    void add(const ui::Label& label);
    /// One that is not shown is only got ready.
    void add(const ui::Sprite& sprite, bool is_shown = true);
    void add(const ui::Figure& figure);
    void add(const Mural& mural, bool is_shown);

    void corners(const SDL_Rect& area, int radius, int edge, const ui::Box& box);
    void lettering(const ui::Label& label, ui::Color color, float outline);
    bool stand_in(std::uint64_t look, const SDL_Rect& area, ui::Color shade);
    void fill(const SDL_Rect& area, ui::Color color);
    void copy(std::uint64_t key, const CachedImage& cached, SDL_Point corner, ui::Color color);
    int pixels(float units) const;
    SDL_Rect pixels(const ui::Rect& rect) const;
    bool dwarfs_window(int width, int height) const;
    bool is_far_outside(const ui::Rect& rect) const;

    Fonts* fonts_;
    ArtLibrary* art_;
    ImageCache cache_;
    std::vector<Blit> blits_;
    std::vector<Placed> placed_;
    std::unordered_map<std::uint64_t, Likeness> likenesses_;
    bool is_provisional_ = false;
    std::string theme_;
    SDL_Rect window_{};
    float scale_ = 1;
};

} // namespace platform
