#pragma once

#include "platform/art.hpp"
#include "platform/crew.hpp"
#include "platform/screen.hpp"

#include <chrono>
#include <future>
#include <optional>
#include <unordered_map>

namespace platform {

/// How long a frame waits for the images that it can do without. None is for as long as they take.
using Patience = std::optional<std::chrono::microseconds>;

enum class Urgency {
    needed,  ///< The frame waits for it.
    wanted,  ///< The frame waits within its patience.
    foreseen ///< No frame shows it yet.
};

/// An image that a frame asks for.
struct Wish {
    std::uint64_t key = 0;  ///< A hash of all that it is made from.
    SDL_Point size{};       ///< Of its shape.
    std::uint64_t look = 0; ///< The same in every size, pose and theme. 0 if nothing can stand in for it.
};

struct CachedImage {
    Image image;
    SDL_Rect area{}; ///< Relative to the shape's corner; empty if there is nothing to draw.
    Wish wish;
    std::size_t bytes = 0;
    std::uint64_t last_used = 0;
    std::uint64_t opaque_at = 0; ///< A later frame, if one went without it.
};

/// The images of the last few frames, and those that are being made for the next.
class ImageCache {
public:
    using Recipe = std::function<Raster()>;

    static constexpr int fade_frames = 6;

    /// `stock` may hold some of what the first frame asks for.
    ImageCache(Screen& screen, Bitmaps stock) : screen_(&screen), stock_(std::move(stock)) {}

    bool is_first_frame() const { return frame_ == 0; }
    /// Null until the image is made.
    const CachedImage* find(const Wish& wish);
    /// The last image of the same look, if its size is near enough to be stretched; or null.
    const CachedImage* find_likeness(const Wish& wish);
    const CachedImage& add(const Wish& wish, const Raster& raster);

    /// It may be made on another thread, and is given up if a frame does not order it again first.
    void order(const Wish& wish, Recipe recipe, Urgency urgency);
    /// Rasterising is most of the cost of a new scene, so all cores share it.
    void fill_orders(Patience patience);
    /// This frame shows nothing for an image that it ordered. So later ones need not wait either, and it will fade in.
    void go_without(const Wish& wish);
    int frames_to_fade_in(const CachedImage& cached) const;

    /// If this frame made any, drops the images unused for longest until those that this frame did not use take at most
    /// `spare_bytes`.
    void next_frame(std::size_t spare_bytes);
    /// What the first frame asked for, as far as it has been made. Only the first call gets it.
    Bitmaps take_opening();

private:
    struct Order {
        Wish wish;
        Urgency urgency = Urgency::foreseen;
        std::shared_ptr<Chore> chore;
        std::future<std::shared_ptr<const Bitmap>> bitmap;
        std::uint64_t last_ordered = 0;
        bool is_missed = false;
    };

    CachedImage& install(const Wish& wish, const std::shared_ptr<const Bitmap>& bitmap);
    /// The most urgent first, and of those the largest, so that the threads end together.
    std::vector<Order*> open_orders();
    void take_in_finished();
    void drop_spares(std::size_t spare_bytes);

    Screen* screen_;
    Bitmaps stock_;
    Bitmaps opening_;
    std::unordered_map<std::uint64_t, CachedImage> images_;
    std::unordered_map<std::uint64_t, std::uint64_t> keys_by_look_;
    std::unordered_map<std::uint64_t, Order> orders_;
    std::optional<Crew> crew_;
    std::uint64_t frame_ = 0;
    bool has_grown_ = false;
};

} // namespace platform
