#pragma once

#include "platform/blits.hpp"
#include "platform/fonts.hpp"
#include "platform/image_cache.hpp"

namespace platform {

/// Turns a drawing into blits for one screen.
class Painter {
public:
    /// `stock` may hold some of the first frame's images.
    Painter(Screen& screen, Fonts& fonts, ArtLibrary& art, Bitmaps stock = {})
        : fonts_(&fonts), art_(&art), cache_(screen, std::move(stock)) {}

    /// Valid until the next call. `window` is in pixels. Once out of patience, it makes do with a picture at
    /// another size or in its last pose, and leaves out those that are only arriving, and the first frame's scenery.
    const std::vector<Blit>& paint(const ui::Drawing& drawing, const SDL_Rect& window, Patience patience = {});
    /// Whether those blits are short of the drawing, which a later frame should make good.
    bool is_provisional() const { return is_provisional_; }
    /// The images of the first frame. Only the first call gets them.
    Bitmaps take_opening() { return cache_.take_opening(); }

private:
    /// A blit whose area is only a corner until it is known what image it has.
    struct Placed {
        std::size_t blit = 0;
        Wish wish;
        const CachedImage* cached = nullptr;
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
    void add(const ui::Sprite& sprite);
    void add(const ui::Figure& figure);
    void add(const Mural& mural);

    void corners(const SDL_Rect& area, int radius, int edge, const ui::Box& box);
    void lettering(const ui::Label& label, ui::Color color, float outline);
    void fill(const SDL_Rect& area, ui::Color color);
    /// Shows an image, unless it is only foreseen, and orders it if it is not at hand.
    template <typename MakeRecipe>
    void show(const Wish& wish, Urgency urgency, SDL_Point corner, ui::Color shade, const MakeRecipe& make_recipe);
    /// Gives a blit its image. False if that does not yet cover all that it will.
    bool settle(const Placed& placed);
    int pixels(float units) const;
    SDL_Rect pixels(const ui::Rect& rect) const;
    bool dwarfs_window(int width, int height) const;
    bool is_far_outside(const ui::Rect& rect) const;

    Fonts* fonts_;
    ArtLibrary* art_;
    ImageCache cache_;
    std::vector<Blit> blits_;
    std::vector<Placed> placed_;
    Urgency urgency_ = Urgency::needed; ///< Of the item that is being added.
    bool has_painted_ = false;
    bool is_provisional_ = false;
    std::string theme_;
    SDL_Rect window_{};
    float scale_ = 1;
};

} // namespace platform
